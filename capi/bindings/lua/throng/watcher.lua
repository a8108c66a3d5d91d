local C = require("throng.library")
local Handle = require("throng.handle")
local View = require("throng.queries")
local call = require("throng.call")
local read = require("throng.generated.read")

---Judges one world, tick by tick, for what a player would call a bug. It only reads that world.
---@class throng.Watcher: throng.Handle
local Watcher = Handle.extend(Handle, "watcher")

local new_pointer = call.scalar("throng_watcher*")
local get_info = call.record("throng_watcher_info", read.watcher_info)
local get_findings = call.list("throng_finding", read.finding)

---@return throng.Watcher
function Watcher.new()
    return Handle.adopt(Watcher, new_pointer(C.throng_watcher_create), C.throng_watcher_destroy)
end

---Call it after every tick, and before polling that tick's events.
---@param world throng.WorldView
function Watcher:observe(world)
    call.check(C.throng_watcher_observe(self:pointer(), Handle.pointer_of(View, world), call.error))
end

---@return throng.WatcherInfo
function Watcher:info()
    return get_info(function(...) return C.throng_watcher_get_info(self:pointer(), ...) end)
end

---The first 1000, oldest first.
---@return throng.Finding[]
function Watcher:findings()
    return get_findings(function(items, ...)
        return C.throng_watcher_get_findings(self:pointer(), items, call.size("throng_finding"), ...)
    end)
end

---The same as a JSON array.
---@return string
function Watcher:json()
    return call.string(function(...) return C.throng_watcher_get_json(self:pointer(), ...) end)
end

---The same for people, a line for each.
---@return string
function Watcher:text()
    return call.string(function(...) return C.throng_watcher_get_text(self:pointer(), ...) end)
end

return Watcher
