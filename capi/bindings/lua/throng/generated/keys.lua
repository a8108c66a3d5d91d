-- Generated from src/scenario/command_keys.cpp by capi/bindings/generate. Do not edit.

---`keys.own` below lists what each verb takes.
---@class throng.Command: throng.Obstacle
---@field verb throng.Verb
---@field tick? integer # When it applies. By default, and with 0, the next tick.
---@field issuer? integer # Who gave it. Within a tick, lower issuers go first.
---@field tag? throng.Bits # The host's own number, which comes back in a rejected event.
---@field kind? throng.Kind # spawn: What it is.
---@field name? string # spawn: What other units and commands call it. With a count, all of them have it. breed: What the pup is called. add_obstacle: What remove_obstacle calls it. Several may share one. remove_obstacle: Every obstacle that has this name is removed.
---@field type? string # spawn: A row of its kind's table. By default melee, outer, hero, zombie or aerial; a wolf's is rolled.
---@field team? throng.Team # spawn: Its side. A summon has its owner's.
---@field position? throng.Vector # spawn: By default the origin, or a hero's base on a map.
---@field velocity? throng.Vector # spawn: At the start. place: Its velocity.
---@field owner? throng.UnitRef # spawn: Makes it a summon. A wolf's owner is a hero. tame: The hero who tames it.
---@field leader? throng.UnitRef # spawn: Whom it follows. Not for a tamed wolf or a local flock. set_leader: Whom it follows. With nil it has no leader.
---@field lane? string # spawn: The lane that it walks or plays. It needs a map and a team.
---@field control? throng.Control # spawn: Who plays it. By default the host.
---@field hp? integer # spawn: Its health now. By default, and at most, its maximum. In thousandths.
---@field stats? table<string, number|boolean> # spawn, set_stats: Stats of its kind, for this unit alone.
---@field count? integer # spawn: How many to make. By default 1.
---@field spread? throng.Vector # spawn: The size of a box, centred on position, that they fill at random.
---@field inbred? boolean # spawn: Whether it has the inbred penalty.
---@field wolf_data? string # spawn: Its stored data, as SNBT.
---@field unit? throng.UnitRef # remove, stop, move, place, attack, damage, heal, add_gold, add_xp, add_effect, remove_effect, knockback, set_stats, set_leader, sit, follow, guard, tame, feed, breed: Whom it is about. A name means every unit that has it.
---@field to? throng.Vector # move: Where it walks. place: Where it is put. guard: Its post. By default where it stands.
---@field heading? throng.Vector # place: The way that it faces.
---@field target? throng.UnitRef # attack: Whom it attacks.
---@field amount? integer # damage: Damage before armour and effects. In thousandths. heal: Health to give. In thousandths. add_gold: Gold to give, or to take if it is below 0. add_xp: XP to give.
---@field damage_type? throng.DamageType # damage: By default physical.
---@field source? throng.UnitRef # damage, add_effect: Who did it.
---@field effect? string # add_effect, remove_effect: A row of tables.effects.
---@field duration? integer # add_effect: How long the effect lasts. In ticks.
---@field by? throng.Vector # knockback: How far it is thrown.
---@field weather? throng.Weather # weather: The new weather.
---@field item? string # feed: Any item's id. One that is a letter or two from a treat is taken for a misspelling.
---@field partner? throng.UnitRef # breed: The other parent.
---@field box? throng.Box # add_obstacle: An obstacle is a box or a cylinder.
---@field cylinder? throng.Cylinder # add_obstacle: An upright cylinder.

local keys = {}

---@type throng.Key[]
keys.common = {
    { name = "tick", form = "int64", field = "tick" },
    { name = "issuer", form = "uint32", field = "issuer" },
    { name = "tag", form = "uint64", field = "tag" },
}

