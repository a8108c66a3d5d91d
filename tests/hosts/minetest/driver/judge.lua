-- Looks at the entities after every tick, against the engine's own nodes.
local driver = ...
local nodes, player = driver.nodes, driver.player

-- A pet sets off at 6, and has had time to catch up by 8.
local FAR = 8
local SECOND = 20
local HEIGHTS = { wolf = 0.85, boid = 0.3, monster = 1.8 }

local judge = { pets = {}, seen = {}, legs = {} }
local leg, trails = nil, {}

local function flat_distance(a, b) return math.hypot(a.x - b.x, a.z - b.z) end

local function lapse_of(feet, trail)
    local last, second_ago = trail[#trail], trail[#trail - SECOND + 1]
    if last and not nodes.holds_up(feet) and not nodes.holds_up(last) and feet.y >= last.y then return "floating" end
    -- No hillside that can be walked is so steep.
    local is_apart = math.abs(feet.y - player.feet.y) > math.max(2.5, flat_distance(feet, player.feet))
    trail.apart_for = is_apart and (trail.apart_for or 0) + 1 or 0
    -- One that is close behind her on stairs is a floor apart for a moment, which is reported but is no lapse.
    if is_apart then return trail.apart_for > SECOND and "wrong_floor" or "behind" end
    trail.far_for = vector.distance(feet, player.feet) > FAR and (trail.far_for or 0) + 1 or 0
    if trail.far_for > SECOND and vector.distance(feet, second_ago) < 0.5 then return "stuck" end
end

local function look_at_pet(id)
    local feet, trail = driver.feet(assert(driver.figure(id), "a pet is missing")), trails[id]
    local lapse = lapse_of(feet, trail)
    if lapse then leg[lapse] = leg[lapse] + 1 end
    if #trail > 0 and flat_distance(feet, trail[#trail]) > 2 then leg.teleports = leg.teleports + 1 end
    trail[#trail + 1], leg.pet_ticks = feet, leg.pet_ticks + 1
end

function judge.look()
    for _, figure in ipairs(driver.figures()) do
        local unit, feet = figure.unit, driver.feet(figure)
        if not unit.owner then judge.seen[unit.kind == "wolf" and "wolf" or unit.type] = true end
        for _, height in ipairs({ 0.01, HEIGHTS[unit.kind] - 0.01 }) do
            if nodes.is_inside(feet:offset(0, height, 0)) then
                error(("%s (%d) is inside a block at %s"):format(driver.caption(figure), unit.id, feet))
            end
        end
        -- A fight is no part of a walk.
        if leg and unit.kind == "monster" and vector.distance(feet, player.feet) < 30 then
            figure:on_punch(nil, 1, {}, nil, 100)
        end
    end
    for _, id in ipairs(leg and judge.pets or {}) do look_at_pet(id) end
end

local function is_at_heel(id)
    local feet = driver.feet(driver.figure(id))
    return vector.distance(feet, player.feet) <= 6 and math.abs(feet.y - player.feet.y) <= 2.5
end

-- Counts the pets' lapses during a walk, after which all must come to heel.
function judge.leg(name, walk)
    leg = { name = name, pet_ticks = 0, wrong_floor = 0, stuck = 0, floating = 0, behind = 0, teleports = 0 }
    for _, id in ipairs(judge.pets) do trails[id] = {} end
    walk()
    driver.within(8, "the pets come to heel " .. name, function()
        for _, id in ipairs(judge.pets) do
            if not is_at_heel(id) then return false end
        end
        return true
    end)
    driver.pass(2)
    judge.legs[#judge.legs + 1], leg = leg, nil
    return judge.legs[#judge.legs]
end

function judge.give_verdict()
    local ticks, lapses = 0, 0
    driver.say("%-20s %9s %11s %5s %8s %16s", "", "pet ticks", "wrong floor", "stuck", "floating", "a moment behind")
    for _, each in ipairs(judge.legs) do
        driver.say("%-20s %9d %11d %5d %8d %16d", each.name, each.pet_ticks, each.wrong_floor, each.stuck,
            each.floating, each.behind)
        ticks, lapses = ticks + each.pet_ticks, lapses + each.wrong_floor + each.stuck + each.floating
    end
    driver.say("a lapse on %.2f%% of %d pet ticks, and nothing inside a block", 100 * lapses / ticks, ticks)
    assert(lapses / ticks < 0.02, "pets must lapse on under 2% of ticks")
end

function judge.report_times()
    local times = table.copy(driver.step_times)
    table.sort(times)
    driver.say("processor time of %d steps: median %.2f ms, 99th percentile %.1f ms, worst %.1f ms, on tick %d",
        #times, times[math.ceil(#times / 2)], times[math.ceil(#times * 0.99)], times[#times],
        table.indexof(driver.step_times, times[#times]))
end

return judge
