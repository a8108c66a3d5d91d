-- The same world after a restart: the pets are as Ann left them, and the land is the engine's as it is now.
local driver = ...
local nodes, player, judge = driver.nodes, driver.player, driver.judge
local figure, feet = driver.figure, driver.feet

local file = assert(io.open(minetest.get_worldpath() .. "/notes"))
local notes = minetest.deserialize(file:read("*a"))
file:close()
local home, seat = vector.copy(notes.home), vector.copy(notes.seat)
local under_rex = seat:offset(0, -0.5, 0):round()

-- As a tree that grows or an explosion does, with no callback.
local function quietly_remove(position)
    local manip = VoxelManip(position, position)
    manip:set_node_at(position, { name = "air" })
    manip:write_to_map()
end

local function has_sunk(depth) return math.abs(feet(figure(notes.rex)).y - (seat.y - depth)) < 0.01 end

nodes.generate(home:offset(-80, -80, -80), home:offset(80, 80, 80))
quietly_remove(under_rex)
player.appear_in(home)
driver.pass(3)

assert(driver.caption(figure(notes.rex)) == notes.caption, "a sitter keeps its owner, its order and its health")
assert(has_sunk(1), "land that changed while the mod was not running is read again")
assert(driver.caption(figure(notes.clover)):find("ann's pacifist wolf, on guard, %d+/50"))
assert(vector.distance(feet(figure(notes.clover)), notes.post) < 4, "a guard keeps its post")

quietly_remove(under_rex:offset(0, -1, 0))
driver.within(30, "a change with no callback is found", function() return has_sunk(2) end)

minetest.set_node(under_rex:offset(0, -1, 0), { name = "stairs:slab_stone" })
driver.tick()
assert(has_sunk(1.5), "a wolf that is built on stands on the slab at once")

judge.pets = { notes.fang }
judge.leg("after a restart", function() player.walk_to(nodes.surface(-20, -30)) end)
judge.give_verdict()
