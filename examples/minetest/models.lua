-- The creatures' shapes. Each pose is a node made of coloured boxes, so the mod needs no meshes or pictures.

---From the lowest x, y and z to the highest, in sixteenths, and a colour. A model faces +z, and x is from its middle.
---A box that lies to one side of the middle is mirrored. One with a `stride` or a `flap` moves so far in a step.
---@alias minetest_mod.Box { [integer]: integer|string, stride?: integer, flap?: integer }

---@class minetest_mod.Look
---@field item string
---@field lift number from its feet to the entity's position
---@field visual_size throng.Vec3
---@field box number[] what a player can point at

local BLACK, WHITE, RED = "#1c1a1a", "#efece4", "#c8202a"

---@param coat string
---@param eyes string
---@param collar string
---@return minetest_mod.Box[] standing, minetest_mod.Box[] sitting
local function wolf(coat, eyes, collar)
    return {
        { -2, 4, -6, 2, 8, 0, coat }, { -3, 4, -1, 3, 9, 2, coat }, { -3, 4, 2, 3, 9, 3, collar },
        { -2, 5, 3, 2, 10, 6, coat }, { 1, 10, 3, 2, 11, 5, coat }, { 1, 8, 5, 2, 9, 6, eyes },
        { -1, 5, 6, 1, 7, 8, WHITE }, { -1, 6, 7, 1, 7, 8, BLACK }, { -1, 6, -8, 1, 8, -6, coat },
        { 1, 0, 0, 2, 4, 2, coat, stride = 1 }, { 1, 0, -6, 2, 4, -4, coat, stride = -1 },
    }, {
        { -2, 0, -5, 2, 5, 0, coat }, { -3, 3, -2, 3, 8, 2, coat }, { -3, 8, -1, 3, 9, 3, collar },
        { -2, 9, 0, 2, 13, 4, coat }, { 1, 13, 0, 2, 14, 2, coat }, { 1, 11, 3, 2, 12, 4, eyes },
        { -1, 9, 4, 1, 11, 6, WHITE }, { -1, 10, 5, 1, 11, 6, BLACK }, { -1, 0, -8, 1, 1, -5, coat },
        { 1, 0, 1, 2, 4, 3, coat }, { 2, 0, -4, 3, 2, 0, coat },
    }
end

---@param skin string
---@param shirt string
---@param trousers string
---@return minetest_mod.Box[]
local function person(skin, shirt, trousers)
    return {
        { 0, 0, -1, 2, 6, 1, trousers, stride = 1 }, { -2, 6, -1, 2, 12, 1, shirt }, { 2, 10, -1, 3, 12, 5, skin },
        { -2, 12, -2, 2, 16, 2, skin }, { 1, 14, 1, 2, 15, 2, BLACK }, { -1, 12, 1, 1, 13, 2, BLACK },
    }
end

-- `size` is how long 16 sixteenths are in the game.
---@type table<string, { size: number, [integer]: minetest_mod.Box[] }>
local MODELS = {
    sheep = { size = 1.4, {
        { -4, 4, -7, 4, 11, 4, WHITE }, { -2, 7, 4, 2, 12, 8, "#8a7566" }, { -3, 11, 3, 3, 13, 7, WHITE },
        { 1, 9, 7, 2, 10, 8, BLACK },
        { 1, 0, 1, 3, 4, 3, "#8a7566", stride = 1 }, { 1, 0, -6, 3, 4, -4, "#8a7566", stride = -1 },
    } },
    bird = { size = 0.7, {
        { -1, 2, -3, 1, 5, 4, "#34465e" }, { -1, 2, 0, 1, 3, 4, "#d9763a" }, { -1, 3, 4, 1, 4, 6, "#e8b83a" },
        { -2, 4, -7, 2, 5, -3, "#34465e" }, { 1, 4, -2, 4, 5, 2, "#34465e", flap = 1 },
        { 4, 4, -2, 8, 5, 1, "#22303f", flap = 2 },
    } },
    zombie = { size = 1.8, person("#5f8f4e", "#2f7f86", "#3b3a6b") },
    skeleton = { size = 1.8, person("#dcd8c8", "#8d897e", "#c4c0b0") },
}
for personality, colours in pairs({
    normal = { "#a3a3a8", BLACK }, aggressive = { "#46403f", "#f0a020" }, pacifist = { "#d6b47c", BLACK },
}) do
    MODELS[personality] = { size = 1.25, wolf(colours[1], colours[2], colours[1]) }
    MODELS[personality .. "_tamed"] = { size = 1.25, wolf(colours[1], colours[2], RED) }
