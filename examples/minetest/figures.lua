-- An entity for each creature near a player. It only shows the unit: it has no physics, and the engine never saves it.
---@type minetest_mod.Mod
local mod = ...
local world, models, handling = mod.world, mod.part("models"), mod.part("handling")

---@class minetest_mod.Figure
---@field object table
---@field unit throng.Unit as it was last shown
---@field item? string the node that it is drawn as
---@field caption? string

local SIGHT = 64
local DROPS = { sheep = { "throng:mutton 2", "wool:white" }, skeleton = { "throng:bone 2" } }
local SPARKS = { tame = "heart.png", feed = "heart.png", teleport = "bubble.png", death = "default_item_smoke.png" }
local ORDERS = { follow = "following", sit = "sitting", guard = "on guard" }
local ARROW_SPEED = world:rules():type_stats("skeleton").projectile_speed

local figures = {}
---@type table<integer, minetest_mod.Figure>
local shown = {}

minetest.register_entity("throng:figure", {
    initial_properties = { visual = "item", static_save = false, damage_texture_modifier = "" },
    on_punch = handling.on_punch,
    on_blast = handling.on_blast,
    on_rightclick = handling.on_rightclick,
})

---@param unit throng.Unit
---@return string
local function caption_of(unit)
    local health = ("%d/%d"):format(math.ceil(unit.hp / 1000), unit.max_hp / 1000)
    if unit.kind ~= "wolf" then return ("%s, %s"):format(unit.type, health) end
    if not unit.owner then return ("wild %s wolf, %s"):format(unit.type, health) end
    local order = ORDERS[world:wolf(unit.id).order]
    return ("%s's %s wolf, %s, %s"):format(world:unit_name(unit.owner), unit.type, order, health)
end

---@param unit throng.Unit
---@param tick integer
---@return minetest_mod.Figure?
local function show(unit, tick)
    local look = models.look_of(unit, tick)
    local at, figure = vector.offset(mod.to_engine(unit.position), 0, look.lift, 0), shown[unit.id]
    if not (figure and figure.object:get_pos()) then
        local object = minetest.add_entity(at, "throng:figure")
        if not object then return nil end
        figure = object:get_luaentity()
    end
    if unit.flags.jumped then figure.object:set_pos(at) else figure.object:move_to(at, true) end
    figure.object:set_yaw(minetest.dir_to_yaw(unit.heading))
    local caption = caption_of(unit)
    if look.item ~= figure.item or caption ~= figure.caption then
        figure.object:set_properties({
            wield_item = look.item, visual_size = look.visual_size, selectionbox = look.box, infotext = caption,
        })
    end
    figure.unit, figure.item, figure.caption = unit, look.item, caption
    return figure
end

---@param online table[] the players
function figures.show(online)
    local now, tick = {}, world:info().tick
    for _, player in ipairs(online) do
        for _, unit in ipairs(world:units_in_radius(mod.to_throng(player:get_pos()), SIGHT)) do
            if unit.kind ~= "hero" and unit.state ~= "asleep" then now[unit.id] = now[unit.id] or show(unit, tick) end
        end
    end
    for id, figure in pairs(shown) do
        if not now[id] then figure.object:remove() end
    end
    shown = now
end

---@param at throng.Vec3
---@param texture string
local function sparkle(at, texture)
    minetest.add_particlespawner({
        amount = 6, time = 0.3, texture = texture, minsize = 2, maxsize = 3, minexptime = 0.5, maxexptime = 1,
        minpos = vector.offset(at, -0.4, 0.3, -0.4), maxpos = vector.offset(at, 0.4, 1, 0.4),
        minvel = vector.new(0, 0.5, 0), maxvel = vector.new(0, 1, 0),
    })
end

---@param from throng.Vec3
---@param to throng.Vec3
local function shoot(from, to)
    minetest.add_particle({
        texture = "default_stick.png", size = 4, pos = vector.offset(from, 0, 1.4, 0),
        velocity = vector.direction(from, to) * ARROW_SPEED, expirationtime = vector.distance(from, to) / ARROW_SPEED,
    })
end

---@param event throng.Event
function figures.react(event)
    if not shown[event.unit] then return end
    local at = mod.to_engine(event.position)
    if SPARKS[event.type] then sparkle(at, SPARKS[event.type]) end
    if event.type == "damage" then
        sparkle(at, "default_item_smoke.png^[colorize:#c01818:200")
    elseif event.type == "attack" and event.unit_type == "skeleton" then
        local found, target = pcall(world.unit, world, event.other)
        if found then shoot(at, mod.to_engine(target.position)) end
    elseif event.type == "gift" then
        minetest.add_item(at, event.detail)
    elseif event.type == "death" then
        for _, item in ipairs(DROPS[event.unit_type] or {}) do minetest.add_item(vector.offset(at, 0, 0.5, 0), item) end
        shown[event.unit].object:remove()
    end
end

return figures
