-- Stands in for the game's main.lua, which is renamed real_main.lua, and plays it from a script of keys.
-- Frames take 1/50 s whatever the machine, and only those that are looked at are drawn.
require("real_main")

local FRAME = 1 / 50
local Game = require("game")

local game, down = nil, {}
local new = Game.new
function Game.new(...)
    game = new(...)
    return game
end

function love.keyboard.isDown(...)
    for _, key in ipairs({ ... }) do
        if down[key] then return true end
    end
    return false
end

local function hold(seconds, ...)
    down = {}
    for _, key in ipairs({ ... }) do down[key] = true end
    for _ = 1, math.floor(seconds / FRAME + 0.5) do love.update(FRAME) end
end

local function screenshot(name)
    love.graphics.origin()
    love.draw()
    love.graphics.captureScreenshot(name .. ".png")
    love.graphics.present()
end

local function hero() return game.units[game.hero] end
local function gap(a, b) return math.sqrt((a.x - b.x) ^ 2 + (a.z - b.z) ^ 2) end

local function walk_down_the_lane()
    local start = hero().position
    hold(2, "d")
    assert(math.abs(hero().position.x - start.x - 2 * 5.5) < 0.2, "the hero walks at its move_speed")
    assert(gap(game.pack[1].position, hero().position) < 5, "the wolf follows")
    for _ = 1, 5 do
        local before = game:between_ticks(hero(), game.before).x
        hold(FRAME, "right")
        local moved = game:between_ticks(hero(), game.before).x - before
        assert(math.abs(moved - 5.5 * FRAME) < 0.001, "every frame shows the same step, with a tick in it or not")
    end
end

local function whistle()
    love.keypressed("e")
    hold(0.5, "d")
    assert(game.pack[1].state == "sit", "the wolf sits")
    love.keypressed("e")
    hold(0.5)
    assert(game.world:wolf(game.pack[1].id).order == "follow", "the wolf comes")
end

local function fight()
    hold(2.2, "space")
    local cast = game.cast_tick
    for _ = 1, 500 do
        if game.cast_tick == cast then hold(FRAME, "space") end
    end
    hold(0.04, "space")
    screenshot("fight")
    hold(20, "space")
    assert(game.world:hero(game.hero).xp > 0, "lightning kills minions")
    for _, bird in ipairs(game.world:units("boid")) do
        assert(bird.position.y > 1 and gap(bird.position, hero().position) < 30, "the flock stays overhead")
    end
end

-- A careful player: behind the first of the minions, away when hurt, and with every wolf that gold will buy.
local function play_to_the_end()
    local largest_pack = 0
    while not game.info.winner and game.info.tick < 600 * game.info.tick_rate do
        local front = -46
        for _, minion in ipairs(game.world:units("minion")) do
            if minion.team == "blue" then front = math.max(front, minion.position.x - 2.5) end
        end
        local ahead = (hero().hp < hero().max_hp / 4 and -46 or front) - hero().position.x
        love.keypressed("q")
        hold(0.2, "space", ahead > 1 and "d" or ahead < -1 and "a" or nil)
        largest_pack = math.max(largest_pack, #game.pack)
    end
    assert(largest_pack == Game.LARGEST_PACK, "gold buys wolves, up to a full pack")
    assert(game.info.winner == "blue", "a careful player wins")
    hold(0.2, "d", "space")
    screenshot("victory")
end

function love.errorhandler(message)
    io.stderr:write(debug.traceback(tostring(message)), "\n")
    os.exit(1)
end

function love.run()
    love.math.setRandomSeed(1)
    love.load()
    screenshot("start")
    walk_down_the_lane()
    whistle()
    fight()
    play_to_the_end()
    love.keypressed("r")
    hold(1, "w", "a")
    love.quit()
    return function() return 0 end
end
