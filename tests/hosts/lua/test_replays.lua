local ffi = require("ffi")
local luaunit = require("luaunit")
local support = require("support")
local throng = require("throng")
local equals, has, raises, yard = luaunit.assertEquals, support.has, support.raises, support.yard

local tests = {}

-- 90 ticks, with a blow on the 40th.
local function record(amount)
    local world = yard()
    local recorder = throng.Recorder.new(world, { keyframe_ticks = 30 })
    world:submit({ verb = "damage", unit = "zed", amount = amount, tick = 40 })
    world:step(90)
    return recorder:finish(), world
end

ffi.cdef("uint64_t XXH3_64bits_withSeed(const void*, size_t, uint64_t);")

-- Makes the checksums of an edited file good again, as docs/file-format.md has them.
local function seal(file)
    local hash = ffi.load("libxxhash.so.0").XXH3_64bits_withSeed
    local bytes, at = ffi.new("char[?]", #file + 1, file), 28
    local checksum = hash(bytes, 20, 0)
    while at < #file do
        local head = ffi.cast("uint32_t*", bytes + at)
        local length = 12 + head[1]
        head[2] = hash(head, 8, checksum)
        checksum = hash(head, length, checksum)
        ffi.cast("uint64_t*", bytes + at + length)[0] = checksum
        at = at + length + 8
    end
    return ffi.string(bytes, #file)
end

tests["saves and copies go on as their source does"] = function()
    local world = throng.World.new(throng.scenarios.json("everything"))
    world:step(20)
    world:submit({ verb = "weather", weather = "thunder", tick = 30 })
    local loaded, copied = yard(), yard()
    loaded:load(world:save())
    copied:copy_from(world)
    local twins = { loaded, copied, throng.World.from_save(world:save()), throng.World.from_world(world) }
    world:step(20)
    for _, twin in ipairs(twins) do
        twin:step(20)
        equals({ twin:hash(), twin:info().weather }, { world:hash(), "thunder" })
    end
end

tests["a world that is restored to other rules uses their names"] = function()
    local other = throng.World.new([[{"tables": {"minions": {"archer": {"extends": "ranged"}}},
        "units": [{"kind": "monster", "type": "zombie"}, {"kind": "minion", "type": "archer", "team": "red"}]}]])
    for method, argument in pairs({ load = other:save(), copy_from = other }) do
        local world = yard()
        equals(world:unit(3).type, "zombie")
        world[method](world, argument)
        equals({ world:unit(1).type, world:unit(2).type }, { "zombie", "archer" })
    end
end

tests["a replay steps, seeks, and can be played on from"] = function()
    local bytes, world = record(1000)
    equals({ throng.file_kind(bytes), throng.file_kind(world:save()), throng.file_kind("{}") },
        { "recording", "saved_world", "other" })
    local replay = throng.Replay.new(bytes)
    has(replay:info(), { tick = 0, last_tick = 90, command_count = 1, cut_short = false, kind = "recording" })
    equals({ replay:step(1000) }, { 90, true })
    equals(replay.world:hash(), world:hash())
    replay:seek(39)
    local branch = throng.World.from_world(replay.world)
    replay:step()
    branch:step()
    has(replay.world:poll_events()[1], { type = "damage", tick = 40, amount = 1000 })
    equals({ replay.world:unit(3).hp, branch:unit(3).hp }, { 19000, 20000 })
    equals(replay.world.step, nil)
end

tests["a recording that is read as it goes holds only confirmed ticks"] = function()
    local world = yard()
    local recorder = throng.Recorder.new(world, { host_confirms = true, block_ticks = 100 })
    world:step(10)
    local snapshot = throng.World.from_world(world)
    world:submit({ verb = "remove", unit = "zed" })
    world:step(5)
    recorder:confirm(10)
    recorder:flush()
    equals(recorder:info(), { first_tick = 0, confirmed_tick = 10, last_tick = 15, finished = false })
    local head = recorder:read()
    has(throng.Replay.new(head):info(), { last_tick = 10, cut_short = true })

    world:copy_from(snapshot)
    world:step(10)
    recorder:confirm(20)
    local replay = throng.Replay.new(head .. recorder:finish())
    replay:step(20)
    equals({ replay.world:hash(), replay.world:unit_name(3) }, { world:hash(), "zed" })
end

tests["a diff gives the tick, the field and the cause"] = function()
    local a, world_a = record(1000)
    local b, world_b = record(2000)
    local report = throng.diff.replays(throng.Replay.new(a), throng.Replay.new(b))
    has(report, { differs = true, tick = 40, field_count = 1 })
    has(report.causes, { command = true, seed = false })
    has(report.fields[1], { unit = 3, field = "hp", a = "19", b_number = 18 })
    luaunit.assertStrContains(report.text, "zed")
    equals(throng.diff.worlds(world_a, world_b).fields, report.fields)
    equals(throng.diff.worlds(world_a, world_a).differs, false)
end

tests["an edited recording is a mismatch, which a diff explains"] = function()
    -- The command's field 13, its amount, from 3000 to 4000.
    local edited, edits = record(3000):gsub("\x0d\xf0\x2e", "\x0d\xc0\x3e")
    equals(edits, 1)
    raises("file", "", throng.Replay.new, edited)
    local replay = throng.Replay.new(seal(edited))
    raises("mismatch", "tick 40", replay.step, replay, 90)
    equals(replay:info().first_bad_tick, 40)
    has(throng.diff.mismatch(replay).fields[1], { field = "hp", a = "17", b = "16" })
end

tests["the sync test passes, and so has no diff"] = function()
    local world = yard()
    world:set_sync_test(true)
    equals(world:step(3), 3)
    raises("state", "", throng.diff.sync_test, world)
end

tests["a watcher finds a unit that is held from its order"] = function()
    local world = throng.World.new(throng.Rules.new('{"behaviour": 2, "units": [{"kind": "hero"}]}'))
    local watcher = throng.Watcher.new()
    world:submit({ verb = "move", unit = 1, to = { 9, 0, 0 }, engage = true })
    for _ = 1, 160 do
        world:submit({ verb = "place", unit = 1, to = { 0, 0, 0 } })
        world:step()
        watcher:observe(world)
    end
    has(watcher:findings()[1], { lapse = "stuck", unit = 1 })
    equals(watcher:info().finding_count, 1)
    luaunit.assertStrContains(watcher:json(), '"lapse":"stuck"')
    luaunit.assertStrContains(watcher:text(), "hero 1 is stuck")
    has(world:unit_orders(1)[1], { verb = "move", engage = true })
    has(world:unit_intent(1), { waits_for = "nothing", has_destination = true, retreats = false })
end

return tests
