-- Loads Throng and the mod's parts, and runs the game loop.
local path = minetest.get_modpath("throng")
local trusted = minetest.request_insecure_environment()
if not trusted then error("Add throng to secure.trusted_mods in minetest.conf, so that it may load its library.", 0) end

---What the parts share. It must stay out of the globals, since the binding would give any mod the FFI.
---@class minetest_mod.Mod
---@field world throng.World
local mod = { path = path, throng = dofile(path .. "/lib/throng/sandbox.lua")(trusted, path .. "/lib") }

---The engine centres a node on its coordinates, where Throng has the node's lowest corner.
---@param position throng.Vec3
---@return throng.Vec3
function mod.to_throng(position) return vector.add(position, 0.5) end

---@param position throng.Vec3
---@return throng.Vec3
function mod.to_engine(position) return vector.subtract(position, 0.5) end

---@param name string
---@return any
function mod.part(name) return assert(loadfile(path .. "/" .. name .. ".lua"))(mod) end

local files = mod.part("files")
local world = files.open_world()
mod.world = world
local land, players, wildlife = mod.part("land"), mod.part("players"), mod.part("wildlife")
local figures = mod.part("figures")
mod.part("items")
mod.part("chat")(files, wildlife)

local clock = mod.throng.FrameClock.new(world:info().tick_rate)

minetest.register_globalstep(function(seconds)
    local ticks = clock:advance(seconds)
    if ticks == 0 then return end
    local online = minetest.get_connected_players()
    land.send(online)
    for _ = 1, ticks do
        players.send(online)
        wildlife.tend(online)
        world:step()
        for _, event in ipairs((world:poll_events())) do
            players.react(event)
            figures.react(event)
        end
    end
    figures.show(online)
    files.keep_up(seconds)
end)
