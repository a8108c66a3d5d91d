-- Generated from throng.h by capi/bindings/generate. Do not edit.
local ffi = require("ffi")
local values = require("throng.values")
local words = require("throng.generated.words")

local read = {}

---@class throng.Vec3
---@field x number
---@field y number
---@field z number

---@param c any
---@return throng.Vec3
function read.vec3(c)
    return {
        x = c.x,
        y = c.y,
        z = c.z,
    }
end

---@class throng.Vec2
---@field x number
---@field z number

---@param c any
---@return throng.Vec2
function read.vec2(c)
    return {
        x = c.x,
        z = c.z,
    }
end

---@class throng.Version
---@field major integer
---@field minor integer
---@field patch integer
---@field abi integer the header suits the library if this is THRONG_ABI_VERSION
---@field file_format integer the latest that it reads, and the one that it writes
---@field behaviour integer the latest that a scenario's `behaviour` may ask for

---@param c any
---@return throng.Version
function read.version(c)
    return {
        major = c.major,
        minor = c.minor,
        patch = c.patch,
        abi = c.abi,
        file_format = c.file_format,
        behaviour = c.behaviour,
    }
end

---@class throng.BlockPoint
---@field x integer
---@field y integer
---@field z integer

---@param c any
---@return throng.BlockPoint
function read.block_point(c)
    return {
        x = c.x,
        y = c.y,
        z = c.z,
    }
end

---@class throng.WorldInfo
---@field tick integer the last one done; 0 in a new world
---@field seed throng.Bits
---@field tick_rate integer
---@field winner throng.Winner?
---@field weather throng.Weather
---@field simd throng.Simd the one in use, never THRONG_SIMD_BEST
---@field unit_count integer with dead heroes and ruins
---@field projectile_count integer
---@field pending_count integer your commands that are not yet due
---@field event_count integer waiting to be polled
---@field next_id integer
---@field winning_team string? the one that `winner` means, if any

---@param c any
---@param rules throng.Rules
---@return throng.WorldInfo
function read.world_info(c, rules)
    return {
        tick = values.exact(c.tick),
        seed = values.exact(c.seed),
        tick_rate = c.tick_rate,
        winner = words.winner[c.winner],
        weather = words.weather[c.weather],
        simd = words.simd[c.simd],
        unit_count = c.unit_count,
        projectile_count = c.projectile_count,
        pending_count = c.pending_count,
        event_count = c.event_count,
        next_id = c.next_id,
        winning_team = rules:name_of("team", c.winning_team),
    }
end

---@class throng.RecorderInfo
---@field first_tick integer
---@field confirmed_tick integer
---@field last_tick integer confirmed or not
---@field finished boolean

---@param c any
---@return throng.RecorderInfo
function read.recorder_info(c)
    return {
        first_tick = values.exact(c.first_tick),
        confirmed_tick = values.exact(c.confirmed_tick),
        last_tick = values.exact(c.last_tick),
        finished = c.finished ~= 0,
    }
end

---@class throng.ReplayInfo
---@field tick integer where it stands
---@field first_tick integer
---@field last_tick integer
---@field first_bad_tick integer the earliest that failed to verify so far, or 0
---@field seed throng.Bits
---@field command_count integer the host's: those recorded, or those pending in a saved world
---@field kind throng.FileKind
---@field file_format integer
---@field behaviour integer
---@field tick_rate integer
---@field winner throng.Winner? at the last tick
---@field cut_short boolean true if its end is missing
---@field keyframe_count integer with the first tick's
---@field winning_team string? the one that `winner` means, if any

---@param c any
---@param rules throng.Rules
---@return throng.ReplayInfo
function read.replay_info(c, rules)
    return {
        tick = values.exact(c.tick),
        first_tick = values.exact(c.first_tick),
        last_tick = values.exact(c.last_tick),
        first_bad_tick = values.exact(c.first_bad_tick),
        seed = values.exact(c.seed),
        command_count = values.exact(c.command_count),
        kind = words.file_kind[c.kind],
        file_format = c.file_format,
        behaviour = c.behaviour,
        tick_rate = c.tick_rate,
        winner = words.winner[c.winner],
        cut_short = c.cut_short ~= 0,
        keyframe_count = c.keyframe_count,
        winning_team = rules:name_of("team", c.winning_team),
    }
end

