local luaunit = require("luaunit")
local support = require("support_1_1")
local throng = require("throng")
local equals, has, next_event, raises = luaunit.assertEquals, support.has, support.next_event, support.raises

local tests = {}

local function game(options)
    return throng.World.new(support.game(), options)
end

tests["rules describe counters and abilities"] = function()
    local rules = support.game()
    equals(rules:names("ability"), { "bolt", "nova" })
    equals(rules:name_of("counter", rules:find("counter", "MANA")), "mana")
    has(rules:counter_info("mana"), { start = 100000, max = 200000, keeper = "unit", kinds = { "hero", "monster" } })
    has(rules:counter_info("round"), { min = -5000, per_second = 3000, keeper = "world", kinds = {} })
    equals(rules:counter_info("lives", "red").start, 7000)
    equals(rules:ability_info("nova"), { gold = 50, cooldown = 0, windup = 15, range = 0 })
    has(rules:ability_info("bolt", "red"), { cooldown = 30, range = 20 })
    equals({ rules:ability_cost("bolt"), rules:ability_cost("bolt", "red") }, { { mana = 60500 }, { mana = 10000 } })
end

tests["a cast shows in counters, cooldowns and skill shots"] = function()
    local world = game()
    world:submit({ verb = "cast", unit = "ann", ability = "bolt", to = { 9, 0, 0 }, tag = 12 })
    has(next_event(world, "cast"), { unit = 1, detail = "bolt", vector = support.point(9, 0, 0), command_tag = 12 })
    world:step(2)
    equals(world:counters("mana", 1), { { counter = "mana", amount = 39500, unit = 1, team = "blue" } })
    equals(world:counters("round"), { { counter = "round", amount = 300 } })
    has(world:counters("lives")[2], { team = "red", amount = 7000 })
    equals(#world:counters(), 4 + 2 * #world:counters(nil, 2))
    equals(world:cooldowns(1)[1], { unit = 1, ability = "bolt", ready = 61, lands = 0, can_pay = false })
    has(world:cooldowns()[3], { unit = 2, ability = "bolt", ready = 0, can_pay = true })
    has(world:skill_shots()[1], { source = 1, ability = "bolt", velocity = support.point(15, 0, 0), left = 11 })
    raises("not_found", "mana", world.counters, world, "manna")
end

tests["a signal has its name, an area its ability, and a cut its limit"] = function()
    local world, name = game({ keep_all_events = true }), ("é"):rep(31) .. "!"
    world:submit({
        { verb = "signal", name = name, amount = -500, tag = 4 },
        { verb = "add_gold", unit = 1, amount = 50 },
        { verb = "cast", unit = 1, ability = "nova" },
        { verb = "spawn", kind = "boid", count = 1025, position = { 0, 1, 0 }, spread = { 2, 1, 2 }, tick = 16 },
    })
    has(next_event(world, "signal"), { name = name, amount = -500, tag = 4 })
    world:step(15)
    local last = {}
    for _, event in ipairs((world:poll_events())) do last[event.type] = event end
    has(last.area, { tick = 16, detail = "nova", amount = 2500 })
    equals(last.cut_off.detail, "reach")
end

tests["an effect with no duration lasts, and one of no ticks does not"] = function()
    local world, old = game(), support.yard()
    local belt = { verb = "add_effect", unit = 1, effect = "belt" }
    world:submit({ belt, belt, { verb = "add_effect", unit = 2, effect = "belt", duration = 0 } })
    world:step(2)
    equals(world:unit_effects(1), { { effect = "belt", ["until"] = 0, shield = 0, stacks = 2 } })
    equals(world:unit_effects(2), {})
    raises("argument", "behaviour", old.submit, old, { verb = "add_effect", unit = 1, effect = "slow" })
end

tests["what must be paid is refused, and a match may be drawn"] = function()
    local world = game()
    world:submit({ verb = "add_gold", unit = 1, amount = -1, must_pay = true })
    equals(next_event(world, "rejected").detail, "cannot_pay")
    world:submit({ verb = "end_match", winner = "draw" })
    equals(next_event(world, "match_end").detail, "draw")
end

tests["a world's rules follow its tables, and a replay gives the command"] = function()
    local world, twin = game(), game()
    local recorder = throng.Recorder.new(world)
    world:submit({ verb = "set_table", path = "tables.minions.melee.hp", value = 250 })
    world:step(2)
    equals(world:rules():type_stats("melee").hp, 250)
    raises("argument", "JSON text", world.submit, world, { verb = "set_table", path = "tables.waves", value = {} })

    local replay = throng.Replay.new(recorder:finish())
    equals({ #replay:commands_json(1), #replay:commands_json(2) }, { 1, 0 })
    twin:submit_json(replay:commands_json(1)[1])
    twin:step(2)
    equals(twin:hash(), world:hash())
end

return tests
