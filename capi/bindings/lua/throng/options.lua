-- How to make a world: a table in, and a `throng_world_def` out.
local ffi = require("ffi")
local C = require("throng.library")
local call = require("throng.call")
local values = require("throng.values")
local words = require("throng.generated.words")

---Only the seed can show in a result. The last seven are `throng_world_def`'s own: pointers to C, not to Lua.
---@class throng.WorldOptions
---@field seed? throng.Bits replaces the scenario's; only for a world at tick 0
---@field event_limit? integer how many events may wait to be polled
---@field keep_all_events? boolean lets the event queue grow without limit
---@field simd? throng.Simd
---@field profile? boolean times each phase of a tick with `os.clock`
---@field allocate? ffi.cdata*
---@field release? ffi.cdata*
---@field allocator_context? ffi.cdata*
---@field run_tasks? ffi.cdata*
---@field task_context? ffi.cdata*
---@field clock? ffi.cdata*
---@field clock_context? ffi.cdata*

local POINTERS = { "allocate", "release", "allocator_context", "run_tasks", "task_context", "clock", "clock_context" }
local KEYS = { seed = true, event_limit = true, keep_all_events = true, simd = true, profile = true }
for _, key in ipairs(POINTERS) do KEYS[key] = true end

-- LuaJIT has room for few callbacks, so there is one, made on first use.
local clock

---@return number
local function nanoseconds()
    return os.clock() * 1e9
end

---@param options? throng.WorldOptions
---@return any def, integer size
return function(options)
    options = values.with_keys(options or {}, KEYS, "options")
    local def = call.new("throng_world_def")
    def.seed = values.uint64(options.seed or 0, "seed")
    def.flags = (options.seed and C.THRONG_WORLD_HAS_SEED or 0)
        + (options.keep_all_events and C.THRONG_WORLD_KEEP_ALL_EVENTS or 0)
    def.simd = values.word(words.simd, options.simd, "simd")
    def.event_limit = values.uint32(options.event_limit or 0, "event_limit")
    for _, key in ipairs(POINTERS) do
        if options[key] and type(options[key]) ~= "cdata" then values.refuse(key, "a C pointer", options[key]) end
        def[key] = options[key]
    end
    if options.profile then
        clock = clock or ffi.cast("throng_clock_fn", nanoseconds)
        def.clock = clock
    end
    return def, call.size("throng_world_def")
end
