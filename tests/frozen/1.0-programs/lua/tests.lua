-- Runs the tests of the binding.
local luaunit = require("luaunit")

local suites = {}
for index, name in ipairs({ "rules", "queries", "commands", "replays", "errors" }) do
    local suite = {}
    for title, test in pairs(require("test_" .. name)) do suite["test " .. title] = test end
    suites[index] = { name, suite }
end
local failures = luaunit.LuaUnit.new():runSuiteByInstances(suites)

-- Closing the state runs the finalisers of the handles that tests have left open.
os.exit(failures == 0, true)
