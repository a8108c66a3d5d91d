-- Each player is a hero of the same name, whom the engine moves. The engine's health is the one that counts.
---@type minetest_mod.Mod
local mod = ...
local world = mod.world

-- Marks the commands that copy a player's health, so that their events are not copied back.
local COPIED = 1
-- A knockback of 1 becomes this speed, which the ground's friction spends in about that distance.
local KNOCKBACK_SPEED = 7

local players = {}

---@type table<string, boolean> true for a hero that is awake, and false for a saved one, which may be either
local awake = {}
for _, hero in ipairs(world:units("hero")) do awake[world:unit_name(hero.id)] = false end

---@param player table
---@param hero throng.Unit
local function copy(player, hero)
    local at, health = mod.to_throng(player:get_pos()), math.min(player:get_hp() * 1000, hero.max_hp)
    if hero.state == "dead" then
        if health > 0 then world:submit({ verb = "respawn", unit = hero.id, to = at }) end
        return
    end
    local heading = minetest.yaw_to_dir(player:get_look_horizontal())
    world:submit({ verb = "place", unit = hero.id, to = at, heading = heading })
    if health > hero.hp then
        world:submit({ verb = "heal", unit = hero.id, amount = health - hero.hp, tag = COPIED })
    elseif health < hero.hp then
        world:submit({ verb = "damage", unit = hero.id, amount = hero.hp - health, damage_type = "true", tag = COPIED })
    end
end

---@param online table[] the players
function players.send(online)
    local before = awake
    awake = {}
    for _, player in ipairs(online) do
        local name = player:get_player_name()
        local id = world:find_units(name)[1]
        if id then
            if not before[name] then world:submit({ verb = "wake", unit = id }) end
            copy(player, world:unit(id))
        else
            local at = mod.to_throng(player:get_pos())
            world:submit({ verb = "spawn", kind = "hero", type = "player", name = name, position = at })
        end
        awake[name], before[name] = true, nil
    end
    for name in pairs(before) do world:submit({ verb = "sleep", unit = name }) end
end

---@param event throng.Event
function players.react(event)
    if event.unit_kind ~= "hero" or event.command_tag == COPIED then return end
    local player = minetest.get_player_by_name(world:unit_name(event.unit))
    if not player then return end
    if event.type == "damage" then
        player:set_hp(player:get_hp() - math.floor(event.amount / 1000 + 0.5))
    elseif event.type == "heal" and player:get_hp() > 0 then
        player:set_hp(player:get_hp() + math.floor(event.amount / 1000 + 0.5))
    elseif event.type == "knockback" then
        player:add_velocity(vector.multiply(event.vector, KNOCKBACK_SPEED))
    end
end

return players
