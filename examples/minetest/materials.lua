-- Which of Throng's materials a node is, judged by its definition, so that other mods' nodes work too.

---How high a node stands in the middle of its column: 0 for a ladder or an open gate, which keep to the sides.
---@param definition table
---@return number
local function height_of(definition)
    local shape = definition.collision_box or definition.drawtype == "nodebox" and definition.node_box
    if not shape or shape.type == "regular" then return 1 end
    local boxes, height = shape.fixed or {}, 0
    for _, box in ipairs(type(boxes[1]) == "number" and { boxes } or boxes) do
        if box[1] <= 0 and box[4] >= 0 and box[3] <= 0 and box[6] >= 0 then height = math.max(height, box[5] + 0.5) end
    end
    return height
end

---@param name string
---@param param2 integer
---@return string
return function(name, param2)
    local definition = minetest.registered_nodes[name]
    if not definition then return "solid" end
    if definition.liquidtype ~= "none" then return definition.damage_per_second > 0 and "lava" or "water" end
    if not definition.walkable then return "air" end
    local groups, height = definition.groups, height_of(definition)
    -- A door is at the side of its node, whether it is shut or open.
    if groups.door and name:find("_[ab]$") then return "solid" end
    if height == 0 then return "air" end
    if groups.fence or groups.wall then return "fence" end
    if groups.pane or definition.drawtype:find("^glasslike") then return "glass" end
    local is_tipped = definition.paramtype2:find("facedir") and param2 % 32 >= 4
    return (is_tipped or height > 0.75) and "solid" or height > 0.25 and "slab" or "snow"
end
