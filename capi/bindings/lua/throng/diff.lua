-- Saying exactly what diverged. A report is read whole, so there is nothing to close.
local C = require("throng.library")
local Handle = require("throng.handle")
local Replay = require("throng.replay")
local View = require("throng.queries")
local call = require("throng.call")
local read = require("throng.generated.read")

---@class throng.Diff: throng.DiffInfo
---@field fields throng.Difference[] the world's, and then each unit's in id order
---@field text string the report for people

local diff = {}

local Report = Handle.extend(Handle, "diff")
local new_pointer = call.scalar("throng_diff*")
local get_info = call.record("throng_diff_info", read.diff_info)
local get_fields = call.list("throng_difference", read.difference)

---@param create fun(out: any, error: any): integer
---@return throng.Diff
local function report(create)
    local handle = Handle.adopt(Report, new_pointer(create), C.throng_diff_destroy)
    ---@type any
    local result = get_info(function(...) return C.throng_diff_get_info(handle:pointer(), ...) end)
    result.fields = get_fields(function(items, ...)
        return C.throng_diff_get_fields(handle:pointer(), items, call.size("throng_difference"), ...)
    end)
    result.text = call.string(function(...) return C.throng_diff_get_text(handle:pointer(), ...) end)
    handle:close()
    return result
end

---@param a throng.WorldView
---@param b throng.WorldView
---@return throng.Diff
function diff.worlds(a, b)
    return report(function(...)
        return C.throng_diff_create_from_worlds(Handle.pointer_of(View, a), Handle.pointer_of(View, b), ...)
    end)
end

---Finds the first tick that differs, wherever the replays stand.
---@param a throng.Replay
---@param b throng.Replay
---@return throng.Diff
function diff.replays(a, b)
    return report(function(...)
        return C.throng_diff_create_from_replays(Handle.pointer_of(Replay, a), Handle.pointer_of(Replay, b), ...)
    end)
end

---After a replay raised "mismatch". A is its next keyframe, and B is how that tick comes out here.
---@param replay throng.Replay
---@return throng.Diff
function diff.mismatch(replay)
    return report(function(...) return C.throng_diff_create_from_mismatch(Handle.pointer_of(Replay, replay), ...) end)
end

---After a sync test raised "mismatch". A is the world, and B the copy that was loaded.
---@param world throng.World
---@return throng.Diff
function diff.sync_test(world)
    return report(function(...) return C.throng_diff_create_from_sync_test(Handle.pointer_of(View, world), ...) end)
end

return diff
