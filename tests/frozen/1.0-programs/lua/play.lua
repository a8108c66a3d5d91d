-- Plays the script of ../README.md.
local throng = require("throng")

local scenario = assert(io.open(arg[1], "rb"))
local world = throng.World.new(throng.Rules.new(scenario:read("*a")), { seed = 42 })
scenario:close()
local ann, rex, zoe = world:find_unit("ann"), world:find_unit("rex"), nil

world:submit({
    verb = "spawn", kind = "monster", type = "zombie", name = "zoë", position = { -8, 0, -24 }, tag = 77,
    stats = { hp = 500 },
})
world:step()
for _, event in ipairs((world:poll_events())) do
    if event.type == "spawn" and event.tag == 77 then zoe = event.unit end
end

local script = {
    [10] = { verb = "add_obstacle", name = "wall", box = { min = { -14, 0, -27 }, max = { -13, 3, -22 } } },
    [30] = { verb = "damage", unit = zoe, amount = 12500, source = ann, damage_type = "magic" },
    [60] = { verb = "add_effect", unit = zoe, effect = "slow", duration = 120, source = ann },
    [90] = { verb = "sit", unit = rex },
    [180] = { verb = "guard", unit = rex, to = { -10, 0, -18 } },
    [210] = { verb = "remove_obstacle", name = "wall" },
    [240] = { verb = "damage", unit = ann, amount = 100000 },
}

local recorder
for tick = 2, 300 do
    world:submit({ verb = "place", unit = ann, to = { -20 + tick / 16, 0, -20 } })
    if script[tick] then world:submit(script[tick]) end
    world:step()
    if tick == 150 then
        local bytes = world:save()
        world:close()
        world = throng.World.from_save(bytes)
        recorder = throng.Recorder.new(world)
    end
end

local bytes = recorder:finish()
local recording = assert(io.open(arg[2], "wb"))
assert(recording:write(bytes))
assert(recording:close())

local replay = throng.Replay.new(bytes)
replay:step(300)
assert(replay.world:hash() == world:hash(), "the replay ends on another hash")
print(world:hash())
