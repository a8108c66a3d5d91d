-- Values on their way in and out. The FFI would silently wrap or truncate what the checks here refuse.
local ffi = require("ffi")

---A number below 2^53, and from there up a `uint64_t`, so that it is always exact.
---@alias throng.Bits integer|ffi.cdata*

---`{ x = 1, y = 0, z = 2 }` or `{ 1, 0, 2 }`.
---@alias throng.Vector throng.Vec3|number[]

---What every failed call raises. The call has changed nothing.
---@class throng.Error
---@field status throng.StatusCode
---@field message string

local values = {}

local LARGEST = 2 ^ 53 - 1
local int64_t, uint64_t = ffi.typeof("int64_t"), ffi.typeof("uint64_t")

local Error = {}

---@param self throng.Error
---@return string
function Error.__tostring(self)
    return ("throng: %s (%s)"):format(self.message, self.status)
end

---So that it joins to text as the usual errors, which are strings, do.
---@param left any
---@param right any
---@return string
function Error.__concat(left, right)
    return tostring(left) .. tostring(right)
end

---@param status string
---@param message string
function values.raise(status, message)
    error(setmetatable({ status = status, message = message }, Error))
end

---@param name string
---@param expected string
---@param value any
function values.refuse(name, expected, value)
    local shown = type(value) == "string" and ("%q"):format(value) or tostring(value)
    values.raise("argument", ("%s: expected %s, but got %s"):format(name, expected, shown))
end

---@param value any
---@param lowest number
---@param highest number
---@return boolean
local function is_whole(value, lowest, highest)
    return type(value) == "number" and value >= lowest and value <= highest and value % 1 == 0
end

---@param value any
---@param name string
---@return integer
function values.uint32(value, name)
    if not is_whole(value, 0, 2 ^ 32 - 1) then values.refuse(name, "a whole number from 0 to 4294967295", value) end
    return value
end

---@param value any
---@param name string
---@return integer
function values.int64(value, name)
    if not (is_whole(value, -LARGEST, LARGEST) or ffi.istype(int64_t, value)) then
        values.refuse(name, "a whole number", value)
    end
    return value
end

---@param value any
---@param name string
---@return throng.Bits
function values.uint64(value, name)
    local is_cdata = ffi.istype(uint64_t, value) or (ffi.istype(int64_t, value) and value >= 0)
    if not (is_whole(value, 0, LARGEST) or is_cdata) then
        values.refuse(name, "a whole number with no sign, as a uint64_t from 2^53 up", value)
    end
    return value
end

---@param value any
---@param name string
---@return number
function values.number(value, name)
    if type(value) ~= "number" then values.refuse(name, "a number", value) end
    return value
end

---@param value any
---@param name string
---@return string text, integer length
function values.text(value, name)
    if type(value) ~= "string" then values.refuse(name, "a string", value) end
    return value, #value
end

---@param value any
---@param name string
---@return table
function values.table(value, name)
    if type(value) ~= "table" then values.refuse(name, "a table", value) end
    return value
end

---The value of an override or a `set_table`. A string is JSON, or else a bare word.
---@param value any
---@param name string
---@return string
function values.json(value, name)
    if type(value) == "table" then values.refuse(name, "a number, a boolean or JSON text", value) end
    return type(value) == "number" and ("%.17g"):format(value) or tostring(value)
end

---Refuses a table that has a key other than those known, which is most likely a slip.
---@param value any
---@param known table<string, any>
---@param name string
---@return table
function values.with_keys(value, known, name)
    for key in pairs(values.table(value, name)) do
        if known[key] == nil then values.refuse(name, "keys among " .. table.concat(values.keys(known), ", "), key) end
    end
    return value
end

---@param map table
---@return any[] sorted
function values.keys(map)
    local keys = {}
    for key in pairs(map) do keys[#keys + 1] = key end
    table.sort(keys)
    return keys
end

---Fills a `throng_vec3`.
---@param vector any
---@param value any
---@param name string
---@return any vector
function values.set_vector(vector, value, name)
    local x, y, z
    if type(value) == "table" then x, y, z = value.x or value[1], value.y or value[2], value.z or value[3] end
    if type(x) ~= "number" or type(y) ~= "number" or type(z) ~= "number" then
        values.refuse(name, "a table of x, y and z", value)
    end
    vector.x, vector.y, vector.z = x, y, z
    return vector
end

---Fills a `throng_block_point`.
---@param block any
---@param value any
---@param name string
---@return any block
function values.set_block(block, value, name)
    for index, axis in ipairs({ "x", "y", "z" }) do
        local part = type(value) == "table" and (value[axis] or value[index])
        if not is_whole(part, -2 ^ 31, 2 ^ 31 - 1) then values.refuse(name, "a table of three whole numbers", value) end
        block[axis] = part
    end
    return block
end

---The number of a word. No word at all is 0, which is always the default.
---@param words table<integer, string>
---@param word any
---@param name string
---@return integer
function values.word(words, word, name)
    if word == nil then return 0 end
    local lower, known = type(word) == "string" and word:lower(), {}
    for number, each in pairs(words) do
        if each == lower then return number end
    end
    for index, number in ipairs(values.keys(words)) do known[index] = words[number] end
    values.refuse(name, "one of " .. table.concat(known, ", "), word)
    return 0
end

---A 64-bit integer as a number, unless a number cannot hold it.
---@param value any
---@return any
function values.exact(value)
    local number = tonumber(value)
    return math.abs(number --[[@as number]]) <= LARGEST and number or value
end

---@param id integer
---@return integer?
function values.id(id)
    return id ~= 0 and id or nil
end

---@param words table<integer, string> by bit
---@param bits integer
---@return table
function values.flags(words, bits)
    local flags = {}
    for flag, word in pairs(words) do flags[word] = bit.band(bits, flag) ~= 0 end
    return flags
end

return values
