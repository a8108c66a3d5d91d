local ffi = require("ffi")
local C = require("throng.library")
local Handle = require("throng.handle")
local Rules = require("throng.rules")
local call = require("throng.call")
local events = require("throng.events")
local level = require("throng.level")
local read = require("throng.generated.read")
local terrain = require("throng.terrain")
local values = require("throng.values")
local words = require("throng.generated.words")

---@class throng.Wolf
---@field treat string its favourite

---@class throng.Effect
---@field stacks? integer only where there are more than one, as in a state's JSON

---@class throng.Transforms
---@field items any an FFI array of `throng_transform`, from 0 to `count - 1`, with no check of bounds
---@field count integer
---@field capacity integer

---What can be asked of any world, live or in a replay. Every result is a copy, and yours to keep.
---@class throng.WorldView: throng.Handle
---@field private _rules? throng.Rules
local View = Handle.extend(Handle, "world")

local UNIT_SIZE, TRANSFORM_SIZE = call.size("throng_unit"), call.size("throng_transform")
local BODY_SIZE = call.size("throng_body")

local get_info = call.record("throng_world_info", read.world_info)
local get_team = call.record("throng_team_info", read.team_info)
local get_unit = call.record("throng_unit", read.unit)
local get_intent = call.record("throng_intent", read.intent)
local get_hero = call.record("throng_hero", read.hero)
local get_wolf = call.record("throng_wolf", read.wolf)
local get_point = call.record("throng_vec3", read.vec3)
local get_body = call.record("throng_body", read.body)
local get_spot = call.record("throng_spot", read.spot)
local get_hit = call.record("throng_hit", read.hit)
local get_float = call.scalar("float")
local get_units = call.list("throng_unit", read.unit)
local get_effects = call.list("throng_effect", function(c, rules)
    local effect = read.effect(c, rules)
    if c.stacks > 1 then effect.stacks = c.stacks end
    return effect
end)
local get_counters = call.list("throng_counter", read.counter)
local get_cooldowns = call.list("throng_cooldown", read.cooldown)
local get_skill_shots = call.list("throng_skill_shot", read.skill_shot)
local get_orders = call.list("throng_unit_order", read.unit_order)
local get_projectiles = call.list("throng_projectile", read.projectile)
local get_obstacles = call.list("throng_obstacle", terrain.read_obstacle)
local get_links = call.list("throng_link", level.read_link)
local get_outlines = call.list("throng_vec2", read.vec2)
local get_boxes = call.list("throng_block_box", read.block_box)
local get_bends = call.list("throng_bend", read.bend)
local get_points = call.list("throng_vec3", read.vec3)
local get_ids = call.list("throng_id", values.exact)
local get_times = call.list("uint64_t", values.exact)
local counted = call.new("size_t[1]")

---@param value throng.Vector
---@param name string
---@return any
local function point(value, name)
    return values.set_vector(call.new("throng_vec3"), value, name)
end

---A C function about one unit, with its first two arguments given.
---@param query function
---@param world throng.WorldView
---@param id integer
---@return fun(...: any): integer
local function about(query, world, id)
    return function(...) return query(world:pointer(), values.uint32(id, "id"), ...) end
end

---Only for the names in records and commands, which no `set_table` changes.
---@protected
---@return throng.Rules
function View:_names()
    self._rules = self._rules or self:rules()
    return self._rules
end

---@protected
function View:_forget_names()
    if self._rules then self._rules:close() end
    self._rules = nil
end

function View:close()
    self:_forget_names()
    Handle.close(self)
end

---A new handle to its rules, as any `set_table` has left them.
---@return throng.Rules
function View:rules()
    return Rules.created_by(function(...) return C.throng_rules_create_from_world(self:pointer(), ...) end)
end

---@return throng.WorldInfo
function View:info()
    return get_info(function(...) return C.throng_world_get_info(self:pointer(), ...) end, self:_names())
end

---@param team throng.Team
---@return throng.TeamInfo
function View:team(team)
    local handle = self:_names():find("team", team)
    return get_team(function(...) return C.throng_world_get_team(self:pointer(), handle, ...) end)
end

---@param team throng.Team
---@param other throng.Team
---@return throng.Relation
function View:team_relation(team, other)
    local first, second = self:_names():find("team", team), self:_names():find("team", other)
    return words.relation[call.uint32(function(...)
        return C.throng_world_get_team_relation(self:pointer(), first, second, ...)
    end)]
