local ffi = require("ffi")
local luaunit = require("luaunit")
local support = require("support_1_1")
local throng = require("throng")
local equals, has, raises, yard = luaunit.assertEquals, support.has, support.raises, support.yard

local tests = {}

tests["a watcher finds a unit that is held from its order"] = function()
    local world = throng.World.new(throng.Rules.new('{"behaviour": 2, "units": [{"kind": "hero"}]}'))
    local watcher = throng.Watcher.new()
    world:submit({ verb = "move", unit = 1, to = { 9, 0, 0 }, engage = true })
    for _ = 1, 160 do
        world:submit({ verb = "place", unit = 1, to = { 0, 0, 0 } })
        world:step()
        watcher:observe(world)
    end
    has(watcher:findings()[1], { lapse = "stuck", unit = 1 })
    equals(watcher:info().finding_count, 1)
    luaunit.assertStrContains(watcher:json(), '"lapse":"stuck"')
    luaunit.assertStrContains(watcher:text(), "hero 1 is stuck")
    has(world:unit_orders(1)[1], { verb = "move", engage = true })
    has(world:unit_intent(1), { waits_for = "nothing", has_destination = true, retreats = false })
end

return tests
