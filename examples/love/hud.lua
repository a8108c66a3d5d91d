-- The panels over the game, in pixels.
local paint = require("paint")
local graphics = love.graphics

local hud = {}

local HELP = "WASD or arrows: walk      Space: lightning      E: wolves sit or come      R: new game      Esc: quit"
local ENDINGS = { blue = "Victory!", red = "Your crystal has fallen", draw = "A draw" }
local HALF_LANE = 50

---@param text string
---@param size integer
---@param x number
---@param y number
---@param width number
---@param align love.AlignMode
---@param rgb? integer
local function write(text, size, x, y, width, align, rgb)
    paint.colour(rgb or paint.PAPER)
    graphics.printf(text, paint.font(size), math.floor(x), math.floor(y), width, align)
end

---@param unit? throng.Unit
---@param x number
---@param y number
---@param width number
local function health(unit, x, y, width)
    paint.box(paint.PAPER, x, y, width, 14, 7, 0.15)
    if unit then paint.box(0x74d680, x, y, width * unit.hp / unit.max_hp, 14, 7) end
end

---@param game Game
---@param hero throng.Hero
local function party(game, hero)
    paint.box(paint.INK, 16, 16, 266, 116, 12, 0.85)
    write(("Level %d"):format(hero.level), 17, 30, 25, 236, "left")
    write(("%d gold"):format(hero.gold), 17, 30, 25, 236, "right", paint.GOLD)
    write("You", 14, 30, 55, 50, "left")
    health(game.units[game.hero], 76, 56, 190)
    write("Pack", 14, 30, 79, 50, "left")
    for place = 1, game.LARGEST_PACK do health(game.pack[place], 76 + (place - 1) * 65, 80, 60) end
    local offer = ("Q: another wolf, for %d gold"):format(game.WOLF_PRICE)
    write(offer, 14, 30, 105, 236, "left", game:can_buy_wolf() and paint.GOLD or 0x8d95a3)
end

---The whole lane at a glance.
---@param game Game
---@param middle number
local function lane(game, middle)
    paint.box(paint.INK, middle - 200, 16, 400, 52, 12, 0.8)
    write("Destroy the red crystal", 13, middle - 200, 21, 400, "center")
    paint.box(0xdfc794, middle - 180, 51, 360, 2, 1, 0.5)
    for _, unit in pairs(game.units) do
        if unit.team and unit.hp > 0 then
            local x, rgb = middle + unit.position.x / HALF_LANE * 180, paint.TEAMS[unit.team].main
            if unit.kind == "tower" then paint.box(rgb, x - 4, 44, 8, 16, 2) end
            if unit.kind == "minion" then paint.oval(rgb, x, 52, 2.5) end
            if unit.kind == "hero" then paint.oval(unit.id == game.hero and paint.PAPER or rgb, x, 52, 5.5) end
        end
    end
end

---@param title string
---@param line string
local function banner(title, line)
    local width, height = graphics.getDimensions()
    paint.box(paint.INK, 0, height * 0.3, width, 120, 0, 0.8)
    write(title, 44, 0, height * 0.3 + 16, width, "center", paint.GOLD)
    write(line, 16, 0, height * 0.3 + 80, width, "center")
end

---@param game Game
function hud.draw(game)
    local width, height = graphics.getDimensions()
    local info, hero = game.info, game.world:hero(game.hero)
    party(game, hero)
    lane(game, width / 2)

    local seconds = math.floor(info.tick / info.tick_rate)
    paint.box(paint.INK, width - 126, 16, 110, 36, 12, 0.8)
    paint.oval(paint.TEAMS.red.main, width - 108, 34, 5)
    write(("REC %d:%02d"):format(seconds / 60, seconds % 60), 14, width - 96, 26, 80, "left")
    paint.box(paint.INK, width / 2 - 380, height - 46, 760, 32, 12, 0.8)
    write(HELP, 14, width / 2 - 380, height - 38, 760, "center")

    if info.winner then
        banner(ENDINGS[info.winner], "Press R to play again. The recording is " .. game.path)
    elseif hero.respawn > 0 then
        banner("You have fallen", ("Back in %d"):format(math.ceil((hero.respawn - info.tick) / info.tick_rate)))
    end
end

return hud