end

---@param id integer
---@param other integer
---@return throng.Relation
function View:unit_relation(id, other)
    local query = about(C.throng_world_get_unit_relation, self, id)
    return words.relation[call.uint32(function(...) return query(values.uint32(other, "other"), ...) end)]
end

---Of the whole state, as 16 hexadecimal digits: the same on every machine and in every language.
---@return string
function View:hash()
    return call.hash(function(...) return C.throng_world_get_hash(self:pointer(), ...) end)
end

---The state as one line of JSON.
---@return string
function View:json()
    return call.string(function(...) return C.throng_world_get_json(self:pointer(), ...) end)
end

---The world with its rules and pending commands, as bytes that load on any machine.
---@return string
function View:save()
    return call.string(function(...) return C.throng_world_save(self:pointer(), ...) end)
end

---The time in each phase since the last reset, for a world with a `clock`, or in nanoseconds with `profile`.
---@return table<throng.Phase, integer>
function View:profile()
    local profile = {}
    for index, time in ipairs(get_times(function(...) return C.throng_world_get_profile(self:pointer(), ...) end)) do
        profile[words.phase[index - 1] or index] = time
    end
    return profile
end

---Takes every event that is waiting.
---@return throng.Event[]
---@return integer dropped how many were lost since the last poll because the queue was full
function View:poll_events()
    return events.as_tables(self, self:_names())
end

---The same, as JSON Lines.
---@return string, integer dropped
function View:poll_events_json()
    return events.as_json(self, self:_names())
end

---Every unit, or those of one kind, in id order.
---@param kind? throng.Kind
---@return throng.Unit[]
function View:units(kind)
    local number = values.word(words.kind, kind, "kind")
    return get_units(function(items, ...)
        return C.throng_world_get_units(self:pointer(), number, items, UNIT_SIZE, ...)
    end, self:_names())
end

---@param centre throng.Vector
---@param radius number
---@param kind? throng.Kind
---@return throng.Unit[]
function View:units_in_radius(centre, radius, kind)
    local number, at = values.word(words.kind, kind, "kind"), point(centre, "centre")
    values.number(radius, "radius")
    return get_units(function(items, ...)
        return C.throng_world_get_units_in_radius(self:pointer(), number, at, radius, items, UNIT_SIZE, ...)
    end, self:_names())
end

---Positions and headings in bulk. Pass the same `into` again, and no garbage is made.
---@param kind? throng.Kind
---@param into? throng.Transforms
---@return throng.Transforms
function View:transforms(kind, into)
    local number, world = values.word(words.kind, kind, "kind"), self:pointer()
    call.check(C.throng_world_get_transforms(world, number, nil, TRANSFORM_SIZE, 0, counted, call.error))
    local count = values.exact(counted[0])
    into = into or { count = 0, capacity = 0 }
    if not into.items or count > into.capacity then
        into.capacity = count + math.floor(count / 4) + 1
        into.items = call.new("throng_transform[?]", into.capacity)
    end
    call.check(C.throng_world_get_transforms(world, number, into.items, TRANSFORM_SIZE, count, counted, call.error))
    into.count = count
    return into
end

---Raises "not_found" for an id that has gone, as do the other queries about one unit.
---@param id integer
---@return throng.Unit
function View:unit(id)
    return get_unit(about(C.throng_world_get_unit, self, id), self:_names())
end

---The lowest id with this name. It raises "not_found" if there is none.
---@param name string
---@return integer
function View:find_unit(name)
    local text, length = values.text(name, "name")
    return call.uint32(function(...) return C.throng_world_find_unit(self:pointer(), text, length, ...) end)
end

---@param name string
---@return integer[]
function View:find_units(name)
    local text, length = values.text(name, "name")
    return get_ids(function(...) return C.throng_world_find_units(self:pointer(), text, length, ...) end)
end

---@param id integer
---@return string
function View:unit_name(id)
    return call.string(about(C.throng_world_get_unit_name, self, id))
end

---As they stand after its level, `set_stats` and effects.
---@param id integer
---@return table<string, number>
function View:unit_stats(id)
    return call.stats(about(C.throng_world_get_unit_stats, self, id))
end

---@param id integer
---@return throng.Effect[]
function View:unit_effects(id)
    local query = about(C.throng_world_get_unit_effects, self, id)
    return get_effects(function(items, ...) return query(items, call.size("throng_effect"), ...) end, self:_names())
