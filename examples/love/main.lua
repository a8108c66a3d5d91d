-- A small game on Throng. game.lua talks to the library, and the other files draw.

-- For running from a checkout. An installed binding and library are found first.
local checkout = love.filesystem.getSource() .. "/../.."
package.path = package.path .. ";" .. checkout .. "/capi/bindings/lua/?.lua"
package.cpath = package.cpath .. ";" .. checkout .. "/build/lib/?.so;" .. checkout .. "/build/lib/?.dll"

local Game = require("game")
local figures = require("figures")
local hud = require("hud")
local paint = require("paint")
local scenery = require("scenery")
local sparks = require("sparks")

---@type Game
local game
local camera_x = 0

local function start()
    game = Game.new(sparks.hear)
    camera_x = game.units[game.hero].position.x
    scenery.load(game)
    sparks.clear()
end

---@param ... love.KeyConstant
---@return number
local function held(...)
    return love.keyboard.isDown(...) and 1 or 0
end

function love.load()
    start()
end

---@param seconds number
function love.update(seconds)
    game:update(seconds, {
        x = held("d", "right") - held("a", "left"),
        z = held("s", "down") - held("w", "up"),
        cast = held("space") == 1,
    })
    sparks.update(seconds)
    local ahead = game:between_ticks(game.units[game.hero], game.before).x + 3
    camera_x = camera_x + (math.max(-36, math.min(36, ahead)) - camera_x) * (1 - math.exp(-4 * seconds))
end

---@param key love.KeyConstant
function love.keypressed(key)
    if key == "e" then game:whistle() end
    if key == "q" then game.wants_wolf = true end
    if key == "escape" then love.event.quit() end
    if key == "r" then
        game:close()
        start()
    end
end

function love.draw()
    love.graphics.push("all")
    paint.look_at(camera_x)
    scenery.draw_ground()
    figures.draw(game, scenery.props)
    sparks.draw()
    love.graphics.pop()
    hud.draw(game)
end

function love.quit()
    game:close()
end
