local luaunit = require("luaunit")
local support = require("support_1_1")
local throng = require("throng")
local equals, has, next_event, yard = luaunit.assertEquals, support.has, support.next_event, support.yard

local tests = {}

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

local function compare(list, rules)
    local typed, written = throng.World.new(rules), throng.World.new(rules)
    for _, twins in ipairs(list) do
        local verb = twins[1].verb
        equals(typed:submit(twins[1]), true)
        equals(written:submit_json(('{"do": "%s", %s}'):format(verb, twins[2])), true)
        typed:step()
        written:step()
        equals(throng.diff.worlds(typed, written).fields, {}, verb)
        for _, event in ipairs((typed:poll_events())) do luaunit.assertNotEquals(event.type, "rejected", verb) end
    end
end

tests["every verb does what its JSON does"] = function()
    compare(ON_A_LEVEL, support.land())
    compare(IN_A_GAME, support.game())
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

return tests
