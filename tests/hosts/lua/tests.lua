-- Runs the tests of the binding, and fails if they leave a function of it unused.
local luaunit = require("luaunit")
local throng = require("throng")

local unused = {}
local function watch(functions, prefix)
    for name, original in pairs(functions) do
        if type(original) == "function" and name:sub(1, 1) ~= "_" then
            unused[original] = prefix .. name
            functions[name] = function(...)
                unused[original] = nil
                return original(...)
            end
        end
    end
end
local inherited = require("throng.handle")
for _, name in ipairs({ "Rules", "World", "Recorder", "Replay", "FrameClock", "diff", "scenarios" }) do
    watch(throng[name], name .. ".")
end
watch(throng, "throng.")
for _, plumbing in ipairs({ "extend", "adopt", "pointer_of" }) do unused[inherited[plumbing]] = nil end

local suites = {}
for index, name in ipairs({ "rules", "queries", "commands", "levels", "game", "replays", "errors", "sandbox" }) do
    local suite = {}
    for title, test in pairs(require("test_" .. name)) do suite["test " .. title] = test end
    suites[index] = { name, suite }
end
local failures = luaunit.LuaUnit.new():runSuiteByInstances(suites)
for _, name in pairs(unused) do print("no test calls " .. name) end

-- Closing the state runs the finalisers of the handles that tests have left open.
os.exit(failures == 0 and not next(unused), true)