---@class throng.DiffInfo
---@field tick integer the first whose states differ or that only one has; or the last compared
---@field fields_tick integer where the fields were read: `tick`, or later if only a keyframe could tell
---@field field_count integer how many differ; the first 1000 are kept
---@field differs boolean true if any field differs or there is any cause
---@field causes throng.Causes

---@param c any
---@return throng.DiffInfo
function read.diff_info(c)
    return {
        tick = values.exact(c.tick),
        fields_tick = values.exact(c.fields_tick),
        field_count = values.exact(c.field_count),
        differs = c.differs ~= 0,
        causes = values.flags(words.cause, c.causes),
    }
end

---@class throng.Difference
---@field a_number number the value as a number: health in points, an id, a handle; 0 for text or a record
---@field b_number number
---@field unit integer?
---@field subject string "zed (monster 42)"
---@field field string "hp", "position.x", "hero.gold", "effects[0].until", or "exists"
---@field a string "19", "chase", "ann (hero 21)", or "absent" for an item that only B has
---@field b string

---@param c any
---@return throng.Difference
function read.difference(c)
    return {
        a_number = c.a_number,
        b_number = c.b_number,
        unit = values.id(c.unit),
        subject = ffi.string(c.subject),
        field = ffi.string(c.field),
        a = ffi.string(c.a),
        b = ffi.string(c.b),
    }
end

---@class throng.Event
---@field tick integer
---@field tag throng.Bits the unit's
---@field amount integer health is in thousandths, after armour and effects
---@field type throng.EventType
---@field unit integer?
---@field other integer?
---@field unit_kind throng.Kind?
---@field unit_type string?
---@field unit_team string?
---@field position throng.Vec3 the unit's
---@field vector throng.Vec3
---@field command_tag throng.Bits of the command that caused it, if that was in this tick

---@param c any
---@param rules throng.Rules
---@return throng.Event
function read.event(c, rules)
    return {
        tick = values.exact(c.tick),
        tag = values.exact(c.tag),
        amount = values.exact(c.amount),
        type = words.event_type[c.type],
        unit = values.id(c.unit),
        other = values.id(c.other),
        unit_kind = words.kind[c.unit_kind],
        unit_type = rules:name_of("type", c.unit_type),
        unit_team = rules:name_of("team", c.unit_team),
        position = read.vec3(c.position),
        vector = read.vec3(c.vector),
        command_tag = values.exact(c.command_tag),
    }
end

---@class throng.CounterInfo
---@field start integer in thousandths, as are the next three
---@field min integer
---@field max integer
---@field per_second integer
---@field keeper throng.Keeper

---@param c any
---@return throng.CounterInfo
function read.counter_info(c)
    return {
        start = values.exact(c.start),
        min = values.exact(c.min),
        max = values.exact(c.max),
        per_second = values.exact(c.per_second),
        keeper = words.keeper[c.keeper],
    }
end

---@class throng.AbilityInfo
---@field gold integer that it costs
---@field cooldown integer in ticks
---@field windup integer in ticks
---@field range number 0 is no limit

---@param c any
---@return throng.AbilityInfo
function read.ability_info(c)
    return {
        gold = values.exact(c.gold),
        cooldown = values.exact(c.cooldown),
        windup = values.exact(c.windup),
        range = c.range,
    }
end

---@class throng.Counter
---@field amount integer in thousandths
---@field counter string
---@field unit integer?
---@field team string? the one that has it, or else its unit's

---@param c any
---@param rules throng.Rules
---@return throng.Counter
function read.counter(c, rules)
    return {
        amount = values.exact(c.amount),
        counter = rules:name_of("counter", c.counter),
        unit = values.id(c.unit),
        team = rules:name_of("team", c.team),
    }
end

---@class throng.Cooldown
---@field ready integer the first tick after its cooldown; 0 if that is over by the next tick
---@field lands integer the tick on which the windup under way ends; 0 if there is none
---@field unit integer?
---@field ability string
---@field can_pay boolean true if it has the gold and the counters that this costs

---@param c any
---@param rules throng.Rules
---@return throng.Cooldown
function read.cooldown(c, rules)
    return {
        ready = values.exact(c.ready),
        lands = values.exact(c.lands),
        unit = values.id(c.unit),
        ability = rules:name_of("ability", c.ability),
        can_pay = c.can_pay ~= 0,
    }
end

---@class throng.SkillShot
---@field id throng.Bits from the same series as projectiles' ids, and never reused
---@field source integer?
---@field team string? its source's
---@field ability string? none if a trigger such as `on_hit` fired it
---@field position throng.Vec3
---@field velocity throng.Vec3 metres a second
---@field radius number
---@field left number how far it can still fly
---@field reached integer how many units it has passed through

