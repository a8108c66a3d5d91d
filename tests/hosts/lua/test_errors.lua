local luaunit = require("luaunit")
local support = require("support")
local throng = require("throng")
local equals, raises, yard = luaunit.assertEquals, support.raises, support.yard

local tests = {}

tests["the library's errors keep their status and their message"] = function()
    local world = yard()
    raises("input", "tick_rate", throng.World.new, '{"tick_rat": 30}')
    raises("not_found", "99", world.unit, world, 99)
    raises("not_found", "stun", world.submit, world, { verb = "add_effect", unit = 1, effect = "stn", duration = 1 })
    raises("argument", "hero", world.hero, world, 2)
    raises("file", "", world.load, world, world:save():sub(1, -2))
    equals(world:unit_name(1), "ann")

    local _, failure = pcall(world.find_unit, world, "bob")
    luaunit.assertStrMatches("failed: " .. failure, "failed: throng: .*bob.* %(not_found%)")
end

tests["a value that C would wrap, cut or misread is refused by name"] = function()
    local world = yard()
    for _, id in ipairs({ -1, 1.5, 2 ^ 32 + 1, "1", 0 / 0 }) do raises("argument", "id", world.unit, world, id) end
    raises("argument", "ticks", world.step, world, 0.5)
    raises("argument", "minion", world.units, world, "minions")
    raises("argument", "centre", world.units_in_radius, world, { 1, 2 }, 3)
    raises("argument", "seed", yard, { seed = 2 ^ 53 })
    raises("argument", "sead", yard, { sead = 1 })
    raises("argument", "C pointer", yard, { clock = os.clock })
    raises("argument", "bytes", throng.Replay.new, nil)
    raises("argument", "world", world.copy_from, world, world:rules())
    raises("argument", "live world", throng.Recorder.new, throng.Replay.new(world:save()).world)
end

tests["one bad command keeps the whole batch out"] = function()
    local world = yard()
    for words, command in pairs({
        ["one of spawn"] = { verb = "fly", unit = 1 },
        ['"to"'] = { verb = "move", unit = 1 },
        ['"amout"'] = { verb = "heal", unit = 1, amout = 1 },
        ["amount"] = { verb = "heal", unit = 1, amount = 0.5 },
        ["NaN"] = { verb = "move", unit = 1, to = { 0 / 0, 0, 0 } },
        ["a table"] = "stop",
    }) do
        raises("argument", words, world.submit, world, { { verb = "stop", unit = 1 }, command })
    end
    equals(world:info().pending_count, 0)
end

tests["every use after close is an error"] = function()
    local world, open = yard(), yard()
    local replay = throng.Replay.new(world:save())
    local rules, recorder = world:rules(), throng.Recorder.new(world)
    local spot = { 0, 0, 0 }
    local arguments = {
        copy_from = { open }, load = { "" }, submit = { {} }, submit_json = { "{}" }, find_unit = { "ann" },
        find_units = { "ann" }, units = {}, transforms = {}, units_in_radius = { spot, 1 }, free_spot = { spot, 1 },
        line_of_sight = { spot, spot }, find_path = { spot, spot, 1 }, with_terrain = { {} }, names = { "type" },
        name_of = { "type", 1 }, find = { "type", "melee" }, type_info = { "melee" }, type_stats = { "melee" },
        waypoints = { "mid" }, with_mesh = { { vertices = {}, polygons = {} } }, with_blocks = { {} },
        with_solids = { { vertices = {}, triangles = {} } }, with_links = { {} }, type_body = { "melee" },
        material_info = { "air" }, lane_info = { "mid" }, counters = { "mana" }, counter_info = { "mana" },
        ability_info = { "bolt" }, ability_cost = { "bolt" },
        blocks = { spot, spot }, find_floor = { spot }, find_body_spot = { spot, {} }, slide = { spot, spot, {} },
        find_body_path = { spot, spot, {} }, cast_ray = { spot, spot },
    }
    local not_uses = " close is_closed new from_save from_world created_by extend adopt pointer_of "
    for _, handle in ipairs({ world, recorder, rules, replay }) do
        equals(handle:is_closed(), false)
        handle:close()
        handle:close()
    end
    for _, handle in ipairs({ world, recorder, rules, replay, replay.world }) do
        equals(handle:is_closed(), true)
        for name, method in pairs(getmetatable(handle)) do
            if type(method) == "function" and name:sub(1, 1) ~= "_" and not not_uses:find(" " .. name .. " ") then
                raises("state", "is closed", method, handle, unpack(arguments[name] or { 1, 1 }))
            end
        end
    end
    raises("state", "is closed", throng.World.new, rules)
    raises("state", "is closed", throng.diff.worlds, open, replay.world)
end

tests["handles outlive those that they were made from"] = function()
    local rules = throng.Rules.new(support.YARD)
    local world = throng.World.new(rules)
    rules:close()
    local recorder = throng.Recorder.new(world)
    world:step(3)
    world:close()
    local view = throng.Replay.new(recorder:finish()).world
    collectgarbage()
    collectgarbage()
    equals(view:unit(2).type, "normal")
end

tests["the collector frees a handle that was not closed"] = function()
    local world = yard()
    throng.Recorder.new(world)
    collectgarbage()
    collectgarbage()
    local recorder = throng.Recorder.new(world)
    raises("state", "recorder", throng.Recorder.new, world)
    recorder:close()
end

return tests
