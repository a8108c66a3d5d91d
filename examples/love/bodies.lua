-- How each kind of unit looks, with its foot at the origin and facing right.
local paint = require("paint")
local oval, shape, box, line = paint.oval, paint.shape, paint.box, paint.line

---@class Pose
---@field stride number from -1 to 1 as it walks
---@field swing number from 1 at a blow down to 0
---@field time number in seconds

---Each returns the height at which its health bar goes.
---@type table<throng.Kind, fun(unit: throng.Unit, pose: Pose): number>
local bodies = {}

local SKIN, STEEL, WOOD = 0xf6cfa6, 0xdde3ea, 0x76523a
local STONE, SHADE = 0xc9c6bd, 0x9a9890
-- Not the team's blue, in which the player would be lost among the minions.
local PLAYER = { main = 0x9b5de5, dark = 0x5f3699, light = 0xb5dcff }

function bodies.minion(unit, pose)
    local team = paint.TEAMS[unit.team]
    oval(team.dark, -0.14 + 0.14 * pose.stride, -0.05, 0.13, 0.09)
    oval(team.dark, 0.14 - 0.14 * pose.stride, -0.05, 0.13, 0.09)
    love.graphics.translate(0.18 * pose.swing, -0.05 * math.abs(pose.stride))
    box(team.main, -0.27, -0.62, 0.54, 0.54, 0.2)
    oval(SKIN, 0.03, -0.74, 0.22)
    oval(paint.INK, 0.14, -0.72, 0.035)
    if unit.type == "ranged" then
        shape(team.dark, -0.27, -0.8, -0.1, -1.25, 0.28, -0.82)
        line(WOOD, 0.06, 0.3, -0.85, 0.48, -0.62, 0.48, -0.38, 0.3, -0.15)
    else
        box(team.dark, -0.22, -1, 0.5, 0.22, 0.11)
        line(STEEL, 0.09, 0.3, -0.35, 0.5 + 0.4 * pose.swing, -0.95 + 0.55 * pose.swing)
        oval(team.light, -0.12, -0.34, 0.17, 0.2)
    end
    return 1.3
end

function bodies.hero(unit, pose)
    local team = unit.team == "blue" and PLAYER or paint.TEAMS[unit.team]
    oval(paint.INK, -0.16 + 0.2 * pose.stride, -0.05, 0.16, 0.1)
    oval(paint.INK, 0.16 - 0.2 * pose.stride, -0.05, 0.16, 0.1)
    love.graphics.translate(0, -0.07 * math.abs(pose.stride))
    shape(team.dark, -0.15, -1.15, 0.1, -1.1, 0, -0.1, -0.68 - 0.12 * math.abs(pose.stride), -0.2)
    shape(team.main, -0.22, -1.1, 0.24, -1.1, 0.42, -0.1, -0.4, -0.1)
    box(paint.GOLD, -0.31, -0.62, 0.65, 0.1)
    oval(SKIN, 0.04, -1.28, 0.27)
    oval(paint.INK, 0.17, -1.26, 0.04)
    shape(team.main, -0.27, -1.46, -0.16, -2.15, 0.33, -1.46)
    oval(team.dark, 0.03, -1.46, 0.5, 0.1)
    local tip = 0.62 + 0.35 * pose.swing
    line(WOOD, 0.08, 0.5, -0.1, tip, -1.55)
    oval(team.light, tip, -1.66, 0.28 + 0.2 * pose.swing, nil, 0.4)
    oval(paint.PAPER, tip, -1.66, 0.13)
    return 2.35
end

function bodies.wolf(unit, pose)
    local fur, dark, pale = 0x8d95a3, 0x5b6270, 0xeef0f2
    local sits = unit.state == "sit"
    love.graphics.translate(0.3 * pose.swing, 0)
    local rump = sits and -0.22 or -0.55
    line(dark, 0.18, -0.45, rump, -0.85, rump - 0.22 + 0.14 * math.sin(pose.time * 9))
    if sits then
        line(dark, 0.13, 0.22, -0.5, 0.24, 0)
        oval(fur, -0.15, -0.26, 0.38, 0.28)
        oval(fur, 0.1, -0.52, 0.27, 0.4)
        love.graphics.translate(-0.28, -0.2)
    else
        for leg, x in ipairs({ -0.38, -0.24, 0.2, 0.34 }) do
            line(dark, 0.12, x, -0.45, x + (leg % 2 * 2 - 1) * 0.2 * pose.stride, 0)
        end
        oval(fur, 0, -0.52, 0.56, 0.25)
    end
    oval(pale, 0.4, -0.52, 0.16, 0.2)
    oval(paint.TEAMS.blue.main, 0.43, -0.7, 0.2)
    shape(dark, 0.34, -0.9, 0.38, -1.24, 0.58, -0.96)
    oval(fur, 0.53, -0.8, 0.24, 0.21)
    oval(pale, 0.76, -0.73, 0.19, 0.1)
    oval(paint.INK, 0.93, -0.76, 0.05)
    oval(paint.INK, 0.62, -0.85, 0.035)
    return 1.45
end

---@param x number
---@param y number
---@param size number
---@param team table<string, integer>
local function gem(x, y, size, team)
    oval(team.light, x, y, size * 1.15, nil, 0.3)
    shape(team.main, x, y - size, x + size * 0.6, y, x, y + size, x - size * 0.6, y)
    shape(team.light, x, y - size, x, y + size, x - size * 0.6, y)
end

function bodies.tower(unit, pose)
    local team, hover = paint.TEAMS[unit.team], 0.1 * math.sin(pose.time * 2 + unit.id)
    oval(SHADE, 0, 0, 1.15, 0.7)
    oval(STONE, 0, -0.18, 1.1, 0.62)
    if unit.state == "destroyed" then
        shape(SHADE, -0.75, -0.1, -0.7, -0.95, -0.2, -0.6, 0.1, 0)
        shape(0x85837c, 0, 0, 0.25, -0.65, 0.7, -0.5, 0.8, -0.1)
    elseif unit.type == "crystal" then
        gem(0, -1.9 + hover, 1.4, team)
    else
        oval(SHADE, 0, -0.25, 0.8, 0.36)
        shape(SHADE, -0.8, -0.25, -0.62, -2, 0.62, -2, 0.8, -0.25)
        shape(0xdedbd2, -0.8, -0.25, -0.62, -2, 0.25, -2, 0.32, 0.08, -0.35, 0.07)
        shape(team.main, -0.38, -1.95, 0.14, -1.95, 0.14, -1, -0.12, -0.75, -0.38, -1)
        box(STONE, -0.85, -2.3, 1.7, 0.4, 0.06)
        for x = -0.85, 0.5, 0.65 do box(STONE, x, -2.55, 0.4, 0.3, 0.04) end
        gem(0, -3 + hover, 0.45 + 0.2 * pose.swing, team)
    end
    return 3.8
end

---Seen from above, and turned to its heading.
function bodies.boid(unit, pose)
    local span = 0.3 + 0.16 * math.sin(pose.time * 11 + unit.id * 2)
    shape(0xdfe7f0, 0.1, 0, -0.22, -span, -0.1, 0)
    shape(paint.PAPER, 0.1, 0, -0.22, span, -0.1, 0)
    oval(paint.PAPER, 0, 0, 0.22, 0.07)
    oval(0xf5a33b, 0.24, 0, 0.05, 0.03)
    return 0
end

return bodies
