local luaunit = require("luaunit")
local support = require("support")
local throng = require("throng")
local words = require("throng.generated.words")
local equals, has, next_event, yard = luaunit.assertEquals, support.has, support.next_event, support.yard

local tests = {}

-- Each verb as a table, and as a scenario writes it.
local TWINS = {
    {
        { verb = "spawn", kind = "wolf", type = "pacifist", name = "wild", position = { 5, 0, 5 }, inbred = true },
        '"kind": "wolf", "type": "pacifist", "name": "wild", "position": [5, 0, 5], "inbred": true',
    },
    {
        { verb = "spawn", kind = "boid", name = "b", count = 3, spread = { 2, 2, 2 }, position = { 0, 9, 0 },
            velocity = { 1, 0, 0 }, leader = "ann", hp = 4500, stats = { hp = 8 } },
        [["kind": "boid", "name": "b", "count": 3, "spread": [2, 2, 2], "position": [0, 9, 0],
            "velocity": [1, 0, 0], "leader": "ann", "hp": 4.5, "stats": {"hp": 8}]],
    },
    {
        { verb = "spawn", kind = "hero", team = "red", control = "bot", lane = "top" },
        '"kind": "hero", "team": "red", "control": "bot", "lane": "top"',
    },
    { { verb = "tame", unit = "wild", owner = "ann" }, '"unit": "wild", "owner": "ann"' },
    { { verb = "breed", unit = "rex", partner = "wild", name = "pup" },
        '"unit": "rex", "partner": "wild", "name": "pup"' },
    { { verb = "feed", unit = "pup", item = "minecraft:beef" }, '"unit": "pup", "item": "minecraft:beef"' },
    { { verb = "sit", unit = "rex" }, '"unit": "rex"' },
    { { verb = "guard", unit = "rex", to = { 0, 0, 0 } }, '"unit": "rex", "to": [0, 0, 0]' },
    { { verb = "follow", unit = "rex" }, '"unit": "rex"' },
    { { verb = "move", unit = "ann", to = { x = 1, y = 0, z = 9 } }, '"unit": "ann", "to": [1, 0, 9]' },
    { { verb = "stop", unit = "ann" }, '"unit": "ann"' },
    { { verb = "attack", unit = "ann", target = "zed" }, '"unit": "ann", "target": "zed"' },
    {
        { verb = "place", unit = "ann", to = { 1, 2, 3 }, heading = { 0, 0, 1 }, velocity = { 0, 0, 2 } },
        '"unit": "ann", "to": [1, 2, 3], "heading": [0, 0, 1], "velocity": [0, 0, 2]',
    },
    {
        { verb = "damage", unit = "ann", amount = 9500, source = "zed", damage_type = "true" },
        '"unit": "ann", "amount": 9.5, "source": "zed", "damage_type": "true"',
    },
    { { verb = "heal", unit = "ann", amount = 1250 }, '"unit": "ann", "amount": 1.25' },
    { { verb = "add_gold", unit = "ann", amount = 7 }, '"unit": "ann", "amount": 7' },
    { { verb = "add_xp", unit = "ann", amount = 300 }, '"unit": "ann", "amount": 300' },
    {
        { verb = "add_effect", unit = "zed", effect = "slow", duration = 60, source = "ann" },
        '"unit": "zed", "effect": "slow", "seconds": 2, "source": "ann"',
    },
    { { verb = "remove_effect", unit = "zed", effect = "slow" }, '"unit": "zed", "effect": "slow"' },
    { { verb = "knockback", unit = "zed", by = { 2, 0, 0 } }, '"unit": "zed", "by": [2, 0, 0]' },
    { { verb = "set_stats", unit = "zed", stats = { armour = 5, homing = false } },
        '"unit": "zed", "stats": {"armour": 5, "homing": false}' },
    { { verb = "set_leader", unit = "b", leader = "zed" }, '"unit": "b", "leader": "zed"' },
    { { verb = "weather", weather = "thunder" }, '"weather": "thunder"' },
    {
        { verb = "add_obstacle", name = "oak", cylinder = { position = { 9, 0, 0 }, radius = 1, height = 4 } },
        '"name": "oak", "cylinder": {"position": [9, 0, 0], "radius": 1, "height": 4}',
    },
    { { verb = "remove_obstacle", name = "oak" }, '"name": "oak"' },
    { { verb = "remove", unit = "zed" }, '"unit": "zed"' },
}

