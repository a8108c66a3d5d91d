local ffi = require("ffi")
local values = require("throng.values")

---Something that the library holds for you. The collector frees it in the end but cannot see its size, so close it.
---@class throng.Handle
---@field package _pointer any
---@field package _destroy? function
---@field noun string
---@field ancestors table<table, boolean>
local Handle = { ancestors = {} }

---@param parent table
---@param noun string
---@return any class
function Handle.extend(parent, noun)
    local class = { noun = noun, ancestors = {} }
    for name, member in pairs(parent) do class[name] = class[name] or member end
    for ancestor in pairs(parent.ancestors) do class.ancestors[ancestor] = true end
    class.ancestors[class] = true
    class.__index = class
    return class
end

---@param class table
---@param pointer any
---@param destroy? function with none, the pointer is borrowed
---@return any handle
function Handle.adopt(class, pointer, destroy)
    return setmetatable({ _pointer = destroy and ffi.gc(pointer, destroy) or pointer, _destroy = destroy }, class)
end

---The pointer of an argument that must be a handle of this class.
---@param class table
---@param handle any
---@return any
function Handle.pointer_of(class, handle)
    local actual = getmetatable(handle)
    if not (type(actual) == "table" and actual.ancestors and actual.ancestors[class]) then
        values.refuse("a handle", "a " .. class.noun, handle)
    end
    return handle:pointer()
end

---What the functions of `throng.C` take.
---@return any
function Handle:pointer()
    return self._pointer or values.raise("state", "the " .. self.noun .. " is closed")
end

---@return boolean
function Handle:is_closed()
    return not self._pointer
end

---Frees it. Any later use is an error, but for closing it again.
function Handle:close()
    if self._pointer and self._destroy then self._destroy(ffi.gc(self._pointer, nil)) end
    self._pointer = nil
end

return Handle
