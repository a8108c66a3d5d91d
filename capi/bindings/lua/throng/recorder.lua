local ffi = require("ffi")
local C = require("throng.library")
local Handle = require("throng.handle")
local World = require("throng.world")
local call = require("throng.call")
local read = require("throng.generated.read")
local values = require("throng.values")

---@class throng.RecorderOptions
---@field host_confirms? boolean for rollback: a tick is recorded once you `confirm` it
---@field block_ticks? integer how many ticks come out at a time; by default a second's
---@field keyframe_ticks? integer between keyframes: fewer make seeks quicker and files larger

---Turns a world's ticks, from now on, into the bytes of a recording.
---@class throng.Recorder: throng.Handle
local Recorder = Handle.extend(Handle, "recorder")

local KEYS = { host_confirms = true, block_ticks = true, keyframe_ticks = true }
local CHUNK_SIZE = 16384

local new_pointer = call.scalar("throng_recorder*")
local get_info = call.record("throng_recorder_info", read.recorder_info)
local chunk, length = call.new("char[?]", CHUNK_SIZE), call.new("size_t[1]")

---@param world throng.World
---@param options? throng.RecorderOptions
---@return throng.Recorder
function Recorder.new(world, options)
    options = values.with_keys(options or {}, KEYS, "options")
    local def = call.new("throng_recorder_def")
    def.flags = options.host_confirms and C.THRONG_RECORDER_HOST_CONFIRMS or 0
    def.block_ticks = values.uint32(options.block_ticks or 0, "block_ticks")
    def.keyframe_ticks = values.uint32(options.keyframe_ticks or 0, "keyframe_ticks")
    local pointer = new_pointer(function(...)
        return C.throng_recorder_create(Handle.pointer_of(World, world), def, ffi.sizeof(def), ...)
    end)
    return Handle.adopt(Recorder, pointer, C.throng_recorder_destroy)
end

---Promises that the world will not be restored to before this tick.
---@param tick integer
function Recorder:confirm(tick)
    call.check(C.throng_recorder_confirm(self:pointer(), values.int64(tick, "tick"), call.error))
end

---Takes the bytes that are ready, to append to those before. There may be none.
---@return string
function Recorder:read()
    local chunks = {}
    repeat
        call.check(C.throng_recorder_read(self:pointer(), chunk, CHUNK_SIZE, length, call.error))
        chunks[#chunks + 1] = ffi.string(chunk, length[0])
    until length[0] == 0
    return table.concat(chunks)
end

---Makes every confirmed tick ready to read.
function Recorder:flush()
    call.check(C.throng_recorder_flush(self:pointer(), call.error))
end

---Ends the recording, and takes the last bytes: the whole file, if you have read none.
---@return string
function Recorder:finish()
    call.check(C.throng_recorder_finish(self:pointer(), call.error))
    return self:read()
end

---@return throng.RecorderInfo
function Recorder:info()
    return get_info(function(...) return C.throng_recorder_get_info(self:pointer(), ...) end)
end

return Recorder
