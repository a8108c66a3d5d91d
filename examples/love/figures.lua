-- Draws the world between its last two ticks, from the back to the front.
local bodies = require("bodies")
local paint = require("paint")
local sparks = require("sparks")
local graphics = love.graphics

local figures = {}

---@class Figure
---@field position throng.Vec3
---@field order number
---@field unit? throng.Unit
---@field prop? Prop
---@field height? number

---@param game Game
---@param props Prop[]
---@return Figure[]
local function arrange(game, props)
    local list = {}
    for _, prop in ipairs(props) do
        list[#list + 1] = { position = prop.position, order = prop.position.z, prop = prop }
    end
    for id, unit in pairs(game.units) do
        local position = game:between_ticks(unit, game.before)
        local order = position.z + id * 1e-6 + (unit.flags.flies and 100 or 0)
        if unit.state ~= "dead" then list[#list + 1] = { position = position, order = order, unit = unit } end
    end
    table.sort(list, function(a, b) return a.order < b.order end)
    return list
end

---@param rgb integer
---@param position throng.Vec3
---@param radius number
---@param alpha number
local function ring(rgb, position, radius, alpha)
    paint.colour(rgb, alpha)
    graphics.setLineWidth(0.07)
    graphics.setLineStyle("rough")
    graphics.ellipse("line", position.x, position.z * paint.SLANT, radius, radius * paint.SLANT, 72)
end

---Shadows, and the rings that mark the hero, its target and an enemy tower's reach.
---@param game Game
---@param list Figure[]
local function draw_marks(game, list)
    local hero, target = game.units[game.hero], game:target()
    for _, figure in ipairs(list) do
        local unit, at = figure.unit, figure.position
        if unit then
            local size = unit.flags.flies and 0.22 or unit.kind == "tower" and 1.2 or 0.5
            paint.oval(paint.INK, at.x + 0.08, at.z * paint.SLANT, size, size / 2, unit.flags.flies and 0.1 or 0.2)
            if unit.id == hero.id then ring(paint.PAPER, at, 0.8, 0.9) end
            if target and unit.id == target.id then ring(paint.GOLD, at, unit.radius + 0.35, 1) end
            if unit.kind == "tower" and unit.team == "red" and unit.hp > 0 then
                local reach = game.world:unit_stats(unit.id).attack_range
                ring(paint.TEAMS.red.main, at, reach, math.min(0.6, (reach + 4 - math.abs(at.x - hero.position.x)) / 6))
            end
        end
    end
end

---@param unit throng.Unit
---@return number height
local function draw_unit(unit)
    local time = love.timer.getTime()
    local walks = unit.velocity.x ^ 2 + unit.velocity.z ^ 2 > 0.5
    if unit.flags.flies then
        graphics.rotate(math.atan2(unit.heading.z * paint.SLANT, unit.heading.x))
    elseif unit.kind ~= "tower" and unit.heading.x < -0.01 then
        graphics.scale(-1, 1)
    end
    local stride = walks and math.sin(time * 13 + unit.id) or 0
    return bodies[unit.kind](unit, { time = time, stride = stride, swing = sparks.swing(unit.id) })
end

---@param figure Figure
local function draw_health(figure)
    local unit = figure.unit
    if not unit or unit.hp <= 0 or (unit.hp == unit.max_hp and unit.kind ~= "hero") then return end
    local x, y = paint.project(figure.position)
    local width = unit.kind == "tower" and 2 or unit.kind == "hero" and 1.3 or 0.75
    x, y = x - width / 2, y - figure.height
    paint.box(paint.INK, x - 0.03, y - 0.03, width + 0.06, 0.17, 0.06, 0.75)
    paint.box(unit.team == "blue" and 0x8cc8ff or 0xff7a63, x, y, width * unit.hp / unit.max_hp, 0.11, 0.04)
end

---@param game Game
---@param props Prop[]
function figures.draw(game, props)
    local list = arrange(game, props)
    draw_marks(game, list)
    for _, figure in ipairs(list) do
        graphics.push()
        graphics.translate(paint.project(figure.position))
        if figure.unit then figure.height = draw_unit(figure.unit) else figure.prop.draw(figure.prop) end
        graphics.pop()
    end
    for _, figure in ipairs(list) do draw_health(figure) end
    for _, shot in pairs(game.shots) do
        local x, y = paint.project(game:between_ticks(shot, game.shots_before))
        local source = game.units[shot.source]
        local size = source and source.kind ~= "minion" and 0.2 or 0.09
        paint.oval(paint.TEAMS[shot.team].main, x, y - 0.4, size * 1.8, nil, 0.55)
        paint.oval(paint.PAPER, x, y - 0.4, size)
    end
end

return figures
