local luaunit = require("luaunit")
local support = require("support_1_1")
local throng = require("throng")
local equals, has, point = luaunit.assertEquals, support.has, support.point

local tests = {}

tests["included files come from a function"] = function()
    local files = { ["é/a.json"] = '{"include": "b.json", "tick_rate": 60}', ["é/b.json"] = '{"max_units": 8}' }
    local function read(name) return files[name] end
    local rules = throng.Rules.new('{"behaviour": 2, "include": "é/a.json"}', nil, read)
    has(rules:info(), { tick_rate = 60, max_units = 8 })
end

return tests
