-- What never moves. The road follows the rules' waypoints, and the rocks and trees are the world's obstacles.
local paint = require("paint")

---@class Prop
---@field position throng.Vec3
---@field radius number
---@field draw fun(prop: Prop) with its foot at the origin

local scenery = {
    ---@type Prop[]
    props = {},
}

local FLOWERS = { 0xfffaf0, 0xffd45e, 0xf7a8c4 }

---@type love.Canvas
local ground
local PIXELS, HALF_WIDTH, HALF_HEIGHT = 32, 62, 12

---@param prop Prop
local function tree(prop)
    local size = prop.radius / 0.6
    love.graphics.scale(size)
    paint.oval(paint.INK, 0.3, 0, 1.4, 0.6, 0.16)
    paint.box(0x76523a, -0.2, -1.3, 0.4, 1.4, 0.12)
    paint.oval(0x2f6b47, -0.7, -1.7, 0.85)
    paint.oval(0x2f6b47, 0.7, -1.7, 0.85)
    paint.oval(0x3d8552, 0, -2.25, 1.15)
    paint.oval(0x57a05e, -0.3, -2.6, 0.62)
end

---@param prop Prop
local function rock(prop)
    love.graphics.scale(prop.radius)
    paint.oval(paint.INK, 0.15, 0.2, 1.2, 0.6, 0.16)
    paint.shape(0x7f8794, -1, 0.2, -0.8, -0.6, -0.1, -1, 0.7, -0.7, 1, 0.2, 0.4, 0.6, -0.5, 0.55)
    paint.shape(0xaab1ba, -0.8, -0.6, -0.1, -1, 0.7, -0.7, 0.3, -0.2, -0.5, -0.1)
end

---@param waypoints throng.Vec3[]
---@param rgb integer
---@param width number
---@param random love.RandomGenerator
local function road(waypoints, rgb, width, random)
    for index = 2, #waypoints do
        local a, b = waypoints[index - 1], waypoints[index]
        for part = 0, 1, 0.03 do
            local x, y = paint.project({ x = a.x + (b.x - a.x) * part, y = 0, z = a.z + (b.z - a.z) * part })
            local size = width + random:random() * 0.25
            paint.oval(rgb, x, y, size, size * paint.SLANT)
        end
    end
end

---@param rules throng.Rules
---@param random love.RandomGenerator
local function paint_ground(rules, random)
    ---@return number, number
    local function anywhere()
        return (random:random() * 2 - 1) * HALF_WIDTH, (random:random() * 2 - 1) * HALF_HEIGHT
    end
    paint.box(0x7fb666, -HALF_WIDTH, -HALF_HEIGHT, 2 * HALF_WIDTH, 2 * HALF_HEIGHT)
    for index = 1, 220 do
        local x, y = anywhere()
        paint.oval(index % 2 == 0 and 0x92c470 or 0x6da95f, x, y, 1.5 + random:random() * 2, 0.9, 0.35)
    end
    for index = 1, 1300 do
        local x, y = anywhere()
        paint.line(0x639c56, 0.05, x - 0.1, y - 0.18, x, y, x + 0.08, y - 0.22)
        if index % 4 == 0 then paint.oval(FLOWERS[index % 3 + 1], x + 0.08, y - 0.24, 0.07) end
    end
    road(rules:waypoints("road"), 0xb9ad72, 2.6, random)
    road(rules:waypoints("road"), 0xdfc794, 2.2, random)
    for _ = 1, 160 do
        local x, y = anywhere()
        paint.oval(0xb9a073, x * 0.65, y * 0.08, 0.09, 0.05, 0.7)
    end
    for team, base in pairs({ blue = rules:info().blue_base, red = rules:info().red_base }) do
        paint.oval(0x9a9ea6, base.x * 0.96, 0.15, 6.6, 6.6 * paint.SLANT)
        for radius = 6.4, 1, -1.3 do
            paint.oval(0xb4b6b4, base.x * 0.96, 0, radius, radius * paint.SLANT)
            paint.oval(0xd6d3c8, base.x * 0.96, 0, radius - 0.08, (radius - 0.08) * paint.SLANT)
        end
        paint.oval(paint.TEAMS[team].main, base.x * 0.96, 0, 2.5, 2.5 * paint.SLANT, 0.35)
    end
end

---@param game Game
function scenery.load(game)
    local random = love.math.newRandomGenerator(7)
    ground = love.graphics.newCanvas(2 * HALF_WIDTH * PIXELS, 2 * HALF_HEIGHT * PIXELS)
    ground:renderTo(function()
        love.graphics.push("all")
        love.graphics.scale(PIXELS)
        love.graphics.translate(HALF_WIDTH, HALF_HEIGHT)
        paint_ground(game.rules, random)
        love.graphics.pop()
    end)

    scenery.props = {}
    for _, obstacle in ipairs(game.world:obstacles()) do
        local body, draw = assert(obstacle.cylinder), obstacle.name == "tree" and tree or rock
        table.insert(scenery.props, { position = body.position, radius = body.radius, draw = draw })
    end
    -- The wood beyond the bounds.
    for x = -HALF_WIDTH, HALF_WIDTH, 2.1 do
        for _, z in ipairs({ -12.8, -10.2, 14 }) do
            local position = { x = x + random:random() * 1.4, y = 0, z = z + random:random() }
            table.insert(scenery.props, { position = position, radius = 0.5 + random:random() * 0.22, draw = tree })
        end
    end
end

function scenery.draw_ground()
    love.graphics.clear(0.5, 0.71, 0.4)
    love.graphics.setColor(1, 1, 1)
    love.graphics.draw(ground, -HALF_WIDTH, -HALF_HEIGHT, 0, 1 / PIXELS)
end

return scenery
