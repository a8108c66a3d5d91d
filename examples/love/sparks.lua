-- What events look like: swings, lightning, puffs of dust and rising words.
local paint = require("paint")
local graphics = love.graphics

local sparks = {}

local SWING_SECONDS = 0.25

---@type { born: number, seconds: number, draw: fun(age: number) }[]
local live = {}
---@type table<integer, number>
local swung = {}
local now = 0

---@param seconds number
---@param draw fun(age: number) from 0 to 1
local function add(seconds, draw)
    live[#live + 1] = { born = now, seconds = seconds, draw = draw }
end

---@param position throng.Vec3
---@param text string
---@param rgb integer
local function say(position, text, rgb)
    local x, y = paint.project(position)
    add(1.1, function(age)
        local font = paint.font(32)
        local left, top = x - font:getWidth(text) / 140, y - 3 - age * 1.2
        paint.colour(paint.INK, 1 - age ^ 3)
        graphics.print(text, font, left + 0.03, top + 0.04, 0, 1 / 70)
        paint.colour(rgb, 1 - age ^ 3)
        graphics.print(text, font, left, top, 0, 1 / 70)
    end)
end

---@param position throng.Vec3
---@param size number
---@param rgb integer
local function puff(position, size, rgb)
    local x, y = paint.project(position)
    add(0.5, function(age)
        for angle = 1, 7 do
            local out = size * math.sqrt(age)
            paint.oval(rgb, x + math.cos(angle * 0.9) * out, y - 0.5 + math.sin(angle * 0.9) * out * 0.7,
                size * 0.3 * (1 - age), nil, 0.85)
        end
    end)
end

---@param hero throng.Unit
---@param victim throng.Vec3
local function lightning(hero, victim)
    local x0, y0 = paint.project(hero.position)
    local x1, y1 = paint.project(victim)
    x0, y0, y1 = x0 + (hero.heading.x < -0.01 and -0.85 or 0.85), y0 - 1.66, y1 - 0.6
    local points = {}
    for step = 0, 7 do
        local kink = step % 7 == 0 and 0 or (step % 2 - 0.5) * (0.2 + love.math.random() * 0.5)
        table.insert(points, x0 + (x1 - x0) * step / 7)
        table.insert(points, y0 + (y1 - y0) * step / 7 + kink)
    end
    add(0.22, function(age)
        graphics.setLineJoin("bevel")
        paint.line(0x6cc4ff, 0.24 * (1 - age) + 0.02, unpack(points))
        paint.line(paint.PAPER, 0.1 * (1 - age) + 0.01, unpack(points))
    end)
end

---@param event throng.Event
---@param game Game
function sparks.hear(event, game)
    local is_hero = event.unit == game.hero
    if event.type == "attack" then
        swung[event.unit] = now
    elseif event.type == "damage" and event.other == game.hero then
        swung[game.hero] = now
        lightning(game.units[game.hero], event.position)
        puff(event.position, 0.5, paint.TEAMS.blue.light)
    elseif event.type == "damage" and is_hero and event.amount >= 50000 then
        say(event.position, ("-%d"):format(event.amount / 1000), paint.TEAMS.red.light)
    elseif event.type == "death" then
        swung[event.unit] = nil
        puff(event.position, event.unit_kind == "tower" and 2.5 or 0.8, paint.PAPER)
    elseif event.type == "gold" and is_hero and event.amount > 0 then
        say(event.position, ("+%d gold"):format(event.amount), paint.GOLD)
    elseif event.type == "level_up" and is_hero then
        puff(event.position, 1.8, paint.GOLD)
    elseif event.type == "spawn" and event.unit_kind == "wolf" then
        puff(event.position, 1.2, paint.PAPER)
    elseif event.type == "order" then
        say(event.position, event.detail == "sit" and "Sit!" or "Come!", paint.PAPER)
    end
end

---@param id integer
---@return number swing from 1 at a blow down to 0
function sparks.swing(id)
    return swung[id] and math.max(0, 1 - (now - swung[id]) / SWING_SECONDS) or 0
end

---@param seconds number
function sparks.update(seconds)
    now = now + seconds
    for index = #live, 1, -1 do
        if now - live[index].born >= live[index].seconds then table.remove(live, index) end
    end
end

function sparks.draw()
    for _, spark in ipairs(live) do spark.draw((now - spark.born) / spark.seconds) end
end

function sparks.clear()
    live, swung = {}, {}
end

return sparks
