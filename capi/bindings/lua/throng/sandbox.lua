-- Loads the binding where there is no working `require`, as in Minetest. Run this file with `dofile`.

---It makes no global and leaves `package.loaded` alone, so other scripts in the sandbox cannot reach the FFI by it.
---@param trusted table the globals from outside the sandbox
---@param folder string holds `throng.lua`, the folder `throng` and the shared library
---@return any throng as `require("throng")` gives it
return function(trusted, folder)
    if not (trusted and trusted.jit) then error("throng: this needs LuaJIT's globals, from outside the sandbox", 2) end
    local modules = { ffi = trusted.require("ffi") }
    local globals = setmetatable({}, { __index = trusted })

    ---@param name string
    ---@return any
    function globals.require(name)
        if not modules[name] then
            local chunk = assert(trusted.loadfile(folder .. "/" .. name:gsub("%.", "/") .. ".lua"))
            modules[name] = trusted.setfenv(chunk, globals)(name, folder)
        end
        return modules[name]
    end

    return globals.require("throng")
end
