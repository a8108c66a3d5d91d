-- What a player's clicks on a creature do. Each function is a callback of its entity.
---@type minetest_mod.Mod
local mod = ...
local world = mod.world

local handling = {}

---@param object? table
---@return integer? id
local function hero_of(object)
    return object and object:is_player() and world:find_units(object:get_player_name())[1] or nil
end

---@param figure minetest_mod.Figure
---@param puncher? table
---@param tool? table its capabilities
---@param direction? throng.Vec3
---@param damage number
---@return true is_handled so the engine does no damage of its own
function handling.on_punch(figure, puncher, _, tool, direction, damage)
    if tool and damage > 0 then
        world:submit({ verb = "damage", unit = figure.unit.id, amount = damage * 1000, source = hero_of(puncher) })
        if direction then world:submit({ verb = "knockback", unit = figure.unit.id, by = direction }) end
    end
    return true
end

---TNT calls this. Left to itself, it would set the entity drifting away from its unit.
---@param figure minetest_mod.Figure
---@param damage number
---@return false does_damage, false does_knockback, string[] drops
function handling.on_blast(figure, damage)
    world:submit({ verb = "damage", unit = figure.unit.id, amount = math.floor(damage * 1000) })
    return false, false, {}
end

---@param player table
local function use_up_item(player)
    if minetest.is_creative_enabled(player:get_player_name()) then return end
    local stack = player:get_wielded_item()
    stack:take_item()
    player:set_wielded_item(stack)
end

local FOODS = {}
for _, treat in ipairs(minetest.parse_json(world:rules():json()).tables.wolf_life.treats) do FOODS[treat] = true end

---@param figure minetest_mod.Figure
---@param player table
function handling.on_rightclick(figure, player)
    local wolf, hero, item = figure.unit, hero_of(player), player:get_wielded_item():get_name()
    if wolf.kind ~= "wolf" or not hero then return end
    if not wolf.owner and item == "throng:bone" then
        world:submit({ verb = "tame", unit = wolf.id, owner = hero })
        use_up_item(player)
    elseif wolf.owner and FOODS[item] then
        world:submit({ verb = "feed", unit = wolf.id, item = item })
        use_up_item(player)
    elseif wolf.owner == hero then
        local toggled = world:wolf(wolf.id).order == "follow" and "sit" or "follow"
        world:submit({ verb = player:get_player_control().sneak and "guard" or toggled, unit = wolf.id })
    end
end

return handling
