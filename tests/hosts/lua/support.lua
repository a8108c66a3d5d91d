local luaunit = require("luaunit")
local throng = require("throng")

local support = {}

-- Ids 1 to 3. The zombie is too far off to notice the others.
support.YARD = [[{"units": [
    {"name": "ann", "kind": "hero", "team": "blue"},
    {"name": "rex", "kind": "wolf", "type": "normal", "owner": "ann", "position": [3, 0, 0]},
    {"name": "zed", "kind": "monster", "position": [100, 0, 0]}]}]]

function support.yard(options)
    return throng.World.new(support.YARD, options)
end

-- Solid up to y = 1, with a pane of glass across x = 8 from z = 0 to 4.
function support.land()
    return throng.Rules.new('{"behaviour": 2}'):with_blocks({
        { min = { 0, 0, 0 }, size = { 16, 8, 16 }, runs = { 256, "solid", 7 * 256, "air" } },
        { min = { 8, 1, 0 }, size = { 1, 4, 4 }, fill = "glass" },
    })
end

-- Ann and bob are ids 1 and 2, and have mana and two abilities.
function support.game()
    local file = assert(io.open(os.getenv("THRONG_ROOT") .. "/tests/hosts/game.json"))
    local json = file:read("*a")
    file:close()
    return throng.Rules.new(json)
end

function support.point(x, y, z)
    return { x = x, y = y, z = z }
end

-- Only the keys that are expected are compared.
function support.has(actual, expected)
    local part = {}
    for key in pairs(expected) do part[key] = actual[key] end
    luaunit.assertEquals(part, expected)
end

function support.raises(status, words, action, ...)
    local ok, failure = pcall(action, ...)
    luaunit.assertFalse(ok, "it should have raised " .. status)
    luaunit.assertEquals(failure.status, status, tostring(failure))
    luaunit.assertStrContains(failure.message, words)
end

-- Steps one tick, and gives the first event of a type.
function support.next_event(world, type)
    world:step()
    for _, event in ipairs((world:poll_events())) do
        if event.type == type then return event end
    end
    luaunit.fail("there was no " .. type)
end

return support
