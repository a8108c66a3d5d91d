local C = require("throng.library")
local call = require("throng.call")
local values = require("throng.values")

---Turns frame times into ticks.
---@class throng.FrameClock
---@field fraction number the part of a tick left over: draw this far from the last tick but one to the last
---@field tick_rate integer
---@field max_ticks integer
local FrameClock = {}
FrameClock.__index = FrameClock

local fraction, ticks = call.new("double[1]"), call.new("int64_t[1]")

---@param tick_rate integer
---@param max_ticks? integer time beyond this many a frame is dropped; by default 8, and 0 is no limit
---@return throng.FrameClock
function FrameClock.new(tick_rate, max_ticks)
    return setmetatable({
        fraction = 0,
        tick_rate = values.uint32(tick_rate, "tick_rate"),
        max_ticks = values.int64(max_ticks or 8, "max_ticks"),
    }, FrameClock)
end

---@param seconds number that the frame took
---@return integer ticks to step for it
function FrameClock:advance(seconds)
    fraction[0] = self.fraction
    values.number(seconds, "seconds")
    call.check(C.throng_frame_count_ticks(seconds, self.tick_rate, self.max_ticks, fraction, ticks, call.error))
    self.fraction = fraction[0]
    return values.exact(ticks[0])
end

return FrameClock