local ON_A_LEVEL = {
    {
        { verb = "set_blocks", min = { 2, 0, 2 }, size = { 3, 1, 1 }, fill = "water" },
        '"min": [2, 0, 2], "size": [3, 1, 1], "fill": "water"',
    },
    {
        { verb = "set_blocks", min = { 2, 0, 2 }, size = { 3, 1, 1 }, runs = { 2, "air", 1, "slab" } },
        '"min": [2, 0, 2], "size": [3, 1, 1], "runs": [2, "air", 1, "slab"]',
    },
    { { verb = "unload_blocks", min = { 0, 0, 0 }, size = { 1, 2, 3 } }, '"min": [0, 0, 0], "size": [1, 2, 3]' },
    {
        { verb = "add_link", from = { 0, 0, 0 }, to = { 1, 1, 7 }, seconds = 2, both_ways = true, name = "vine" },
        '"from": [0, 0, 0], "to": [1, 1, 7], "seconds": 2, "both_ways": true, "name": "vine"',
    },
    { { verb = "spawn", kind = "hero", position = { 12, 1, 12 } }, '"kind": "hero", "position": [12, 1, 12]' },
    {
        { verb = "move", unit = 1, to = { 9, 0, 9 }, engage = true, queue = true },
        '"unit": 1, "to": [9, 0, 9], "engage": true, "queue": true',
    },
    { { verb = "hold", unit = 1, queue = true }, '"unit": 1, "queue": true' },
    { { verb = "set_team", unit = 1, team = "red" }, '"unit": 1, "team": "red"' },
    {
        { verb = "set_relation", team = "red", other = "blue", relation = "ally" },
        '"team": "red", "other": "blue", "relation": "ally"',
    },
    { { verb = "remove_link", name = "vine" }, '"name": "vine"' },
    {
        { verb = "add_obstacle", prism = { points = { { 1, 1 }, { 5, 1 }, { 1, 4 } }, bottom = 1, top = 3 },
          stops = "walk", keep_open = true },
        '"prism": {"points": [[1, 1], [5, 1], [1, 4]], "bottom": 1, "top": 3}, "stops": "walk", "keep_open": true',
    },
}

local IN_A_GAME = {
    {
        { verb = "set_counter", counter = "mana", amount = 150250, unit = "ann" },
        '"counter": "mana", "amount": 150.25, "unit": "ann"',
    },
    {
        { verb = "add_counter", counter = "lives", amount = -2000, team = "green", must_pay = true },
        '"counter": "lives", "amount": -2, "team": "green", "must_pay": true',
    },
    { { verb = "cast", unit = 1, ability = "bolt", target = "bob" }, '"unit": 1, "ability": "bolt", "target": "bob"' },
    { { verb = "cast", unit = 2, ability = "bolt", to = { 0, 0, 0 } },
        '"unit": 2, "ability": "bolt", "to": [0, 0, 0]' },
    { { verb = "signal", name = "hé", unit = "ann" }, '"name": "hé", "unit": "ann"' },
    { { verb = "add_effect", unit = "ann", effect = "belt" }, '"unit": "ann", "effect": "belt"' },
    { { verb = "sleep", unit = "ann" }, '"unit": "ann"' },
    { { verb = "wake", unit = "ann" }, '"unit": "ann"' },
    { { verb = "damage", unit = "bob", amount = 9999000 }, '"unit": "bob", "amount": 9999' },
    { { verb = "respawn", unit = "bob", to = { 0, 0, 0 } }, '"unit": "bob", "to": [0, 0, 0]' },
    {
        { verb = "set_table", path = "tables.minions.melee.hp", value = 0.1 },
        '"path": "tables.minions.melee.hp", "value": 0.1',
    },
    {
        { verb = "set_table", path = "tables.effects.belt.no_cast", value = false },
        '"path": "tables.effects.belt.no_cast", "value": false',
    },
    {
        { verb = "set_table", path = "tables.heroes.hero.abilities", value = '["nova"]' },
        '"path": "tables.heroes.hero.abilities", "value": ["nova"]',
    },
    { { verb = "end_match", winner = "green" }, '"winner": "green"' },
}

