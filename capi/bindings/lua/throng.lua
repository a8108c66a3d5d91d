-- Throng for LuaJIT and LÖVE: deterministic minions, towers, wolves and flocks.
local C = require("throng.library")
local call = require("throng.call")
local read = require("throng.generated.read")
local values = require("throng.values")
local words = require("throng.generated.words")

local throng = {
    ---The C API itself.
    C = C,
    Rules = require("throng.rules"),
    World = require("throng.world"),
    Recorder = require("throng.recorder"),
    Replay = require("throng.replay"),
    Watcher = require("throng.watcher"),
    FrameClock = require("throng.frame_clock"),
    diff = require("throng.diff"),
    ---The built-in scenarios, and the description of every scenario.
    scenarios = {},
}

local get_version = call.record("throng_version", read.version)

---@return throng.Version
function throng.version()
    return get_version(C.throng_version_get)
end

---Raises an error if this build would fall out of step with others.
function throng.self_test()
    call.check(C.throng_self_test(call.error))
end

---@param simd throng.Simd
---@return boolean
function throng.simd_is_available(simd)
    return C.throng_simd_is_available(values.word(words.simd, simd, "simd")) ~= 0
end

---@param bytes string
---@return throng.FileKind
function throng.file_kind(bytes)
    values.text(bytes, "bytes")
    return words.file_kind[call.uint32(function(...) return C.throng_file_get_kind(bytes, #bytes, ...) end)]
end

---@return string[]
function throng.scenarios.names()
    return call.lines(C.throng_scenario_get_names)
end

---@param name string
---@return string
function throng.scenarios.json(name)
    values.text(name, "name")
    return call.string(function(...) return C.throng_scenario_get_json(name, #name, ...) end)
end

---JSON Schema, for editors.
---@return string
function throng.scenarios.schema()
    return call.string(C.throng_scenario_get_schema)
end

---Every key, in Markdown.
---@return string
function throng.scenarios.reference()
    return call.string(C.throng_scenario_get_reference)
end

return throng
