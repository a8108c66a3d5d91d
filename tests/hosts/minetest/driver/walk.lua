-- Ann's walk, with her pets behind her. The hills, the cave and the lake are the engine's own.
local driver = ...
local nodes, player, judge = driver.nodes, driver.player, driver.judge
local at = vector.new

local function each_pet(check)
    for _, id in ipairs(judge.pets) do check(driver.feet(driver.figure(id))) end
end

local function on_foot(name, walk)
    assert(judge.leg(name, walk).teleports == 0, "pets should need no teleport " .. name)
end

local function is_underground(feet) return nodes.surface(math.round(feet.x), math.round(feet.z)).y > feet.y + 4 end

-- Two storeys, with a door to the east, and stairs along the north wall. It returns the door and a place upstairs.
local function build_house(corner)
    local function fill(x1, y1, z1, x2, y2, z2, ...)
        nodes.fill(corner:offset(x1, y1, z1), corner:offset(x2, y2, z2), ...)
    end
    fill(-1, -4, -1, 11, -1, 9, "default:cobble")
    fill(-1, 0, -1, 11, 9, 9, "air")
    fill(0, 0, 0, 9, 7, 8, "default:wood")
    fill(1, 0, 1, 8, 2, 7, "air")
    fill(1, 4, 1, 8, 6, 7, "air")
    fill(9, 5, 2, 9, 5, 6, "default:glass")
    fill(4, 3, 7, 7, 3, 7, "air")
    for step = 0, 3 do fill(6 - step, step, 7, 6 - step, step, 7, "stairs:stair_wood", 3) end
    fill(9, 0, 2, 9, 0, 2, "doors:door_wood_a", 3)
    fill(9, 1, 2, 9, 1, 2, "doors:hidden", 3)
    return corner:offset(9, 0, 2), corner:offset(7, 4, 2)
end

-- One plank wide, with no rail, from bank to bank.
local function build_bridge(z)
    for x = -104, -50 do
        local pointed = { type = "node", under = at(x, 3, z), above = at(x, 3, z) }
        if nodes.surface(x, z).y <= 3 then minetest.item_place_node(ItemStack("default:wood"), nil, pointed) end
    end
end

local door, upstairs = build_house(nodes.surface(-48, -30))
build_bridge(8)

on_foot("over the hills", function()
    local low = player.node.y
    player.walk_to(nodes.surface(38, 0))
    assert(player.node.y >= low + 10, "the hill is 10 high")
    player.walk_to(nodes.surface(55, 24))
end)

on_foot("into a cave", function() player.walk_to(at(29, 5, 11)) end)
assert(is_underground(player.feet) and minetest.get_node_light(player.node) == 0, "the cave is dark")
each_pet(function(feet) assert(is_underground(feet), "a pet is in the cave") end)

on_foot("out of the cave", function() player.walk_to(door:offset(1, 0, 0)) end)

on_foot("upstairs", function()
    doors.door_toggle(door)
    player.walk_to(upstairs)
    driver.pass(3)
end)
each_pet(function(feet) assert(feet.y > player.feet.y - 1.01, "a pet is upstairs, or on the top step") end)

on_foot("over a bridge", function()
    player.walk_to(nodes.surface(-56, 8))
    player.walk_to(at(-80, 4, 8))
    driver.pass(3)
    assert(nodes.is_water(at(-80, 1, 8)), "the bridge is over the lake")
    each_pet(function(feet) assert(math.abs(feet.y - player.feet.y) < 0.01, "a pet is on the bridge") end)
    player.walk_to(nodes.surface(-100, 8))
end)

on_foot("through water", function()
    player.walk_to(nodes.surface(-78, -6), true)
    driver.pass(3)
    each_pet(function(feet) assert(nodes.is_water(feet), "a pet swims") end)
    player.walk_to(nodes.surface(-54, -8), true)
end)

local function dig_into(node, height)
    for y = 0, height - 1 do minetest.dig_node(node:offset(0, y, 0)) end
    player.walk_to(node)
end

on_foot("into a pit just dug", function()
    player.walk_to(nodes.surface(-30, -40))
    driver.pass(2)
    player.dig_down(3)
    for _ = 1, 8 do dig_into(player.node:offset(1, 0, 0), 2) end
end)
each_pet(function(feet) assert(math.abs(feet.y - player.feet.y) < 0.01, "a pet is in the pit") end)

on_foot("up steps just dug", function()
    while nodes.surface(player.node.x + 1, player.node.z).y > player.node.y + 1 do
        minetest.dig_node(player.node:offset(0, 2, 0))
        dig_into(player.node:offset(1, 1, 0), 2)
    end
    player.walk_to(nodes.surface(-10, -34))
end)
