local luaunit = require("luaunit")
local support = require("support_1_1")
local throng = require("throng")
local equals, has, point, yard = luaunit.assertEquals, support.has, support.point, support.yard

local tests = {}

tests["a scenario's own teams are names"] = function()
    local world = throng.World.new('{"behaviour": 2, "map": "four_corners"}')
    world:submit({ verb = "spawn", kind = "hero", team = "green", name = "ann" })
    world:submit({ verb = "set_relation", team = "green", other = "gold", relation = "ally" })
    has(support.next_event(world, "relation"), { unit_team = "green", other_team = "gold", detail = "ally" })
    local ann = world:unit(world:find_unit("ann"))
    equals({ ann.team, world:team("green").base }, { "green", ann.position })
    equals(world:rules():lane_info("south"), { from_team = "blue", to_team = "green" })
    equals(world:team_relation("gold", "green"), "ally")
    equals(world:unit_relation(ann.id, world:find_unit("blue_crystal")), "enemy")
end

return tests