end

---The order that it is carrying out, and then those in its queue.
---@param id integer
---@return throng.UnitOrder[]
function View:unit_orders(id)
    local query = about(C.throng_world_get_unit_orders, self, id)
    return get_orders(function(items, ...) return query(items, call.size("throng_unit_order"), ...) end)
end

---The corners that it has yet to walk to.
---@param id integer
---@return throng.Vec3[]
function View:unit_path(id)
    return get_points(about(C.throng_world_get_unit_path, self, id))
end

---What it waits for, and where it is going.
---@param id integer
---@return throng.Intent
function View:unit_intent(id)
    return get_intent(about(C.throng_world_get_unit_intent, self, id))
end

---@param id integer
---@return throng.Hero
function View:hero(id)
    return get_hero(about(C.throng_world_get_hero, self, id))
end

---@param id integer
---@return throng.Wolf
function View:wolf(id)
    local wolf = get_wolf(about(C.throng_world_get_wolf, self, id))
    wolf.treat = call.string(about(C.throng_world_get_wolf_treat, self, id))
    return wolf
end

---SNBT, which a spawn's `wolf_data` reads back.
---@param id integer
---@return string
function View:wolf_data(id)
    return call.string(about(C.throng_world_get_wolf_data, self, id))
end

---@return throng.Projectile[]
function View:projectiles()
    return get_projectiles(function(items, ...)
        return C.throng_world_get_projectiles(self:pointer(), items, call.size("throng_projectile"), ...)
    end, self:_names())
end

---The world's and the teams', and then the units' in id order.
---@param counter? string asks for that one alone
---@param unit? integer asks only for that unit's own
---@return throng.Counter[]
function View:counters(counter, unit)
    local handle, id = counter and self:_names():find("counter", counter) or 0, values.uint32(unit or 0, "unit")
    return get_counters(function(items, ...)
        return C.throng_world_get_counters(self:pointer(), handle, id, items, call.size("throng_counter"), ...)
    end, self:_names())
end

---Every ability of every unit, in id order and then as its type lists them.
---@param unit? integer asks only for that unit's
---@return throng.Cooldown[]
function View:cooldowns(unit)
    local query = about(C.throng_world_get_cooldowns, self, unit or 0)
    return get_cooldowns(function(items, ...) return query(items, call.size("throng_cooldown"), ...) end, self:_names())
end

---@return throng.SkillShot[]
function View:skill_shots()
    return get_skill_shots(function(items, ...)
        return C.throng_world_get_skill_shots(self:pointer(), items, call.size("throng_skill_shot"), ...)
    end, self:_names())
end

---The scenario's, and then those that commands have added.
---@return throng.Obstacle[]
function View:obstacles()
    local names = call.string(function(...) return C.throng_world_get_obstacle_names(self:pointer(), ...) end)
    local points = get_outlines(function(...) return C.throng_world_get_obstacle_points(self:pointer(), ...) end)
    return get_obstacles(function(items, ...)
        return C.throng_world_get_obstacles(self:pointer(), items, call.size("throng_obstacle"), ...)
    end, { names = names, points = points })
end

---The scenario's, and then those that commands have added.
---@return throng.Link[]
function View:links()
    local names = call.string(function(...) return C.throng_world_get_link_names(self:pointer(), ...) end)
    return get_links(function(items, ...)
        return C.throng_world_get_links(self:pointer(), items, call.size("throng_link"), ...)
    end, names)
end

---A box that holds all the land that is loaded.
---@return throng.BlockPoint min, throng.BlockPoint size
function View:block_extent()
    local min, size = call.new("throng_block_point"), call.new("throng_block_point")
    call.check(C.throng_world_get_block_extent(self:pointer(), min, size, call.error))
    return read.block_point(min), read.block_point(size)
end

---Boxes round the blocks that differ from another world's, such as an earlier copy.
---@param other throng.WorldView
---@return throng.BlockBox[]
function View:block_changes(other)
    return get_boxes(function(...)
        return C.throng_world_get_block_changes(self:pointer(), Handle.pointer_of(View, other), ...)
    end)
end

