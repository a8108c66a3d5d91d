-- The conventions of the C API: statuses, and records, lists and text going out.
-- A `query` is a C function with its first arguments given. It takes the rest, and returns a status.
local ffi = require("ffi")
local C = require("throng.library")
local values = require("throng.values")
local words = require("throng.generated.words")

local call = {}

---@type fun(type: string|ffi.ctype*, ...: any): any
call.new = ffi.new

---The last argument of every function.
call.error = call.new("throng_error")

local count = call.new("size_t[1]")
local room = 16384
local results = call.new("uint64_t[?]", room / 8)

---Raises if the status is an error. Otherwise says whether it is THRONG_FINISHED.
---@param status integer
---@return boolean
function call.check(status)
    if status < 0 then values.raise(words.status_code[status] or "internal", ffi.string(call.error.message)) end
    return status == C.THRONG_FINISHED
end

---@alias throng.RecordQuery fun(struct: any, size: integer, error: any): integer

---Makes a function that fills one struct and reads it.
---@generic T
---@param name string
---@param read fun(c: any, context: any): T
---@return fun(query: throng.RecordQuery, context?: any): T
function call.record(name, read)
    local struct, size = call.new(name), ffi.sizeof(name) or 0
    return function(query, context)
        call.check(query(struct, size, call.error))
        return read(struct, context)
    end
end

---Makes a function that receives one number or pointer.
---@param name string
---@return fun(query: fun(out: any, error: any): integer): any
function call.scalar(name)
    local out = call.new(name .. "[1]")
    return function(query)
        call.check(query(out, call.error))
        return out[0]
    end
end

call.uint32 = call.scalar("uint32_t")

local uint64 = call.scalar("uint64_t")

---@param query fun(out: any, error: any): integer
---@return string digits 16 of them, hexadecimal
function call.hash(query)
    return bit.tohex(uint64(query), 16)
end

---@alias throng.ListQuery fun(items: any, capacity: integer, count: any, error: any): integer

---All of a query's items, which last until the next query, and how many there are.
---@param pointer ffi.ctype*
---@param size integer
---@param query throng.ListQuery
---@return any, integer
local function fill(pointer, size, query)
    local status = query(ffi.cast(pointer, results), math.floor(room / size), count, call.error)
    if status == C.THRONG_ERROR_SHORT_BUFFER then
        -- With room to grow, and for the NUL that ends a text.
        local cells = math.ceil((values.exact(count[0]) + 1) * size * 1.25 / 8)
        results, room = call.new("uint64_t[?]", cells), cells * 8
        status = query(ffi.cast(pointer, results), math.floor(room / size), count, call.error)
    end
    call.check(status)
    return ffi.cast(pointer, results), values.exact(count[0])
end

---Makes a function that reads all of a query's items into an array.
---@generic T
---@param name string
---@param read fun(c: any, context: any): T
---@return fun(query: throng.ListQuery, context?: any): T[]
function call.list(name, read)
    local pointer, size = ffi.typeof(name .. "*"), ffi.sizeof(name) or 0
    return function(query, context)
        local items, length = fill(pointer, size, query)
        local list = {}
        for index = 1, length do list[index] = read(items[index - 1], context) end
        return list
    end
end

local text = ffi.typeof("char*")

---Text or bytes.
---@param query throng.ListQuery
---@return string
function call.string(query)
    return ffi.string(fill(text, 1, query))
end

---@param query throng.ListQuery
---@return string[]
function call.lines(query)
    local lines = {}
    for line in call.string(query):gmatch("[^\n]+") do lines[#lines + 1] = line end
    return lines
end

---For a list that takes the size of its struct.
---@param name string
---@return integer
function call.size(name)
    return ffi.sizeof(name) or 0
end

---An array of C numbers, structs or bytes, from a list of what fills each.
---@param name string
---@param list any[]
---@return any array, integer count
function call.array(name, list)
    local array = call.new(name .. "[?]", #list)
    for index = 1, #list do array[index - 1] = list[index] end
    return array, #list
end

local stat_list = call.list("throng_stat", function(c)
    return { ffi.string(C.throng_stat_get_name(c.key)), c.value }
end)

---@param query throng.ListQuery
---@return table<string, number>
function call.stats(query)
    local stats = {}
    for _, stat in ipairs(stat_list(query)) do stats[stat[1]] = stat[2] end
    return stats
end

return call