---@param c any
---@param rules throng.Rules
---@return throng.SkillShot
function read.skill_shot(c, rules)
    return {
        id = values.exact(c.id),
        source = values.id(c.source),
        team = rules:name_of("team", c.team),
        ability = rules:name_of("ability", c.ability),
        position = read.vec3(c.position),
        velocity = read.vec3(c.velocity),
        radius = c.radius,
        left = c.left,
        reached = c.reached,
    }
end

---@class throng.MaterialInfo
---@field solid boolean
---@field liquid boolean
---@field see_through boolean true if sight passes although it is solid
---@field height number how high a solid block of it stands: 1 for a cube, 0.5 for a slab
---@field cost number what a metre over it counts as, when paths are compared

---@param c any
---@return throng.MaterialInfo
function read.material_info(c)
    return {
        solid = c.solid ~= 0,
        liquid = c.liquid ~= 0,
        see_through = c.see_through ~= 0,
        height = c.height,
        cost = c.cost,
    }
end

---@class throng.BlockBox
---@field block_min throng.BlockPoint
---@field block_size throng.BlockPoint

---@param c any
---@return throng.BlockBox
function read.block_box(c)
    return {
        block_min = read.block_point(c.block_min),
        block_size = read.block_point(c.block_size),
    }
end

---@class throng.Body
---@field radius number
---@field height number by default 1.8
---@field step_up number by default 1
---@field max_drop number by default 3
---@field swim_speed number by default 0.5; at 0 a walker keeps out of water
---@field moves throng.Moves

---@param c any
---@return throng.Body
function read.body(c)
    return {
        radius = c.radius,
        height = c.height,
        step_up = c.step_up,
        max_drop = c.max_drop,
        swim_speed = c.swim_speed,
        moves = words.moves[c.moves],
    }
end

---@class throng.Spot
---@field found boolean true if there is such a spot
---@field position throng.Vec3 of its feet; if none was found, the position that was asked about
---@field has_floor boolean true if it is on a floor, as a walker always is
---@field floor_height number the y of that floor; a walker in liquid floats below it
---@field material string? : what that floor is made of

---@param c any
---@param rules throng.Rules
---@return throng.Spot
function read.spot(c, rules)
    return {
        found = c.found ~= 0,
        position = read.vec3(c.position),
        has_floor = c.has_floor ~= 0,
        floor_height = c.floor_height,
        material = rules:name_of("material", c.material),
    }
end

---@class throng.Bend
---@field position throng.Vec3
---@field link_seconds number if a link leads here from the bend before, that link's time; otherwise 0

---@param c any
---@return throng.Bend
function read.bend(c)
    return {
        position = read.vec3(c.position),
        link_seconds = c.link_seconds,
    }
end

---@class throng.Hit
---@field found boolean true if the ray meets anything
---@field fraction number of the way from its start to its end; 0 if it begins inside, and 1 for a miss
---@field position throng.Vec3 the point at that fraction
---@field normal throng.Vec3 of the surface: of length 1, towards the side that the ray comes from
---@field struck throng.Struck
---@field material string? : what the block or the mesh's floor is made of
---@field block throng.BlockPoint which one, if it is a block or unloaded land

---@param c any
---@param rules throng.Rules
---@return throng.Hit
function read.hit(c, rules)
    return {
        found = c.found ~= 0,
        fraction = c.fraction,
        position = read.vec3(c.position),
        normal = read.vec3(c.normal),
        struck = words.struck[c.struck],
        material = rules:name_of("material", c.material),
        block = read.block_point(c.block),
    }
end

---@class throng.RulesInfo
---@field seed throng.Bits
---@field time_limit integer the tick on which the match is drawn, or 0 if it may run for ever
---@field tick_rate integer ticks a second
---@field behaviour integer
---@field max_units integer
---@field has_map boolean
---@field type_count integer handles run from 1 to their count
---@field lane_count integer
---@field effect_count integer
---@field item_count integer
---@field bounds_min throng.Vec3
---@field bounds_max throng.Vec3
---@field blue_base throng.Vec3 zero if it has none
---@field red_base throng.Vec3
---@field ground throng.Ground
---@field material_count integer
---@field mesh_inset number a mesh's `inset`: see throng_rules_create_with_mesh
---@field team_count integer with blue and red
---@field counter_count integer
---@field ability_count integer

