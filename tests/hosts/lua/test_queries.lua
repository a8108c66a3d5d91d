local luaunit = require("luaunit")
local support = require("support")
local throng = require("throng")
local equals, has, point, yard = luaunit.assertEquals, support.has, support.point, support.yard

local tests = {}

tests["a unit is a plain table with names for handles and nil for none"] = function()
    local world = yard()
    local rex = world:unit(world:find_unit("rex"))
    has(rex, { id = 2, kind = "wolf", type = "normal", team = "blue", owner = 1, hp = 20000, state = "idle" })
    equals({ rex.position, rex.target, rex.lane }, { point(3, 0, 0) })
    has(rex.flags, { has_name = true, flies = false })
    equals(world:units("wolf"), { rex })
    equals(world:units_in_radius({ 4, 0, 0 }, 2), { rex })
    equals(#world:units_in_radius(point(0, 0, 0), 200, "monster"), 1)
    equals(world:unit_name(3), "zed")
    has(world:unit_stats(3), { hp = 20, damage = 3, attack_range = 1.5 })
    equals(world:hero(1), { gold = 0, xp = 0, respawn = 0, level = 1, control = "host" })
    has(world:info(), { tick = 0, tick_rate = 30, unit_count = 3, next_id = 4, weather = "clear" })
    luaunit.assertStrContains(world:json(), world:hash())
end

tests["a wolf's stored data goes in and out"] = function()
    local world = yard()
    local data = '{"betterdogs:wolf_data":{personality:2,favorite_treat:"mod:crêpe",gift_merits:3}}'
    world:submit({ verb = "spawn", kind = "wolf", wolf_data = data })
    world:step()
    has(world:wolf(4), { personality = 2, treat = "mod:crêpe", merits = 3, inbred = false, order = "follow" })
    luaunit.assertStrContains(world:wolf_data(4), "mod:crêpe")
end

tests["long lists come whole, and transforms reuse their array without garbage"] = function()
    local world = throng.World.new('{"units": [{"name": "b", "kind": "boid", "count": 5000, "spread": [99, 0, 99]}]}')
    local units, transforms = world:units(), world:transforms()
    equals({ #units, #world:find_units("b"), transforms.count }, { 5000, 5000, 5000 })
    local last = transforms.items[4999]
    equals({ last.id, last.position.x, last.heading.z }, { 5000, units[5000].position.x, units[5000].heading.z })
    equals(world:find_units("nobody"), {})

    local items = transforms.items
    equals(world:transforms("hero", transforms).count, 0)
    collectgarbage("stop")
    local kilobytes = collectgarbage("count")
    world:transforms("boid", transforms)
    local grown = collectgarbage("count") - kilobytes
    collectgarbage("restart")
    luaunit.assertIs(transforms.items, items)
    luaunit.assertTrue(grown < 4, "the array alone would be 156 kilobytes")
end

tests["a tower's shot is a projectile"] = function()
    local world = throng.World.new([[{"units": [{"kind": "tower", "team": "red"},
        {"kind": "hero", "team": "blue", "position": [7, 0, 0]}]}]])
    world:step(2)
    has(world:projectiles()[1], { id = 1, source = 1, target = 2, speed = 15, team = "red" })
end

tests["sight, free spots and paths go round a wall"] = function()
    local world = yard()
    world:submit({ verb = "add_obstacle", box = { min = { -6, 0, -4 }, max = { -5, 3, 4 } } })
    world:submit({ verb = "move", unit = "ann", to = { -10, 0, 0 } })
    world:step(2)
    equals(world:line_of_sight({ 0, 1, 0 }, { -10, 1, 0 }), false)
    equals(world:line_of_sight({ 0, 4, 0 }, { -10, 4, 0 }), true)
    luaunit.assertAlmostEquals(world:free_spot({ -5.1, 0, 0 }, 0.5).x, -4.5, 0.1)
    local corners, ending = world:find_path({ 0, 0, 0 }, { -10, 0, 0 }, 0.4)
    equals({ corners[#corners], ending }, { point(-10, 0, 0), "goal" })
    luaunit.assertTrue(math.abs(corners[1].z) > 4)
    luaunit.assertTrue(math.abs(world:unit_path(1)[1].z) > 4)
end

tests["seeds and tags keep all 64 bits"] = function()
    local world = yard({ seed = 0xffffffffffffffffULL })
    luaunit.assertTrue(world:info().seed == 0xffffffffffffffffULL)
    equals(throng.World.new('{"seed": 5}', { seed = 0 }):info().seed, 0)
    world:submit({ verb = "spawn", kind = "minion", team = "red", tag = 0x20000000000001ULL })
    world:step()
    equals(tostring(world:unit(4).tag), "9007199254740993ULL")
end

tests["events that do not fit are counted"] = function()
    for options, expected in pairs({ [{ event_limit = 4 }] = { 4, 6 }, [{ keep_all_events = true }] = { 10, 0 } }) do
        local world = throng.World.new("{}", options)
        world:submit({ verb = "spawn", kind = "monster", count = 10 })
        world:step()
        local events, dropped = world:poll_events()
        equals({ #events, dropped }, expected)
        equals({ world:poll_events() }, { {}, 0 })
    end
end

tests["events come as JSON Lines too"] = function()
    local world = yard()
    world:poll_events()
    world:submit({ verb = "remove", unit = "zed" })
    world:step()
    luaunit.assertStrMatches(world:poll_events_json(), '{[^\n]*"remove"[^\n]*}\n')
    equals({ world:poll_events_json() }, { "", 0 })
end

tests["a match ends"] = function()
    local world = throng.World.new('{"map": "three_lanes", "time_limit": 1}')
    equals({ world:step(29) }, { 29, false })
    equals(support.next_event(world, "match_end").detail, "draw")
    equals({ world:step(5) }, { 0, true })
    equals(world:info().winner, "draw")
    equals(world:submit({ verb = "weather", weather = "thunder" }), false)
end

tests["a profile and another SIMD path change no result, even in a loop that is compiled"] = function()
    local scenario = throng.scenarios.json("wolves")
    local plain, timed = throng.World.new(scenario), throng.World.new(scenario, { profile = true, simd = "none" })
    plain:step(500)
    for _ = 1, 500 do timed:step() end
    equals({ timed:hash(), timed:info().simd }, { plain:hash(), "none" })
    luaunit.assertTrue(timed:profile().decisions > 0)
    timed:reset_profile()
    equals(timed:profile().decisions, 0)
end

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
