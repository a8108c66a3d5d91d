-- A new world: Ann tames three wolves, takes them for a walk, gives them orders, and logs out and in.
local driver = ...
local nodes, player, judge = driver.nodes, driver.player, driver.judge
local figure, feet = driver.figure, driver.feet

local function says(id, words) return driver.caption(figure(id)):find(words, 1, true) ~= nil end

local function spawn(name)
    local newest = 0
    for _, each in ipairs(driver.figures()) do newest = each.unit.id end
    assert(driver.chat("spawn " .. name .. " 1"))
    driver.tick()
    for _, each in ipairs(driver.figures()) do
        if each.unit.id > newest and each.unit.type == name then return each.unit.id end
    end
    error("no " .. name .. " came")
end

local function tame(personality)
    local id = spawn(personality)
    player.right_click(figure(id), "default:stick")
    assert(says(id, "wild " .. personality), "only a bone tames")
    player.right_click(figure(id), "throng:bone 2")
    assert(says(id, "ann's " .. personality .. " wolf, following") and player.hand:get_count() == 1)
    table.insert(judge.pets, id)
    return id
end

local function refuses(text, reason)
    local done, message = driver.chat(text)
    assert(not done and message:find(reason, 1, true), message)
end

nodes.generate(vector.new(-176, -96, -128), vector.new(127, 95, 111))
player.appear_in(nodes.surface(0, -52))
driver.pass(3)
assert(driver.chat("record"))
local rex, fang, clover = tame("normal"), tame("aggressive"), tame("pacifist")
refuses("spawn dragon", "dragon")
refuses("spawn sheep many", "count")
refuses("set tables.wolves.normal.hpp 5", "hpp")

driver.part("walk")
judge.give_verdict()
for _, name in ipairs({ "wolf", "sheep", "bird" }) do assert(judge.seen[name], "no wild " .. name .. " was born") end
assert(judge.seen.zombie or judge.seen.skeleton, "no monster was born")

-- Sitters stay out of a fight, so the zombie gets its blow in. Then they get up and kill it.
for _, id in ipairs(judge.pets) do player.right_click(figure(id), "") end
assert(says(rex, "sitting"))
player.hp = 20
local zombie = spawn("zombie")
driver.within(5, "the zombie hits Ann", function() return player.hp < 20 end)
assert(player.hp == 17 and player.pushes > 0, "a zombie's blow takes 3, and pushes")
for _, id in ipairs(judge.pets) do player.right_click(figure(id), "") end
driver.within(4, "the wolves kill the zombie sooner than the sun", function() return not figure(zombie) end)

player.hp = 0
driver.pass(1)
assert(player.hp == 0, "the mod revives nobody")
player.hp = 20
driver.pass(1)
assert(player.hp == 20, "Ann is back, and unhurt")

local sheep = spawn("sheep")
player.strike(figure(sheep), 8)
driver.tick()
assert(not figure(sheep), "8 damage kills a sheep")
local drops = {}
for _, entity in pairs(minetest.luaentities) do drops[entity.itemstring or ""] = true end
assert(drops["throng:mutton 2"], "a sheep drops mutton")

figure(clover):on_blast(10.5)
driver.tick()
local hurt = figure(clover).unit.hp
assert(hurt <= 29500, "a blast hurts")
player.right_click(figure(clover), "throng:mutton")
assert(figure(clover).unit.hp >= hurt + 4000 and player.hand:is_empty(), "food heals 4 or more")

driver.pass(3)
player.right_click(figure(rex), "")
player.right_click(figure(clover), "", { sneak = true })
local home, seat, post = player.node, feet(figure(rex)), feet(figure(clover))

local function are_where_they_were_left()
    assert(says(rex, "ann's normal wolf, sitting") and vector.distance(feet(figure(rex)), seat) < 0.01)
    assert(says(clover, "ann's pacifist wolf, on guard") and vector.distance(feet(figure(clover)), post) < 4)
    assert(says(fang, "ann's aggressive wolf, following"))
end

player.walk_to(nodes.surface(-20, -30))
are_where_they_were_left()

local function has_come() return figure(fang) and vector.distance(feet(figure(fang)), player.feet) < 8 end
player.appear_in(nodes.surface(60, 40))
driver.within(5, "a follower comes after a teleport", has_come)
driver.pass(2)
assert(not figure(rex) and not figure(clover), "the others stay in land that is unloaded")
player.appear_in(home)
driver.within(5, "it comes back too", has_come)
driver.pass(2)
are_where_they_were_left()

player.online = false
driver.pass(10)
assert(#driver.figures() == 0, "nothing is shown to nobody")
player.online = true
driver.pass(3)
are_where_they_were_left()

assert(driver.chat("set tables.wolves.pacifist.health_bonus 30"))
figure(rex):on_punch(nil, 1, {}, nil, 3)
driver.tick()
assert(says(clover, "/50"), "a table's change reaches a living wolf")
judge.report_times()

minetest.safe_file_write(minetest.get_worldpath() .. "/notes", minetest.serialize({
    home = home, seat = seat, post = post, rex = rex, fang = fang, clover = clover,
    caption = driver.caption(figure(rex)),
}))
