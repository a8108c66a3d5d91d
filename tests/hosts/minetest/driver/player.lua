-- Ann, who stands in for a player, since a server with no client has none. She has the methods that the mod calls.
local driver = ...
local nodes = driver.nodes

local WALKING_SPEED, SWIMMING_SPEED, GRAVITY = 4, 2, 19.62
local ACTIVE_RANGE = tonumber(minetest.settings:get("active_block_range"))

local player = { online = false, hp = 20, look = vector.new(0, 0, 1), hand = ItemStack(), keys = {}, pushes = 0 }

function player.is_player() return true end
function player.get_player_name() return "ann" end
function player.get_pos() return vector.copy(player.feet) end
function player.get_look_horizontal() return minetest.dir_to_yaw(player.look) end
function player.get_hp() return player.hp end
function player.set_hp(_, hp) player.hp = math.max(0, math.min(hp, 20)) end
function player.add_velocity() player.pushes = player.pushes + 1 end
function player.get_wielded_item() return ItemStack(player.hand) end
function player.set_wielded_item(_, stack) player.hand = stack end
function player.get_player_control() return player.keys end

-- Only the mod sees her: the game's other mods would want more of a player.
local function is_the_mod_asking() return debug.getinfo(3, "S").source:find("/throng/") ~= nil end
function minetest.get_connected_players() return player.online and is_the_mod_asking() and { player } or {} end
function minetest.get_player_by_name(name) return player.online and name == "ann" and player or nil end

local held, centre = {}, nil

-- Does for her what the engine does for a player.
function player.keep_land_active()
    local now = player.online and vector.floor(vector.round(player.feet) / 16) or nil
    if now == centre then return end
    local before = held
    held, centre = {}, now
    for x = -ACTIVE_RANGE, now and ACTIVE_RANGE or -math.huge do
        for y = -ACTIVE_RANGE, ACTIVE_RANGE do
            for z = -ACTIVE_RANGE, ACTIVE_RANGE do
                if x * x + y * y + z * z <= ACTIVE_RANGE ^ 2 then
                    local corner = now:offset(x, y, z) * 16
                    local hash = minetest.hash_node_position(corner)
                    if not before[hash] then assert(minetest.forceload_block(corner, true)) end
                    held[hash], before[hash] = corner, nil
                end
            end
        end
    end
    for _, corner in pairs(before) do minetest.forceload_free_block(corner, true) end
    driver.wait_for(function()
        for _, corner in pairs(held) do
            if not minetest.compare_block_status(corner, "active") then return false end
        end
        for _, corner in pairs(before) do
            if minetest.compare_block_status(corner, "active") then return false end
        end
        return true
    end)
end

local function feet_in(node)
    local under = node:offset(0, -1, 0)
    return under:offset(0, nodes.is_water(under) and -0.3 or nodes.filled(under) - 0.5, 0)
end

function player.appear_in(node)
    player.node, player.feet, player.online = node, feet_in(node), true
end

-- She jumps up a step and drops down one, as a player does.
function player.walk_to(goal, swims)
    local route, along = nodes.route(player.node, goal, swims), 0
    for index = 2, #route do
        local from, to = feet_in(route[index - 1]), feet_in(route[index])
        local flat = vector.new(to.x - from.x, 0, to.z - from.z)
        local speed = nodes.is_water(to) and SWIMMING_SPEED or WALKING_SPEED
        player.look = flat:normalize()
        while along < flat:length() do
            local share = along / flat:length()
            local jump, drop = math.min(share * 4, 2.2 - share * 1.2, 1.25), math.max(0, share * 2 - 1) ^ 2
            player.feet = (from + flat * share):offset(0, (to.y - from.y) * (to.y > from.y and jump or drop), 0)
            driver.tick()
            along = along + speed * driver.TICK
        end
        along = along - flat:length()
    end
    player.appear_in(goal)
end

-- Digs the nodes that are under her, and falls after them.
function player.dig_down(depth)
    local bottom = player.node:offset(0, -depth, 0)
    for y = 1, depth do
        for x = -1, 1 do
            for z = -1, 1 do minetest.dig_node(player.node:offset(x, -y, z)) end
        end
    end
    local speed = 0
    while player.feet.y > feet_in(bottom).y do
        driver.tick()
        speed = speed + GRAVITY * driver.TICK
        player.feet.y = player.feet.y - speed * driver.TICK
    end
    player.appear_in(bottom)
end

function player.right_click(figure, item, keys)
    player.hand, player.keys = ItemStack(item), keys or {}
    figure:on_rightclick(player)
    driver.tick()
end

function player.strike(figure, damage)
    figure:on_punch(player, 1, {}, vector.direction(player.feet, driver.feet(figure)), damage)
end

return player
