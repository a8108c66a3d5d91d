-- Generated from src/scenario/command_keys.cpp by capi/bindings/generate. Do not edit.

---`keys.own` below lists what each verb takes.
---@class throng.Command: throng.Obstacle
---@field verb throng.Verb
---@field tick? integer # When it applies. By default, and with 0, the next tick.
---@field issuer? integer # Who gave it. Within a tick, lower issuers go first.
---@field tag? throng.Bits # The host's own number, which comes back in the events that the command causes.
---@field kind? throng.Kind # spawn: What it is.
---@field name? string # spawn: What other units and commands call it. With a count, all of them have it. breed: What the pup is called. add_obstacle: What remove_obstacle calls it. Several may share one. remove_obstacle: Every obstacle that has this name is removed. add_link: What remove_link calls it. Several may share one. remove_link: Every link that has this name is removed. signal: The host's own word for it, of up to 63 bytes.
---@field type? string # spawn: A row of its kind's table. By default melee, outer, hero, zombie or aerial; a wolf's is rolled.
---@field team? throng.Team # spawn: Its team, or none. A summon has its owner's. set_team: Its new team. With nil it has none. set_relation: One team. set_counter, add_counter: The team that has the counter.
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
---@field keep_open? boolean # spawn, add_obstacle: Whether the command is refused, as would_block, if it would leave a lane no way.
---@field unit? throng.UnitRef # remove, stop, move, place, attack, damage, heal, add_gold, add_xp, add_effect, remove_effect, knockback, set_stats, set_leader, sit, follow, guard, tame, feed, breed, hold, set_team, cast, signal, respawn, sleep, wake: Whom it is about. A name means every unit that has it. set_counter, add_counter: The unit that has the counter, or one of the team that has it.
---@field to? throng.Vector # move: Where it walks. place: Where it is put. guard: Its post. By default where it stands. add_link: Where it ends. cast: The point that it aims at. By default its target, or else itself. signal: A point. respawn: Where. By default a hero's base, a monster's home, or where it fell.
---@field engage? boolean # move: Whether it fights what it meets, and then goes on.
---@field queue? boolean # move, attack, hold: Whether it comes after the unit's other orders, and not in their place.
---@field heading? throng.Vector # place: The way that it faces.
---@field target? throng.UnitRef # attack: Whom it attacks. cast: The unit that it aims at. signal: Another unit.
---@field amount? integer # damage: Damage before armour and effects. In thousandths. heal: Health to give. In thousandths. add_gold: Gold to give, or to take if it is below 0. add_xp: XP to give. set_counter: Its new value. In thousandths. add_counter: What to add, or to take if it is below 0. In thousandths. signal: A number. In thousandths.
---@field damage_type? throng.DamageType # damage: By default physical.
---@field source? throng.UnitRef # damage, add_effect: Who did it.
---@field must_pay? boolean # add_gold, add_counter: Whether it is refused, as cannot_pay, if there is not so much to take.
---@field effect? string # add_effect, remove_effect: A row of tables.effects.
---@field duration? integer # add_effect: How long the effect lasts. Behaviour 1 needs it. Without it, the effect lasts until it is removed. In ticks.
---@field by? throng.Vector # knockback: How far it is thrown.
---@field weather? throng.Weather # weather: The new weather.
---@field item? string # feed: Any item's id. One that is a letter or two from a treat is taken for a misspelling.
---@field partner? throng.UnitRef # breed: The other parent.
---@field box? throng.Box # add_obstacle: An obstacle is a box, a cylinder or a prism.
---@field cylinder? throng.Cylinder # add_obstacle: An upright cylinder.
---@field prism? throng.Prism # add_obstacle: An outline with upright sides.
---@field stops? throng.Stops # add_obstacle: What it holds back. By default both.
---@field min? throng.Vector # set_blocks, unload_blocks: The lowest block's x, y and z.
---@field size? throng.Vector # set_blocks, unload_blocks: How many blocks along x, y and z.
---@field fill? string # set_blocks: The material of every block.
---@field runs? throng.Runs # set_blocks: In place of fill: counts and materials by turns, which cover the box in the order x, then z, then y.
---@field blocks? throng.Blocks # set_blocks: In place of runs, a material's handle for each block.
---@field from? throng.Vector # add_link: Where it starts.
---@field seconds? number # add_link: How long a crossing takes. By default 1.
---@field both_ways? boolean # add_link: Whether it can be crossed from either end.
---@field other? throng.Team # set_relation: The other team.
---@field relation? throng.Relation # set_relation: What each now is to the other.
---@field counter? string # set_counter, add_counter: A row of tables.counters.
---@field ability? string # cast: A row of tables.abilities that its type lists.
---@field winner? throng.Team|"draw" # end_match: A team, or draw.
---@field path? string # set_table: As for --set: in tables, game_rules, or a team's tables.
---@field value? number|boolean|string # set_table: What to put there.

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
        { name = "team", form = "team", field = "team" },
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
        { name = "keep_open", form = "flag", field = "keep_open", flag = 16 },
    },
    -- Takes a unit out of the world.
    remove = {
        { name = "unit", form = "unit", field = "unit", required = true },
    },
    -- Ends a unit's orders to move, attack or hold.
    stop = {
        { name = "unit", form = "unit", field = "unit", required = true },
    },
    -- Sends a unit to a point.
    move = {
        { name = "unit", form = "unit", field = "unit", required = true },
        { name = "to", form = "vector", field = "position", flag = 1, required = true },
        { name = "engage", form = "flag", field = "engage", flag = 64 },
        { name = "queue", form = "flag", field = "queue", flag = 128 },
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
        { name = "queue", form = "flag", field = "queue", flag = 128 },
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
        { name = "must_pay", form = "flag", field = "must_pay", flag = 256 },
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
        { name = "duration", form = "int64", field = "duration", absent = -1 },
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
        { name = "prism", form = "prism", field = "prism" },
        { name = "stops", form = "word", field = "stops", words = "stops" },
        { name = "keep_open", form = "flag", field = "keep_open", flag = 16 },
    },
    -- Takes obstacles away.
    remove_obstacle = {
        { name = "name", form = "text", field = "name", required = true },
    },
    -- Digs, builds or loads land.
    set_blocks = {
        { name = "min", form = "block", field = "block_min", required = true },
        { name = "size", form = "block", field = "block_size", required = true },
        { name = "fill", form = "handle", field = "material" },
        { name = "runs", form = "runs", field = "runs" },
        { name = "blocks", form = "blocks", field = "blocks" },
    },
    -- Unloads land. Units in it sleep until it is back.
    unload_blocks = {
        { name = "min", form = "block", field = "block_min", required = true },
        { name = "size", form = "block", field = "block_size", required = true },
    },
    -- Adds a ladder or a jump.
    add_link = {
        { name = "from", form = "vector", field = "link_from", required = true },
        { name = "to", form = "vector", field = "link_to", required = true },
        { name = "seconds", form = "float", field = "link_seconds" },
        { name = "both_ways", form = "flag", field = "both_ways", flag = 32 },
        { name = "name", form = "text", field = "name" },
    },
    -- Takes links away.
    remove_link = {
        { name = "name", form = "text", field = "name", required = true },
    },
    -- Keeps a unit in place until its next order. It still attacks what is in range.
    hold = {
        { name = "unit", form = "unit", field = "unit", required = true },
        { name = "queue", form = "flag", field = "queue", flag = 128 },
    },
    -- Moves a unit, and its summons, to another team.
    set_team = {
        { name = "unit", form = "unit", field = "unit", required = true },
        { name = "team", form = "team", field = "team" },
    },
    -- Changes how two teams stand to each other.
    set_relation = {
        { name = "team", form = "team", field = "team", required = true },
        { name = "other", form = "team", field = "other_team", required = true },
        { name = "relation", form = "word", field = "relation", words = "relation", required = true },
    },
    -- Sets a counter, within its limits.
    set_counter = {
        { name = "counter", form = "handle", field = "counter", required = true },
        { name = "amount", form = "int64", field = "amount", required = true },
        { name = "unit", form = "unit", field = "unit" },
        { name = "team", form = "team", field = "team" },
    },
    -- Changes a counter, within its limits.
    add_counter = {
        { name = "counter", form = "handle", field = "counter", required = true },
        { name = "amount", form = "int64", field = "amount", required = true },
        { name = "unit", form = "unit", field = "unit" },
        { name = "team", form = "team", field = "team" },
        { name = "must_pay", form = "flag", field = "must_pay", flag = 256 },
    },
    -- Has a unit use one of its abilities.
    cast = {
        { name = "unit", form = "unit", field = "unit", required = true },
        { name = "ability", form = "handle", field = "ability", required = true },
        { name = "target", form = "unit", field = "other" },
        { name = "to", form = "vector", field = "position", flag = 1 },
    },
    -- Does nothing but come back as a signal event, live and in a replay.
    signal = {
        { name = "name", form = "text", field = "name", required = true },
        { name = "unit", form = "unit", field = "unit" },
        { name = "target", form = "unit", field = "other" },
        { name = "to", form = "vector", field = "position", flag = 1 },
        { name = "amount", form = "int64", field = "amount" },
    },
    -- Ends the match, when this tick is done.
    end_match = {
        { name = "winner", form = "winner", field = "winner", required = true },
    },
    -- Brings back a dead hero, a ruin, or a monster that is waiting to respawn.
    respawn = {
        { name = "unit", form = "unit", field = "unit", required = true },
        { name = "to", form = "vector", field = "position", flag = 1 },
    },
    -- Takes a unit out of play and keeps all its state, as for a player who logs out.
    sleep = {
        { name = "unit", form = "unit", field = "unit", required = true },
    },
    -- Ends a sleep command.
    wake = {
        { name = "unit", form = "unit", field = "unit", required = true },
    },
    -- Changes the tables of this world alone. Living units and later ones follow.
    set_table = {
        { name = "path", form = "text", field = "path", required = true },
        { name = "value", form = "json", field = "value", required = true },
    },
}

return keys
