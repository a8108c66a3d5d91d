local ffi = require("ffi")
local Batch = require("throng.batch")
local C = require("throng.library")
local Handle = require("throng.handle")
local call = require("throng.call")
local read = require("throng.generated.read")
local terrain = require("throng.terrain")
local values = require("throng.values")
local words = require("throng.generated.words")

---@alias throng.HandleList "type"|"lane"|"effect"|"item"

---A scenario with its tables and map, resolved. It never changes, and its worlds outlive it.
---@class throng.Rules: throng.Handle
local Rules = Handle.extend(Handle, "set of rules")

local LISTS = {
    type = { name = C.throng_rules_get_type_name },
    lane = { name = C.throng_rules_get_lane_name, find = C.throng_rules_find_lane },
    effect = { name = C.throng_rules_get_effect_name, find = C.throng_rules_find_effect },
    item = { name = C.throng_rules_get_item_name, find = C.throng_rules_find_item },
}

local new_pointer = call.scalar("throng_rules*")
local get_info = call.record("throng_rules_info", read.rules_info)
local get_type_info = call.record("throng_type_info", read.type_info)
local get_height_map = call.record("throng_height_map", read.height_map)
local get_points = call.list("throng_vec3", read.vec3)
local get_floats = call.list("float", function(value) return value end)

---@param list throng.HandleList
---@return table
local function functions_of(list)
    return LISTS[list] or values.refuse("list", "one of type, lane, effect, item", list)
end

---Makes rules by one of the C API's `create` functions.
---@param create fun(out: any, error: any): integer
---@return throng.Rules
function Rules.created_by(create)
    return Handle.adopt(Rules, new_pointer(create), C.throng_rules_destroy)
end

---@param scenario string JSON
---@param overrides? table<string, string|number|boolean> edits by path. A string is JSON, or else a bare word.
---@return throng.Rules
function Rules.new(scenario, overrides)
    local json, length = values.text(scenario, "scenario")
    local lines = {}
    for index, path in ipairs(values.keys(values.table(overrides or {}, "overrides"))) do
        local value = (overrides or {})[path]
        if type(value) == "table" then values.refuse(path, "a number, a boolean or JSON text", value) end
        local text = type(value) == "number" and ("%.17g"):format(value) or tostring(value)
        lines[index] = (path .. "=" .. text):gsub("[\r\n]", " ")
    end
    local edits = table.concat(lines, "\n")
    return Rules.created_by(function(...) return C.throng_rules_create(json, length, edits, #edits, ...) end)
end

---New rules, whose height map replaces this one's and whose obstacles come after this one's.
---@param more { heights?: throng.Heights, obstacles?: throng.Obstacle[] }
---@return throng.Rules
function Rules:with_terrain(more)
    values.with_keys(more, { heights = true, obstacles = true }, "terrain")
    local batch, obstacles = Batch.new(), more.obstacles or {}
    local map, heights, height_count = terrain.height_arrays(more.heights)
    local array = terrain.obstacle_array(obstacles, batch)
    local text, length = batch:text()
    return Rules.created_by(function(...)
        return C.throng_rules_create_with_terrain(self:pointer(), map, call.size("throng_height_map"), heights,
            height_count, array, call.size("throng_obstacle"), #obstacles, text, length, ...)
    end)
end

---@return throng.RulesInfo
function Rules:info()
    return get_info(function(...) return C.throng_rules_get_info(self:pointer(), ...) end)
end

---The scenario with every table and default written out.
---@return string
function Rules:json()
    return call.string(function(...) return C.throng_rules_get_json(self:pointer(), ...) end)
end

---A hash of everything but the seed, as 16 hexadecimal digits, for peers to compare.
---@return string
function Rules:fingerprint()
    return call.hash(function(...) return C.throng_rules_get_fingerprint(self:pointer(), ...) end)
end

---Every type, lane, effect or item, indexed by its handle.
---@param list throng.HandleList
---@return string[]
function Rules:names(list)
    local names = {}
    repeat
        local name = self:name_of(list, #names + 1)
        names[#names + 1] = name
    until not name
    return names
end

---@param list throng.HandleList
---@param handle integer
---@return any name a string, or nil if there is no such handle
function Rules:name_of(list, handle)
    local name = ffi.string(functions_of(list).name(self:pointer(), values.uint32(handle, list)))
    return name ~= "" and name or nil
end

---The handle of a name.
---@param list throng.HandleList
---@param name string
---@param kind? throng.Kind needed only where two kinds have a type of this name
---@return integer
function Rules:find(list, name, kind)
    local find, text, length = functions_of(list).find, values.text(name, list)
    return call.uint32(function(...)
        if find then return find(self:pointer(), text, length, ...) end
        return C.throng_rules_find_type(self:pointer(), values.word(words.kind, kind, "kind"), text, length, ...)
    end)
end

---@param name string
---@param kind? throng.Kind
---@return throng.TypeInfo
function Rules:type_info(name, kind)
    local handle = self:find("type", name, kind)
    return get_type_info(function(...) return C.throng_rules_get_type_info(self:pointer(), handle, ...) end)
end

---A type's row in one team's tables.
---@param name string
---@param team? throng.Team
---@param kind? throng.Kind
---@return table<string, number>
function Rules:type_stats(name, team, kind)
    local handle, side = self:find("type", name, kind), values.word(words.team, team, "team")
    return call.stats(function(...) return C.throng_rules_get_type_stats(self:pointer(), handle, side, ...) end)
end

---From blue's end to red's.
---@param lane string
---@return throng.Vec3[]
function Rules:waypoints(lane)
    local handle = self:find("lane", lane)
    return get_points(function(...) return C.throng_rules_get_waypoints(self:pointer(), handle, ...) end)
end

---@return throng.Heights? heights nil where the ground is flat
function Rules:heights()
    ---@type any
    local map = get_height_map(function(...) return C.throng_rules_get_height_map(self:pointer(), ...) end)
    if map.columns == 0 then return nil end
    map.heights = get_floats(function(...) return C.throng_rules_get_heights(self:pointer(), ...) end)
    return map
end

return Rules
