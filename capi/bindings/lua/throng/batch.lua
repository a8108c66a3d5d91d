local C = require("throng.library")
local call = require("throng.call")
local values = require("throng.values")

---The text and the stats that go beside an array of commands or obstacles.
---@class throng.Batch
---@field private texts string[]
---@field private length integer
---@field private stats table[]
local Batch = {}
Batch.__index = Batch

---@return throng.Batch
function Batch.new()
    return setmetatable({ texts = {}, length = 0, stats = {} }, Batch)
end

---Adds text, and fills its `throng_range`.
---@param range any
---@param value any
---@param name string
function Batch:add_text(range, value, name)
    local text, length = values.text(value, name)
    range.start, range.length = self.length, length
    self.texts[#self.texts + 1] = text
    self.length = self.length + length
end

---@param range any
---@param stats any
function Batch:add_stats(range, stats)
    range.start = #self.stats
    for name, value in pairs(values.table(stats, "stats")) do
        local text, length = values.text(name, "a stat")
        local key = call.uint32(function(...) return C.throng_stat_find(text, length, ...) end)
        if type(value) == "boolean" then value = value and 1 or 0 end
        self.stats[#self.stats + 1] = { key = key, value = values.number(value, name) }
    end
    range.length = #self.stats - range.start
end

---@return string text, integer length
function Batch:text()
    return table.concat(self.texts), self.length
end

---@return any stats, integer count
function Batch:stat_array()
    local array = call.new("throng_stat[?]", #self.stats)
    for index, stat in ipairs(self.stats) do array[index - 1] = stat end
    return array, #self.stats
end

return Batch
