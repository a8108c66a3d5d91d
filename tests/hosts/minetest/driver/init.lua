-- Runs the script that the setting driver_script names, and stops the server.
-- It calls the mod's globalstep itself, a tick at a time, so no result depends on the speed of the machine.
local path = minetest.get_modpath("driver")
local driver = { TICK = 1 / 20, ticks = 0, step_times = {} }

function driver.part(name) return assert(loadfile(path .. "/" .. name .. ".lua"))(driver) end

local mod_step
for index, step in ipairs(minetest.registered_globalsteps) do
    if minetest.callback_origins[step].mod == "throng" then
        mod_step = table.remove(minetest.registered_globalsteps, index)
    end
end

-- Lets the engine run, with no tick of the mod.
function driver.wait_for(is_done)
    repeat coroutine.yield() until is_done()
end

function driver.chat(text)
    return minetest.registered_chatcommands.throng.func("ann", text)
end

function driver.say(format, ...) print("driver: " .. format:format(...)) end

function driver.figures()
    local list = {}
    for _, entity in pairs(minetest.luaentities) do
        if entity.name == "throng:figure" and entity.object:get_pos() then list[#list + 1] = entity end
    end
    table.sort(list, function(a, b) return a.unit.id < b.unit.id end)
    return list
end

function driver.figure(id)
    for _, figure in ipairs(driver.figures()) do
        if figure.unit.id == id then return figure end
    end
end

-- Where the engine shows it, and not where Throng says that it is.
function driver.feet(figure)
    return vector.offset(figure.object:get_pos(), 0, figure.object:get_properties().selectionbox[2], 0)
end

function driver.caption(figure) return figure.object:get_properties().infotext end

driver.nodes = driver.part("nodes")
driver.player = driver.part("player")
driver.judge = driver.part("judge")

function driver.tick()
    driver.player.keep_land_active()
    local started = os.clock()
    -- A hair more, so that rounding never loses a tick.
    mod_step(driver.TICK + 1e-9)
    driver.ticks = driver.ticks + 1
    driver.step_times[driver.ticks] = (os.clock() - started) * 1000
    driver.judge.look()
    if driver.ticks % 40 == 0 then coroutine.yield() end
end

function driver.pass(seconds)
    for _ = 1, math.floor(seconds / driver.TICK + 0.5) do driver.tick() end
end

-- Ticks until something is so, and fails if that takes longer than it should.
function driver.within(seconds, what, is_so)
    for _ = 1, seconds / driver.TICK do
        driver.tick()
        if is_so() then return end
    end
    error(("not within %g s: %s"):format(seconds, what), 2)
end

local script = coroutine.create(function()
    driver.part(minetest.settings:get("driver_script"))
    driver.say("passed")
    minetest.request_shutdown()
end)

minetest.register_globalstep(function()
    if coroutine.status(script) == "dead" then return end
    local resumed, failure = coroutine.resume(script)
    if not resumed then error(debug.traceback(script, ("tick %d: %s"):format(driver.ticks, tostring(failure))), 0) end
end)