---@type table<throng.Verb, throng.Key[]>
keys.own = {
    -- Makes units. They get their ids when it applies, in spawn events that carry its tag.
    spawn = {
        { name = "kind", form = "word", field = "kind", words = "kind", required = true },
        { name = "name", form = "text", field = "name" },
        { name = "type", form = "handle", field = "type" },
        { name = "team", form = "word", field = "team", words = "team" },
        { name = "position", form = "vector", field = "position", flag = 1 },
        { name = "velocity", form = "vector", field = "velocity", flag = 4 },
        { name = "owner", form = "unit", field = "other" },
        { name = "leader", form = "unit", field = "leader" },
        { name = "lane", form = "handle", field = "lane" },
        { name = "control", form = "word", field = "control", words = "control" },
        { name = "hp", form = "int64", field = "amount" },
        { name = "stats", form = "stats", field = "stats" },
        { name = "count", form = "uint32", field = "count" },
        { name = "spread", form = "vector", field = "spread" },
        { name = "inbred", form = "flag", field = "inbred", flag = 8 },
        { name = "wolf_data", form = "text", field = "wolf_data" },
    },
    -- Takes a unit out of the world.
    remove = {
        { name = "unit", form = "unit", field = "unit", required = true },
    },
    -- Ends a unit's order to move or attack.
    stop = {
        { name = "unit", form = "unit", field = "unit", required = true },
    },
    -- Sends a unit to a point.
    move = {
        { name = "unit", form = "unit", field = "unit", required = true },
        { name = "to", form = "vector", field = "position", flag = 1, required = true },
    },
    -- Puts a unit at a point: for one that the host's own physics moves.
    place = {
        { name = "unit", form = "unit", field = "unit", required = true },
        { name = "to", form = "vector", field = "position", flag = 1, required = true },
        { name = "heading", form = "vector", field = "heading", flag = 2 },
        { name = "velocity", form = "vector", field = "velocity", flag = 4 },
    },
    -- Sets a unit on a target.
    attack = {
        { name = "unit", form = "unit", field = "unit", required = true },
        { name = "target", form = "unit", field = "other", required = true },
    },
    -- Hurts a unit.
    damage = {
        { name = "unit", form = "unit", field = "unit", required = true },
        { name = "amount", form = "int64", field = "amount", required = true },
        { name = "damage_type", form = "word", field = "damage_type", words = "damage_type" },
        { name = "source", form = "unit", field = "other" },
    },
    -- Gives a unit health.
    heal = {
        { name = "unit", form = "unit", field = "unit", required = true },
        { name = "amount", form = "int64", field = "amount", required = true },
    },
    -- Changes a hero's gold.
    add_gold = {
        { name = "unit", form = "unit", field = "unit", required = true },
        { name = "amount", form = "int64", field = "amount", required = true },
    },
    -- Gives a hero XP.
    add_xp = {
        { name = "unit", form = "unit", field = "unit", required = true },
        { name = "amount", form = "int64", field = "amount", required = true },
    },
    -- Puts an effect on a unit.
    add_effect = {
        { name = "unit", form = "unit", field = "unit", required = true },
        { name = "effect", form = "handle", field = "effect", required = true },
        { name = "duration", form = "int64", field = "duration", required = true },
        { name = "source", form = "unit", field = "other" },
    },
    -- Ends an effect on a unit.
    remove_effect = {
        { name = "unit", form = "unit", field = "unit", required = true },
        { name = "effect", form = "handle", field = "effect", required = true },
    },
    -- Throws a unit.
    knockback = {
        { name = "unit", form = "unit", field = "unit", required = true },
        { name = "by", form = "vector", field = "position", flag = 1, required = true },
    },
    -- Changes a unit's stats.
    set_stats = {
        { name = "unit", form = "unit", field = "unit", required = true },
        { name = "stats", form = "stats", field = "stats", required = true },
    },
    -- Makes a unit follow another.
    set_leader = {
        { name = "unit", form = "unit", field = "unit", required = true },
        { name = "leader", form = "unit", field = "other" },
    },
    -- Changes the weather.
    weather = {
        { name = "weather", form = "word", field = "weather", words = "weather", required = true },
    },
    -- Tells a wolf to sit.
    sit = {
        { name = "unit", form = "unit", field = "unit", required = true },
    },
    -- Tells a wolf to follow, or hands a flock's leader back to its own ways.
    follow = {
        { name = "unit", form = "unit", field = "unit", required = true },
    },
    -- Tells a wolf to guard a post.
    guard = {
        { name = "unit", form = "unit", field = "unit", required = true },
        { name = "to", form = "vector", field = "position", flag = 1 },
    },
    -- Gives a wolf an owner.
    tame = {
        { name = "unit", form = "unit", field = "unit", required = true },
        { name = "owner", form = "unit", field = "other", required = true },
    },
    -- Feeds a wolf.
    feed = {
        { name = "unit", form = "unit", field = "unit", required = true },
        { name = "item", form = "text", field = "name", required = true },
    },
    -- Makes a pup from two tamed wolves.
    breed = {
        { name = "unit", form = "unit", field = "unit", required = true },
        { name = "partner", form = "unit", field = "other", required = true },
        { name = "name", form = "text", field = "name" },
    },
    -- Builds an obstacle.
    add_obstacle = {
        { name = "name", form = "text", field = "name" },
        { name = "box", form = "box", field = "box" },
        { name = "cylinder", form = "cylinder", field = "cylinder" },
    },
    -- Takes obstacles away.
    remove_obstacle = {
        { name = "name", form = "text", field = "name", required = true },
    },
}

return keys
