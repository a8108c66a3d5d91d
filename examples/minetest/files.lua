-- The saved world and recordings, which lie in the Minetest world's folder.
---@type minetest_mod.Mod
local mod = ...

local SAVE = minetest.get_worldpath() .. "/throng.save"
local SECONDS_BETWEEN_SAVES = 30

local files = {}
local unsaved_seconds = 0
---@type { recorder: throng.Recorder, file: file*, path: string }?
local recording

---@param path string
---@return string?
local function read(path)
    local file = io.open(path, "rb")
    if not file then return nil end
    local bytes = file:read("*a")
    file:close()
    return bytes
end

---A file that cannot be used stops the server, which would otherwise save an empty world over everyone's pets.
---@return throng.World
function files.open_world()
    local World, saved, scenario = mod.throng.World, read(SAVE), mod.path .. "/scenario.json"
    local opened, world = pcall(function()
        if saved then return World.from_save(saved) end
        return World.new(read(scenario), { seed = tonumber(minetest.get_mapgen_setting("seed")) % 2 ^ 32 })
    end)
    if not opened then error(("%s: %s"):format(saved and SAVE or scenario, tostring(world)), 0) end
    return world
end

local function save()
    unsaved_seconds = 0
    if not minetest.safe_file_write(SAVE, mod.world:save()) then minetest.log("error", "Cannot write " .. SAVE) end
end

---Starts a recording, or ends the one under way.
---@return boolean done, string message
function files.toggle_recording()
    if recording then
        local path = recording.path
        recording.file:write(recording.recorder:finish())
        recording.recorder:close()
        local written, failure = recording.file:close()
        recording = nil
        return written == true, failure or ('Watch it with: throng view "%s" -o throng.html'):format(path)
    end
    local path = ("%s/throng-%d.replay"):format(minetest.get_worldpath(), mod.world:info().tick)
    local file, failure = io.open(path, "wb")
    if not file then return false, tostring(failure) end
    recording = { recorder = mod.throng.Recorder.new(mod.world), file = file, path = path }
    return true, "Recording. Say it again to stop."
end

---@param seconds number since the last call
function files.keep_up(seconds)
    if recording then recording.file:write(recording.recorder:read()) end
    unsaved_seconds = unsaved_seconds + seconds
    if unsaved_seconds >= SECONDS_BETWEEN_SAVES then save() end
end

minetest.register_on_shutdown(function()
    if recording then files.toggle_recording() end
    save()
end)

return files
