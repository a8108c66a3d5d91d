local C = require("throng.library")
local Handle = require("throng.handle")
local View = require("throng.queries")
local call = require("throng.call")
local def_of = require("throng.options")
local read = require("throng.generated.read")
local values = require("throng.values")

---A recording or a saved world, checked and standing at its first tick.
---@class throng.Replay: throng.Handle
---@field world throng.WorldView shows the replay's tick, and is closed with it
local Replay = Handle.extend(Handle, "replay")

local new_pointer = call.scalar("throng_replay*")
local get_world = call.scalar("throng_world*")
local get_info = call.record("throng_replay_info", read.replay_info)
local done = call.new("int64_t[1]")

---@param bytes string
---@param options? throng.WorldOptions
---@return throng.Replay
function Replay.new(bytes, options)
    values.text(bytes, "bytes")
    local def, size = def_of(options)
    local pointer = new_pointer(function(...) return C.throng_replay_create(bytes, #bytes, def, size, ...) end)
    local replay = Handle.adopt(Replay, pointer, C.throng_replay_destroy)
    replay.world = Handle.adopt(View, get_world(function(...) return C.throng_replay_get_world(pointer, ...) end))
    -- So that the collector cannot take the replay from under its world.
    replay.world._replay = replay
    return replay
end

function Replay:close()
    self.world:close()
    Handle.close(self)
end

---Plays and verifies. It raises "mismatch" after a tick that does not come out as it was recorded.
---@param ticks? integer by default 1
---@return integer done, boolean finished
function Replay:step(ticks)
    ticks = values.int64(ticks or 1, "ticks")
    local finished = call.check(C.throng_replay_step(self:pointer(), ticks, done, call.error))
    return values.exact(done[0]), finished
end

---Goes forwards or backwards to any of its ticks.
---@param tick integer
function Replay:seek(tick)
    call.check(C.throng_replay_seek(self:pointer(), values.int64(tick, "tick"), call.error))
end

-- Compiled code may not call C that calls back into Lua, as `profile` does.
jit.off(Replay.step)
jit.off(Replay.seek)

---The commands of any tick after its first, in the order that they apply, each as `submit_json` takes it.
---@param tick integer
---@return string[]
function Replay:commands_json(tick)
    return call.lines(function(...)
        return C.throng_replay_get_commands(self:pointer(), values.int64(tick, "tick"), ...)
    end)
end

---@return throng.ReplayInfo
function Replay:info()
    local pointer, rules = self:pointer(), self.world:rules()
    local info = get_info(function(...) return C.throng_replay_get_info(pointer, ...) end, rules)
    rules:close()
    return info
end

return Replay
