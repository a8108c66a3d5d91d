-- The view, the colours and a few brushes. Drawing is in metres, on ground that is seen at a slant.
local graphics = love.graphics

local paint = {}

---How much shorter a metre looks along z, and along y.
paint.SLANT, paint.RISE = 0.72, 0.7
local VIEW_HEIGHT = 19

paint.TEAMS = {
    blue = { main = 0x3f86e0, dark = 0x28539c, light = 0xb5dcff },
    red = { main = 0xe0523f, dark = 0x99302c, light = 0xffc9a8 },
}
paint.INK, paint.PAPER, paint.GOLD = 0x1d2433, 0xfffaf0, 0xffd45e

---@type table<integer, love.Font>
local fonts = {}

---@param x number
function paint.look_at(x)
    local width, height = graphics.getDimensions()
    graphics.translate(width / 2, height * 0.56)
    graphics.scale(height / VIEW_HEIGHT)
    graphics.translate(-x, 0)
end

---@param point throng.Vec3
---@return number x, number y
function paint.project(point)
    return point.x, point.z * paint.SLANT - point.y * paint.RISE
end

---@param rgb integer
---@param alpha? number
function paint.colour(rgb, alpha)
    graphics.setColor(math.floor(rgb / 65536) / 255, math.floor(rgb / 256) % 256 / 255, rgb % 256 / 255, alpha or 1)
end

---@param rgb integer
---@param x number
---@param y number
---@param across number
---@param down? number by default as much as across
---@param alpha? number
function paint.oval(rgb, x, y, across, down, alpha)
    paint.colour(rgb, alpha)
    graphics.ellipse("fill", x, y, across, down or across, across > 2 and 64 or 24)
end

---@param rgb integer
---@param ... number the corners of a convex shape
function paint.shape(rgb, ...)
    paint.colour(rgb)
    graphics.polygon("fill", ...)
end

---@param rgb integer
---@param x number
---@param y number
---@param width number
---@param height number
---@param corner? number
---@param alpha? number
function paint.box(rgb, x, y, width, height, corner, alpha)
    paint.colour(rgb, alpha)
    corner = math.min(corner or 0, width / 2)
    graphics.rectangle("fill", x, y, width, height, corner, corner, 6)
end

---@param rgb integer
---@param width number
---@param ... number
function paint.line(rgb, width, ...)
    paint.colour(rgb)
    graphics.setLineWidth(width)
    graphics.setLineStyle("rough")
    graphics.line(...)
end

---@param size integer
---@return love.Font
function paint.font(size)
    fonts[size] = fonts[size] or graphics.newFont(size)
    return fonts[size]
end

return paint
