-- Commands as tables, and their way into `throng_command`.
local call = require("throng.call")
local keys = require("throng.generated.keys")
local terrain = require("throng.terrain")
local values = require("throng.values")
local words = require("throng.generated.words")

---An id, or a name that is looked up when the command applies.
---@alias throng.UnitRef integer|string

---One key of a verb, and its place in the struct.
---@class throng.Key
---@field name string
---@field form string its entry in SETTERS
---@field field string
---@field words? string the enumeration of a word
---@field flag? integer the bit that a flag is, or that says that a vector is given
---@field absent? integer what it stands for when it is left out, where that is not 0
---@field required? boolean

---@alias throng.Setter fun(c: any, key: throng.Key, value: any, batch: throng.Batch, rules: throng.Rules)

---@param check fun(value: any, name: string): any
---@return throng.Setter
local function checked(check)
    return function(c, key, value) c[key.field] = check(value, key.name) end
end

---@type table<string, throng.Setter>
local SETTERS = {
    int64 = checked(values.int64),
    uint32 = checked(values.uint32),
    uint64 = checked(values.uint64),
    float = checked(values.number),
    word = function(c, key, value) c[key.field] = values.word(words[key.words], value, key.name) end,
    handle = function(c, key, value, _, rules)
        local kind = words.kind[c.kind] --[[@as throng.Kind]]
        c[key.field] = rules:find(key.field --[[@as throng.HandleList]], value, kind)
    end,
    team = function(c, key, value, _, rules) c[key.field] = rules:find("team", value) end,
    winner = function(c, key, value, _, rules)
        c[key.field] = values.text(value, key.name):lower() == "draw" and 0 or rules:find("team", value)
    end,
    unit = function(c, key, value, batch)
        if type(value) == "string" then return batch:add_text(c[key.field .. "_name"], value, key.name) end
        c[key.field] = values.uint32(value, key.name)
    end,
    vector = function(c, key, value)
        values.set_vector(c[key.field], value, key.name)
        c.flags = bit.bor(c.flags, key.flag or 0)
    end,
    flag = function(c, key, value) c.flags = bit.bor(c.flags, value and key.flag or 0) end,
    text = function(c, key, value, batch) batch:add_text(c[key.field], value, key.name) end,
    json = function(c, key, value, batch) batch:add_text(c[key.field], values.json(value, key.name), key.name) end,
    stats = function(c, key, value, batch) batch:add_stats(c[key.field], value) end,
    box = function(c, _, value) terrain.set_box(c, value) end,
    cylinder = function(c, _, value) terrain.set_cylinder(c, value) end,
    prism = function(c, _, value, batch) terrain.set_prism(c, value, batch) end,
    block = function(c, key, value) values.set_block(c[key.field], value, key.name) end,
    runs = function(c, _, value, batch, rules) batch:add_runs(c.runs, value, rules) end,
    blocks = function(c, _, value, batch) batch:add_blocks(c.blocks, value) end,
}

-- For each verb, all its keys in order, and the set of their names.
local KEYS, NAMES = {}, {}
for verb, own in pairs(keys.own) do
    KEYS[verb], NAMES[verb] = {}, { verb = true }
    for _, list in ipairs({ keys.common, own }) do
        for _, key in ipairs(list) do
            table.insert(KEYS[verb], key)
            NAMES[verb][key.name] = true
        end
    end
end

---@param c any
---@param command throng.Command
---@param batch throng.Batch
---@param rules throng.Rules
local function set_command(c, command, batch, rules)
    c.verb = values.word(words.verb, values.table(command, "a command").verb or "", "verb")
    local verb = words.verb[c.verb]
    values.with_keys(command, NAMES[verb], verb)
    for _, key in ipairs(KEYS[verb]) do
        if command[key.name] ~= nil then
            SETTERS[key.form](c, key, command[key.name], batch, rules)
        elseif key.absent then
            c[key.field] = key.absent
        elseif key.required then
            values.refuse(verb, ("a value for %q"):format(key.name), nil)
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