---@param c any
---@return throng.RulesInfo
function read.rules_info(c)
    return {
        seed = values.exact(c.seed),
        time_limit = values.exact(c.time_limit),
        tick_rate = c.tick_rate,
        behaviour = c.behaviour,
        max_units = c.max_units,
        has_map = c.has_map ~= 0,
        type_count = c.type_count,
        lane_count = c.lane_count,
        effect_count = c.effect_count,
        item_count = c.item_count,
        bounds_min = read.vec3(c.bounds_min),
        bounds_max = read.vec3(c.bounds_max),
        blue_base = read.vec3(c.blue_base),
        red_base = read.vec3(c.red_base),
        ground = words.ground[c.ground],
        material_count = c.material_count,
        mesh_inset = c.mesh_inset,
        team_count = c.team_count,
        counter_count = c.counter_count,
        ability_count = c.ability_count,
    }
end

---@class throng.TypeInfo
---@field kind throng.Kind
---@field flies boolean

---@param c any
---@return throng.TypeInfo
function read.type_info(c)
    return {
        kind = words.kind[c.kind],
        flies = c.flies ~= 0,
    }
end

---@class throng.LaneInfo
---@field from_team string the one at its first waypoint
---@field to_team string the one at its last

---@param c any
---@param rules throng.Rules
---@return throng.LaneInfo
function read.lane_info(c, rules)
    return {
        from_team = rules:name_of("team", c.from_team),
        to_team = rules:name_of("team", c.to_team),
    }
end

---@class throng.TeamInfo
---@field crystal integer?
---@field base throng.Vec3 where its heroes start, heal and respawn
---@field is_out boolean true if its crystal has fallen
---@field has_won boolean true if it is in the alliance that has won

---@param c any
---@return throng.TeamInfo
function read.team_info(c)
    return {
        crystal = values.id(c.crystal),
        base = read.vec3(c.base),
        is_out = c.is_out ~= 0,
        has_won = c.has_won ~= 0,
    }
end

---@class throng.HeightMap
---@field origin_x number of the first point
---@field origin_z number
---@field cell number metres between points; 0 is 1
---@field columns integer points along x, up to 2,049; 0 for no height map
---@field rows integer points along z, likewise

---@param c any
---@return throng.HeightMap
function read.height_map(c)
    return {
        origin_x = c.origin_x,
        origin_z = c.origin_z,
        cell = c.cell,
        columns = c.columns,
        rows = c.rows,
    }
end

---@class throng.Unit
---@field hp integer in thousandths
---@field max_hp integer
---@field tag throng.Bits
---@field next_attack integer the first tick on which it will be ready to attack; 0 if it never attacks
---@field strike integer the tick on which the swing under way lands; 0 if there is none
---@field id integer
---@field target integer?
---@field owner integer?
---@field leader integer?
---@field position throng.Vec3
---@field velocity throng.Vec3 metres a second
---@field heading throng.Vec3 of length 1
---@field radius number of its body
---@field kind throng.Kind
---@field type string
---@field team string?
---@field state throng.State
---@field lane string?
---@field flags throng.UnitFlags
---@field effect_count integer
---@field follower_count integer
---@field goal throng.Goal the one that is running. Behaviour 1 has none.
---@field goal_number integer its place in the type's `goals`, from 1; 0 for none
---@field target_rule integer likewise, the rule in `targets` that chose its target
---@field goal_other integer?

---@param c any
---@param rules throng.Rules
---@return throng.Unit
function read.unit(c, rules)
    return {
        hp = values.exact(c.hp),
        max_hp = values.exact(c.max_hp),
        tag = values.exact(c.tag),
        next_attack = values.exact(c.next_attack),
        strike = values.exact(c.strike),
        id = c.id,
        target = values.id(c.target),
        owner = values.id(c.owner),
        leader = values.id(c.leader),
        position = read.vec3(c.position),
        velocity = read.vec3(c.velocity),
        heading = read.vec3(c.heading),
        radius = c.radius,
        kind = words.kind[c.kind],
        type = rules:name_of("type", c.type),
        team = rules:name_of("team", c.team),
        state = words.state[c.state],
        lane = rules:name_of("lane", c.lane),
        flags = values.flags(words.unit_flag, c.flags),
        effect_count = c.effect_count,
        follower_count = c.follower_count,
        goal = words.goal[c.goal],
        goal_number = c.goal_number,
        target_rule = c.target_rule,
        goal_other = values.id(c.goal_other),
    }
