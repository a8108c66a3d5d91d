-- The land as the engine has it. This shares nothing with the mod's materials or with Throng's paths.
local nodes = {}

local function definition(position) return minetest.registered_nodes[minetest.get_node(position).name] end

function nodes.is_water(position) return definition(position).liquidtype ~= "none" end

-- How much of its node the thing at a position fills, from the bottom.
function nodes.filled(position)
    local node = definition(position)
    if not node.walkable or node.name == "doors:hidden" or node.name:find("^doors:door_wood_[cd]") then return 0 end
    return node.groups.slab and 0.5 or node.name == "default:snow" and 0.125 or 1
end

local function is_filled(position)
    return position.y - (math.floor(position.y + 0.5) - 0.5) < nodes.filled(position)
end

-- The engine rounds an entity's position, so a point on the face between two nodes is judged on both sides of it.
local function count_sides(position, test)
    local count = 0
    for _, side in ipairs({ { 1, 1 }, { 1, -1 }, { -1, 1 }, { -1, -1 } }) do
        if test(vector.offset(position, side[1] / 1000, 0, side[2] / 1000)) then count = count + 1 end
    end
    return count
end

function nodes.is_inside(position) return is_filled(position) and count_sides(position, is_filled) == 4 end

function nodes.holds_up(feet)
    local under = vector.offset(feet, 0, -0.05, 0)
    return count_sides(under, is_filled) > 0 or count_sides(under, nodes.is_water) > 0
end

-- The lowest open node under the sky.
function nodes.surface(x, z)
    local at = vector.new(x, 47, z)
    while nodes.filled(at:offset(0, -1, 0)) == 0 and not nodes.is_water(at:offset(0, -1, 0)) do at.y = at.y - 1 end
    return at
end

local function is_open(at, y)
    return nodes.filled(at:offset(0, y, 0)) == 0 and not nodes.is_water(at:offset(0, y, 0))
end

local function can_stand(at, swims)
    local under = at:offset(0, -1, 0)
    return is_open(at, 0) and is_open(at, 1) and (nodes.filled(under) > 0 or swims and nodes.is_water(under))
end

local SIDES = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 }, { 1, 1 }, { 1, -1 }, { -1, 1 }, { -1, -1 } }

local function can_step(at, x, y, z, swims)
    if not can_stand(at:offset(x, y, z), swims) then return false end
    if x * z ~= 0 then
        return y == 0 and can_stand(at:offset(x, 0, 0), swims) and can_stand(at:offset(0, 0, z), swims)
    end
    return y == 0 or is_open(y > 0 and at or at:offset(x, y, z), 2)
end

-- The nodes that a player's feet pass through, by a search in breadth from the goal.
function nodes.route(from, to, swims)
    local hash = minetest.hash_node_position
    local queue, next_of = { to }, { [hash(to)] = to }
    for _, at in ipairs(queue) do
        if next_of[hash(from)] then break end
        for _, side in ipairs(SIDES) do
            for y = -1, 1 do
                local beside = at:offset(side[1], y, side[2])
                if not next_of[hash(beside)] and can_step(at, side[1], y, side[2], swims) then
                    queue[#queue + 1], next_of[hash(beside)] = beside, at
                end
            end
        end
    end
    assert(next_of[hash(from)], ("no way from %s to %s"):format(from, to))
    local route = { from }
    while route[#route] ~= to do route[#route + 1] = next_of[hash(route[#route])] end
    return route
end

function nodes.fill(from, to, name, param2)
    for x = from.x, to.x do
        for y = from.y, to.y do
            for z = from.z, to.z do minetest.set_node(vector.new(x, y, z), { name = name, param2 = param2 }) end
        end
    end
end

function nodes.generate(from, to)
    local is_done = false
    minetest.emerge_area(from, to, function(_, _, left) is_done = left == 0 end)
    repeat coroutine.yield() until is_done
end

return nodes
