-- Runs the tests of what the binding gained in 1.1.
local luaunit = require("luaunit")

local suites = {}
for index, name in ipairs({ "commands_1_1", "game", "levels", "queries_1_1", "replays_1_1", "rules_1_1", "sandbox" }) do
    local suite = {}
    for title, test in pairs(require("test_" .. name)) do suite["test " .. title] = test end
    suites[index] = { name, suite }
end
local failures = luaunit.LuaUnit.new():runSuiteByInstances(suites)

-- Closing the state runs the finalisers of the handles that tests have left open.
os.exit(failures == 0, true)