end

---@class throng.Effect
---@field until integer the first tick without it; 0 if it lasts until it is removed
---@field shield integer what is left, in thousandths
---@field effect string
---@field source integer?

---@param c any
---@param rules throng.Rules
---@return throng.Effect
function read.effect(c, rules)
    return {
        ["until"] = values.exact(c["until"]),
        shield = values.exact(c.shield),
        effect = rules:name_of("effect", c.effect),
        source = values.id(c.source),
    }
end

---@class throng.UnitOrder
---@field verb throng.Verb
---@field engage boolean
---@field target integer?
---@field goal throng.Vec3 of a move

---@param c any
---@return throng.UnitOrder
function read.unit_order(c)
    return {
        verb = words.verb[c.verb],
        engage = c.engage ~= 0,
        target = values.id(c.target),
        goal = read.vec3(c.goal),
    }
end

---@class throng.Intent
---@field until integer the first tick after its wait; 0 if that is not known
---@field waits_for throng.Wait
---@field has_destination boolean true if it makes for a place and not a unit
---@field destination throng.Vec3
---@field left_alone integer?
---@field retreats boolean true if it is a bot that is going home to heal

---@param c any
---@return throng.Intent
function read.intent(c)
    return {
        ["until"] = values.exact(c["until"]),
        waits_for = words.wait[c.waits_for],
        has_destination = c.has_destination ~= 0,
        destination = read.vec3(c.destination),
        left_alone = values.id(c.left_alone),
        retreats = c.retreats ~= 0,
    }
end

---@class throng.Hero
---@field gold integer
---@field xp integer in total
---@field respawn integer the tick of its return; 0 while it lives, or where it cannot respawn
---@field level integer
---@field control throng.Control

---@param c any
---@return throng.Hero
function read.hero(c)
    return {
        gold = values.exact(c.gold),
        xp = values.exact(c.xp),
        respawn = values.exact(c.respawn),
        level = c.level,
        control = words.control[c.control],
    }
end

---@class throng.Wolf
---@field next_gift integer it gives no gift before this tick
---@field order throng.WolfOrder
---@field personality integer its stored id: 0 normal, 1 aggressive, 2 pacifist
---@field post throng.Vec3 while it guards
---@field scale number
---@field merits integer
---@field first_parent integer?
---@field second_parent integer?
---@field inbred boolean

---@param c any
---@return throng.Wolf
function read.wolf(c)
    return {
        next_gift = values.exact(c.next_gift),
        order = words.wolf_order[c.order],
        personality = c.personality,
        post = read.vec3(c.post),
        scale = c.scale,
        merits = c.merits,
        first_parent = values.id(c.first_parent),
        second_parent = values.id(c.second_parent),
        inbred = c.inbred ~= 0,
    }
end

---@class throng.Projectile
---@field id throng.Bits counted apart from units, and never reused
---@field source integer?
---@field target integer?
---@field position throng.Vec3
---@field aim throng.Vec3 the point that it is flying to
---@field speed number metres a second
---@field team string? its source's

---@param c any
---@param rules throng.Rules
---@return throng.Projectile
function read.projectile(c, rules)
    return {
        id = values.exact(c.id),
        source = values.id(c.source),
        target = values.id(c.target),
        position = read.vec3(c.position),
        aim = read.vec3(c.aim),
        speed = c.speed,
        team = rules:name_of("team", c.team),
    }
end

---@class throng.Finding
---@field tick integer when it was found
---@field since integer the tick at which it began
---@field lapse throng.Lapse
---@field unit integer?
---@field other integer?
---@field position throng.Vec3 the unit's
---@field text string "zed (monster 42) trembles", with a closing NUL, and cut to fit

---@param c any
---@return throng.Finding
function read.finding(c)
    return {
        tick = values.exact(c.tick),
        since = values.exact(c.since),
        lapse = words.lapse[c.lapse],
        unit = values.id(c.unit),
        other = values.id(c.other),
        position = read.vec3(c.position),
        text = ffi.string(c.text),
    }
end

---@class throng.WatcherInfo
---@field tick integer the last that it has seen
---@field finding_count integer so far; the first 1000 are kept

---@param c any
---@return throng.WatcherInfo
function read.watcher_info(c)
    return {
        tick = values.exact(c.tick),
        finding_count = values.exact(c.finding_count),
    }
end

return read
