-- Commands as tables, and their way into `throng_command`.
local C = require("throng.library")
local call = require("throng.call")
local terrain = require("throng.terrain")
local values = require("throng.values")
local words = require("throng.generated.words")

---An id, or a name that is looked up when the command applies.
---@alias throng.UnitRef integer|string

---KEYS below lists what each verb takes.
---@class throng.Command: throng.Obstacle
---@field verb throng.Verb
---@field tick? integer when it applies; by default the next
---@field issuer? integer within a tick, lower issuers go first
---@field tag? throng.Bits yours: it comes back in a `rejected` event, and a spawn's stays on its units
---@field unit? throng.UnitRef
---@field target? throng.UnitRef
---@field source? throng.UnitRef
---@field owner? throng.UnitRef
---@field partner? throng.UnitRef
---@field leader? throng.UnitRef
---@field to? throng.Vector
---@field by? throng.Vector
---@field position? throng.Vector
---@field heading? throng.Vector
---@field velocity? throng.Vector
---@field spread? throng.Vector
---@field amount? integer thousandths of health, or whole gold or XP
---@field hp? integer thousandths
---@field duration? integer ticks
---@field count? integer
---@field damage_type? throng.DamageType
---@field weather? throng.Weather
---@field kind? throng.Kind
---@field team? throng.Team
---@field control? throng.Control
---@field type? string
---@field lane? string
---@field effect? string
---@field item? string
---@field stats? table<string, number|boolean> by the tables' own keys and in their units
---@field inbred? boolean
---@field wolf_data? string

-- The keys of each verb, beside those of every command. One that ends in "?" may be left out.
local KEYS = {
    spawn = "kind type? name? team? position? velocity? owner? leader? lane? control? hp? stats? count? spread? "
        .. "inbred? wolf_data?",
    remove = "unit",
    stop = "unit",
    move = "unit to",
    place = "unit to heading? velocity?",
    attack = "unit target",
    damage = "unit amount source? damage_type?",
    heal = "unit amount",
    add_gold = "unit amount",
    add_xp = "unit amount",
    add_effect = "unit effect duration source?",
    remove_effect = "unit effect",
    knockback = "unit by",
    set_stats = "unit stats",
    set_leader = "unit leader?",
    weather = "weather",
    sit = "unit",
    follow = "unit",
    guard = "unit to?",
    tame = "unit owner",
    feed = "unit item",
    breed = "unit partner name?",
    add_obstacle = "name? box? cylinder?",
    remove_obstacle = "name",
}

-- For each verb, whether each of its keys is required.
local SHAPES = {}
for verb, keys in pairs(KEYS) do
    SHAPES[verb] = {}
    for key, mark in ("verb tick? issuer? tag? " .. keys):gmatch("([%w_]+)(%??)") do SHAPES[verb][key] = mark == "" end
end

---Sets one key's part of the struct `c`.
---@alias throng.Setter fun(c: any, value: any, key: string, batch: throng.Batch, rules: throng.Rules)

---@param check fun(value: any, name: string): any
---@param field? string
---@return throng.Setter
local function checked(check, field)
    return function(c, value, key) c[field or key] = check(value, key) end
end

---@param field string
---@return throng.Setter
local function unit(field)
    return function(c, value, key, batch)
        if type(value) == "string" then return batch:add_text(c[field .. "_name"], value, key) end
        c[field] = values.uint32(value, key)
    end
end

---@param field string
---@param flag integer
---@return throng.Setter
local function vector(field, flag)
    return function(c, value, key)
        values.set_vector(c[field], value, key)
        c.flags = bit.bor(c.flags, flag)
    end
end

---@param field string
---@return throng.Setter
local function text(field)
    return function(c, value, key, batch) batch:add_text(c[field], value, key) end
end

---@type throng.Setter
local function word(c, value, key)
    c[key] = values.word(words[key], value, key)
end

---@type throng.Setter
local function handle(c, value, key, _, rules)
    c[key] = rules:find(key --[[@as throng.HandleList]], value, words.kind[c.kind] --[[@as throng.Kind]])
end

local whole, other, leader = checked(values.int64), unit("other"), unit("leader")
local position = vector("position", C.THRONG_COMMAND_HAS_POSITION)

---@type table<string, throng.Setter>
local SETTERS = {
    verb = word, kind = word, team = word, control = word, weather = word, damage_type = word,
    type = handle, lane = handle, effect = handle,
    tick = whole, amount = whole, duration = whole, hp = checked(values.int64, "amount"),
    tag = checked(values.uint64), issuer = checked(values.uint32), count = checked(values.uint32),
    unit = unit("unit"), target = other, source = other, owner = other, partner = other,
    leader = function(c, ...) return (c.verb == C.THRONG_VERB_SPAWN and leader or other)(c, ...) end,
    position = position, to = position, by = position, spread = vector("spread", 0),
    heading = vector("heading", C.THRONG_COMMAND_HAS_HEADING),
    velocity = vector("velocity", C.THRONG_COMMAND_HAS_VELOCITY),
    name = text("name"), item = text("name"), wolf_data = text("wolf_data"),
    stats = function(c, value, _, batch) batch:add_stats(c.stats, value) end,
    inbred = function(c, value) c.flags = bit.bor(c.flags, value and C.THRONG_COMMAND_INBRED or 0) end,
    box = function(c, value) terrain.set_box(c, value) end,
    cylinder = function(c, value) terrain.set_cylinder(c, value) end,
}

---@param c any
---@param command throng.Command
---@param batch throng.Batch
---@param rules throng.Rules
local function set_command(c, command, batch, rules)
    -- These two first, since the meanings of `leader` and `type` depend on them.
    c.verb = values.word(words.verb, values.table(command, "a command").verb or "", "verb")
    c.kind = values.word(words.kind, command.kind, "kind")
    local verb = words.verb[c.verb]
    values.with_keys(command, SHAPES[verb], verb)
    for key, required in pairs(SHAPES[verb]) do
        if command[key] ~= nil then
            SETTERS[key](c, command[key], key, batch, rules)
        elseif required then
            values.refuse(verb, ("a value for %q"):format(key), nil)
        end
    end
end

---@param commands throng.Command[]
---@param batch throng.Batch
---@param rules throng.Rules
---@return any array
return function(commands, batch, rules)
    local array = call.new("throng_command[?]", #commands)
    for index = 1, #commands do set_command(array[index - 1], commands[index], batch, rules) end
    return array
end
