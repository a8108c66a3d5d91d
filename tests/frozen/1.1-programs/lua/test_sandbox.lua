local luaunit = require("luaunit")

local SOURCES = os.getenv("THRONG_ROOT") .. "/capi/bindings/lua"

-- The loader, as a sandbox with no `require`, `package` or `os` would run it.
local function loader()
    local sandbox = { assert = assert, error = error, setmetatable = setmetatable }
    return setfenv(assert(loadfile(SOURCES .. "/throng/sandbox.lua")), sandbox)()
end

local function folder_with_library()
    local folder = os.getenv("THRONG_WORK") .. "/sandboxed"
    local library = os.getenv("THRONG_PREFIX") .. "/lib/libthrong.so"
    assert(os.execute(("cp -r '%s' '%s' && ln -s '%s' '%s'"):format(SOURCES, folder, library, folder)))
    return folder
end

local function count(map)
    local keys = 0
    for _ in pairs(map) do keys = keys + 1 end
    return keys
end

return {
    ["one call loads it, and leaves nothing behind"] = function()
        local folder = folder_with_library()
        local globals, modules = count(_G), count(package.loaded)
        local throng = loader()(_G, folder)
        luaunit.assertNotIs(throng, require("throng"))
        luaunit.assertEquals({ count(_G), count(package.loaded) }, { globals, modules })
        local world = throng.World.new('{"behaviour": 2, "units": [{"kind": "wolf"}]}')
        world:step(3)
        luaunit.assertEquals({ world:info().tick, #world:units("wolf") }, { 3, 1 })
    end,

    ["it says what it lacks"] = function()
        luaunit.assertErrorMsgContains("from outside the sandbox", loader(), nil, SOURCES)
        luaunit.assertErrorMsgContains("/nowhere/throng.lua", loader(), _G, "/nowhere")
    end,
}
