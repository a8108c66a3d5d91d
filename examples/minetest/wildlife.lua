-- Where and when creatures are born, and which are let go.
---@type minetest_mod.Mod
local mod = ...
local world = mod.world

---@class minetest_mod.Species
---@field kind throng.Kind
---@field type? string a wolf's is rolled
---@field group integer how many are born together
---@field most integer none is born where this many are within NEIGHBOURHOOD
---@field lift? number how far above the ground it is born
---@field in_the_dark? boolean

---@type table<string, minetest_mod.Species>
local SPECIES = {
    wolf = { kind = "wolf", group = 4, most = 3 },
    sheep = { kind = "boid", type = "sheep", group = 6, most = 7 },
    bird = { kind = "boid", type = "bird", group = 12, most = 13, lift = 6 },
    zombie = { kind = "monster", type = "zombie", group = 1, most = 4, in_the_dark = true },
    skeleton = { kind = "monster", type = "skeleton", group = 1, most = 2, in_the_dark = true },
}
for _, personality in ipairs({ "normal", "aggressive", "pacifist" }) do
    SPECIES[personality] = { kind = "wolf", type = personality, group = 1, most = 0 }
end
local TURNS = { "sheep", "bird", "wolf", "zombie", "skeleton" }
local NEIGHBOURHOOD = 80
local NEAREST, FARTHEST = 20, 40
-- Of the engine's 15 levels of light.
local DARK, SUNLIGHT = 5, 15

local wildlife = {}
local tick_rate = world:info().tick_rate

---@param name string
---@param position throng.Vec3 in the engine
---@param count? integer
---@return boolean is_known
function wildlife.spawn(name, position, count)
    local species = SPECIES[name]
    if not species then return false end
    count = count or species.group
    world:submit({
        verb = "spawn", kind = species.kind, type = species.type, count = count,
        position = vector.offset(mod.to_throng(position), 0, species.lift or 0, 0),
        spread = count > 1 and { 5, 0, 5 } or nil,
    })
    return true
end

---@param name string
---@param near throng.Vec3 a player's position
---@param dice table
local function try_a_birth(name, near, dice)
    local species, count = SPECIES[name], 0
    for _, unit in ipairs(world:units_in_radius(near, NEIGHBOURHOOD, species.kind)) do
        if not unit.owner and unit.type == (species.type or unit.type) then count = count + 1 end
    end
    if count >= species.most then return end

    local away = minetest.yaw_to_dir(math.rad(dice:next(0, 359))) * dice:next(NEAREST, FARTHEST)
    local column = vector.round(near + away)
    local grounds = species.in_the_dark and { "group:soil", "group:sand", "group:stone" } or { "group:soil" }
    local floors = minetest.find_nodes_in_area_under_air(column:offset(0, -16, 0), column:offset(0, 16, 0), grounds)
    if #floors == 0 then return end
    local feet = vector.offset(floors[dice:next(1, #floors)], 0, 0.5, 0)
    local is_dark = (minetest.get_node_light(feet:offset(0, 0.5, 0)) or 0) <= DARK
    local has_room = world:find_floor(mod.to_throng(feet)).found
    if has_room and is_dark == (species.in_the_dark or false) then wildlife.spawn(name, feet) end
end

---@param unit throng.Unit
local function look_after(unit)
    if unit.state ~= "asleep" then
        local head = vector.offset(mod.to_engine(unit.position), 0, 1.5, 0)
        if unit.kind == "monster" and minetest.get_node_light(head) == SUNLIGHT then
            world:submit({ verb = "damage", unit = unit.id, amount = 2000, damage_type = "true" })
        end
    elseif unit.kind == "monster" or unit.type == "bird" then
        world:submit({ verb = "remove", unit = unit.id })
    elseif unit.owner and world:wolf(unit.id).order == "follow" then
        -- A player who teleports can leave a pet asleep before the land at the other end has come.
        local owner = world:unit(unit.owner)
        if owner.state ~= "asleep" and vector.distance(owner.position, unit.position) > FARTHEST then
            world:submit({ verb = "place", unit = unit.id, to = owner.position })
        end
    end
end

---Call it before each tick. It acts once a second.
---@param online table[] the players
function wildlife.tend(online)
    local second = world:info().tick / tick_rate
    if second % 1 ~= 0 then return end
    for _, unit in ipairs(world:units()) do look_after(unit) end
    if #online == 0 then return end
    local dice = PcgRandom(second)
    try_a_birth(TURNS[second % #TURNS + 1], online[dice:next(1, #online)]:get_pos(), dice)
end

return wildlife