end

---Both halves of a model, in the node's own coordinates from 0 to 16.
---@param boxes minetest_mod.Box[]
---@param step integer -1, 0 or 1
---@return table[]
local function posed(boxes, step)
    local all = {}
    for _, box in ipairs(boxes) do
        for _, side in ipairs(box[1] >= 0 and { 1, -1 } or { 1 }) do
            local x1, x2 = 8 + box[1] * side, 8 + box[4] * side
            local up, on = (box.flap or 0) * step, 8 + (box.stride or 0) * step * side
            all[#all + 1] =
                { math.min(x1, x2), box[2] + up, box[3] + on, math.max(x1, x2), box[5] + up, box[6] + on, box[7] }
        end
    end
    return all
end

-- For each of a node's tiles, the axes that point right, down and at the viewer: x is 1, and -x is -1.
local VIEWS = { { 1, -3, 2 }, { 1, 3, -2 }, { 3, -2, 1 }, { -3, -2, -1 }, { -1, -2, 3 }, { 1, -2, -3 } }

---@param box table
---@param axis integer
---@return integer from, integer to
local function span(box, axis)
    if axis > 0 then return box[axis], box[axis + 3] end
    return 16 - box[3 - axis], 16 - box[-axis]
end

---A picture of the boxes from one side, which the engine projects back onto them.
---@param boxes table[]
---@param view integer[]
---@return string texture
local function tile(boxes, view)
    local pixels, depths = {}, {}
    for pixel = 1, 256 do pixels[pixel], depths[pixel] = boxes[1][7], 0 end
    for _, box in ipairs(boxes) do
        local left, right = span(box, view[1])
        local top, bottom = span(box, view[2])
        local _, depth = span(box, view[3])
        for row = top, bottom - 1 do
            for pixel = row * 16 + left + 1, row * 16 + right do
                if depth >= depths[pixel] then pixels[pixel], depths[pixel] = box[7], depth end
            end
        end
    end
    return "[png:" .. minetest.encode_base64(minetest.encode_png(16, 16, pixels))
end

---@type table<string, minetest_mod.Look>
local looks = {}

---@param name string
---@param size number
---@param boxes table[]
local function register(name, size, boxes)
    local tiles, shape, top = {}, {}, 0
    for index, view in ipairs(VIEWS) do tiles[index] = tile(boxes, view) end
    for index, box in ipairs(boxes) do
        shape[index], top = {}, math.max(top, box[5] / 16 - 0.5)
        for part = 1, 6 do shape[index][part] = box[part] / 16 - 0.5 end
    end
    minetest.register_node("throng:" .. name, {
        drawtype = "nodebox", node_box = { type = "fixed", fixed = shape }, tiles = tiles, paramtype = "light",
        groups = { not_in_creative_inventory = 1 },
    })
    looks[name] = {
        item = "throng:" .. name, lift = size / 2, box = { -0.4, -size / 2, -0.4, 0.4, size * top, 0.4 },
        -- The engine draws an item half as large again as a node.
        visual_size = vector.new(size, size, size) / 1.5,
    }
end

for name, model in pairs(MODELS) do
    for pose, step in pairs({ still = 0, left = -1, right = 1 }) do
        register(name .. "_" .. pose, model.size, posed(model[1], step))
    end
    if model[2] then register(name .. "_sitting", model.size, posed(model[2], 0)) end
end

local models = {}
local TICKS_PER_STEP = 4

---@param unit throng.Unit
---@param tick integer
---@return minetest_mod.Look
function models.look_of(unit, tick)
    local pose = unit.state == "sit" and "sitting" or "still"
    if unit.flags.flies or vector.length(unit.velocity) > 0.3 then
        pose = math.floor((tick + unit.id) / TICKS_PER_STEP) % 2 == 0 and "left" or "right"
    end
    return looks[unit.type .. (unit.owner and "_tamed_" or "_") .. pose]
end

return models
