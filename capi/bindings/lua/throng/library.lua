-- Finds and loads the shared library.
local ffi = require("ffi")

-- Only sandbox.lua gives a folder.
local _, folder = ...

-- A module that is reloaded must not declare them twice.
if not pcall(ffi.typeof, "throng_error") then ffi.cdef((require("throng.generated.declarations"))) end

---@return string
local function find()
    local chosen = os.getenv("THRONG_LIBRARY")
    if chosen and chosen ~= "" then return chosen end
    local file = ffi.os == "Windows" and "throng" or "libthrong"
    local places = folder and folder .. (ffi.os == "Windows" and "/?.dll" or "/?.so") or package.cpath
    if ffi.os == "OSX" then places = places:gsub("%.so", ".dylib") end
    return package.searchpath(file, places) or "throng"
end

local found, C = pcall(ffi.load, find())
if not found then
    local place = folder and "in " .. folder or "on package.cpath"
    error(("throng: put the shared library %s, or name its file in THRONG_LIBRARY: %s"):format(place, tostring(C)), 0)
end

---@type any
local version = ffi.new("throng_version")
C.throng_version_get(version, ffi.sizeof(version), nil)
if version.abi ~= C.THRONG_ABI_VERSION then
    error(("throng: the library has ABI %d, but this binding needs %d"):format(version.abi, C.THRONG_ABI_VERSION), 0)
end

return C --[[@as any]]