---A byte for each block, in the order x, then z, then y: its material's handle, or 0 if it is not loaded.
---@param min throng.Vector|throng.BlockPoint
---@param size throng.Vector|throng.BlockPoint
---@return string
function View:blocks(min, size)
    local a = values.set_block(call.new("throng_block_point"), min, "min")
    local b = values.set_block(call.new("throng_block_point"), size, "size")
    return call.string(function(items, ...)
        return C.throng_world_get_blocks(self:pointer(), a, b, ffi.cast("uint8_t*", items), ...)
    end)
end

---@param x number
---@param z number
---@return number
function View:ground_height(x, z)
    return get_float(function(...)
        return C.throng_world_get_ground_height(self:pointer(), values.number(x, "x"), values.number(z, "z"), ...)
    end)
end

---Give the places of eyes, not of feet.
---@param from throng.Vector
---@param to throng.Vector
---@return boolean
function View:line_of_sight(from, to)
    local a, b = point(from, "from"), point(to, "to")
    return call.uint32(function(...) return C.throng_world_get_line_of_sight(self:pointer(), a, b, ...) end) ~= 0
end

---The nearest place on the ground where a body of this radius is clear.
---@param position throng.Vector
---@param radius number
---@return throng.Vec3
function View:free_spot(position, radius)
    local at = point(position, "position")
    return get_point(function(spot, _, error)
        return C.throng_world_find_free_spot(self:pointer(), at, values.number(radius, "radius"), spot, error)
    end)
end

---The way that a body of this radius would walk.
---@param from throng.Vector
---@param goal throng.Vector
---@param radius number
---@return throng.Vec3[] corners after `from`; the last is where it ends
---@return throng.PathEnd
function View:find_path(from, goal, radius)
    local a, b, ending = point(from, "from"), point(goal, "goal"), call.new("uint32_t[1]")
    local corners = get_points(function(...)
        return C.throng_world_find_path(self:pointer(), a, b, values.number(radius, "radius"), ending, ...)
    end)
    return corners, words.path_end[ending[0]]
end

---@param id integer
---@return throng.Body
function View:unit_body(id)
    return get_body(about(C.throng_world_get_unit_body, self, id))
end

---The highest floor that is no more than `step_up` above it, or else the lowest above.
---@param position throng.Vector
---@param body? throng.SomeBody|throng.Body
---@return throng.Spot
function View:find_floor(position, body)
    local at, c = point(position, "position"), level.body_struct(body or {})
    return get_spot(function(...) return C.throng_world_find_floor(self:pointer(), at, c, BODY_SIZE, ...) end,
        self:_names())
end

---The nearest spot where it fits.
---@param position throng.Vector
---@param body throng.SomeBody|throng.Body
---@return throng.Spot
function View:find_body_spot(position, body)
    local at, c = point(position, "position"), level.body_struct(body)
    return get_spot(function(...) return C.throng_world_find_body_spot(self:pointer(), at, c, BODY_SIZE, ...) end,
        self:_names())
end

---Where it ends if it makes for `goal` and slides along what it meets.
---@param from throng.Vector
---@param goal throng.Vector
---@param body throng.SomeBody|throng.Body
---@return throng.Spot
function View:slide(from, goal, body)
    local a, b, c = point(from, "from"), point(goal, "goal"), level.body_struct(body)
    return get_spot(function(...) return C.throng_world_slide(self:pointer(), a, b, c, BODY_SIZE, ...) end,
        self:_names())
end

---The way that it would walk, fly or swim.
---@param from throng.Vector
---@param goal throng.Vector
---@param body throng.SomeBody|throng.Body
---@return throng.Bend[] bends after `from`; the last is where it ends
---@return throng.PathEnd
function View:find_body_path(from, goal, body)
    local a, b, c = point(from, "from"), point(goal, "goal"), level.body_struct(body)
    local ending, size = call.new("uint32_t[1]"), call.size("throng_bend")
    local bends = get_bends(function(items, ...)
        return C.throng_world_find_body_path(self:pointer(), a, b, c, BODY_SIZE, ending, items, size, ...)
    end)
    return bends, words.path_end[ending[0]]
end

---The first thing on the line.
---@param from throng.Vector
---@param to throng.Vector
---@param ray? throng.Ray by default sight
---@return throng.Hit
function View:cast_ray(from, to, ray)
    local a, b, number = point(from, "from"), point(to, "to"), values.word(words.ray, ray, "ray")
    return get_hit(function(...) return C.throng_world_cast_ray(self:pointer(), a, b, number, ...) end, self:_names())
end

return View
