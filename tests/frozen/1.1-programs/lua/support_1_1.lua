local support = require("support")
local throng = require("throng")

-- Solid up to y = 1, with a pane of glass across x = 8 from z = 0 to 4.
function support.land()
    return throng.Rules.new('{"behaviour": 2}'):with_blocks({
        { min = { 0, 0, 0 }, size = { 16, 8, 16 }, runs = { 256, "solid", 7 * 256, "air" } },
        { min = { 8, 1, 0 }, size = { 1, 4, 4 }, fill = "glass" },
    })
end

-- Ann and bob are ids 1 and 2, and have mana and two abilities.
function support.game()
    local file = assert(io.open(os.getenv("THRONG_ROOT") .. "/tests/frozen/1.1-programs/game.json"))
    local json = file:read("*a")
    file:close()
    return throng.Rules.new(json)
end

return support