-- Adds their verbs to the set `verbs`.
local function compare(list, rules, verbs)
    local typed, written = throng.World.new(rules), throng.World.new(rules)
    for _, twins in ipairs(list) do
        local verb = twins[1].verb
        equals(typed:submit(twins[1]), true)
        equals(written:submit_json(('{"do": "%s", %s}'):format(verb, twins[2])), true)
        typed:step()
        written:step()
        equals(throng.diff.worlds(typed, written).fields, {}, verb)
        for _, event in ipairs((typed:poll_events())) do luaunit.assertNotEquals(event.type, "rejected", verb) end
        verbs[verb] = true
    end
end

tests["every verb does what its JSON does"] = function()
    local verbs = {}
    compare(TWINS, throng.Rules.new(support.YARD, { map = "three_lanes" }), verbs)
    compare(ON_A_LEVEL, support.land(), verbs)
    compare(IN_A_GAME, support.game(), verbs)
    for _, verb in pairs(words.verb) do luaunit.assertTrue(verbs[verb], verb) end
end

tests["events name their details"] = function()
    local world = yard()
    world:submit({ verb = "damage", unit = 1, amount = 100000, source = 3 })
    has(next_event(world, "damage"),
        { tick = 1, unit = 1, other = 3, amount = 80000, detail = "physical", unit_kind = "hero", unit_team = "blue" })
    world:submit({ verb = "sit", unit = 99, tag = 12 })
    has(next_event(world, "rejected"), { tag = 12, verb = "sit", detail = "no_such_unit" })
    world:submit({ verb = "guard", unit = "rex", to = { 1, 0, 2 } })
    has(next_event(world, "order"), { detail = "guard", vector = support.point(1, 0, 2) })
    world:submit({ verb = "feed", unit = "rex", item = "minecraft:beef" })
    equals(next_event(world, "feed").detail, "minecraft:beef")
end

tests["an arrival names the lane whose end it has reached"] = function()
    local world = throng.World.new([=[{"behaviour": 2, "units": [{"kind": "minion", "team": "blue", "lane": "road"}],
        "map": {"bases": {},
            "lanes": [{"name": "road", "from": "blue", "to": "red", "waypoints": [[0, 0, 0], [3, 0, 0]]}]}}]=])
    world:step(90)
    has(next_event(world, "arrive"), { unit = 1, detail = "road" })
    world:submit({ verb = "move", unit = 1, to = { 3, 0, 3 } })
    world:step(90)
    luaunit.assertNil(next_event(world, "arrive").detail)
end

tests["an effect shows on its unit"] = function()
    local world = yard()
    world:submit({ verb = "add_effect", unit = 3, effect = "stun", duration = 10, source = 1 })
    world:step()
    equals(world:unit_effects(3), { { effect = "stun", ["until"] = 11, shield = 0, source = 1 } })
    has(world:unit(3).flags, { no_move = true, no_attack = true, invulnerable = false })
end

tests["commands wait for their ticks, go by issuer, and can be cancelled"] = function()
    local world = yard()
    world:submit({})
    world:submit({
        { verb = "spawn", kind = "monster", name = "second", tick = 3, issuer = 2 },
        { verb = "spawn", kind = "monster", name = "first", tick = 3, issuer = 1 },
        { verb = "remove", unit = "ann", tick = 4, issuer = 1 },
    })
    equals(world:cancel(1, 4), 1)
    world:step(2)
    has(world:info(), { pending_count = 2, unit_count = 3 })
    world:step(2)
    equals({ world:unit_name(1), world:unit_name(4), world:unit_name(5) }, { "ann", "first", "second" })
end

return tests
