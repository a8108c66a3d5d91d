local ffi = require("ffi")
local C = require("throng.library")
local call = require("throng.call")
local read = require("throng.generated.read")
local values = require("throng.values")
local words = require("throng.generated.words")

---`events.h` says what `other`, `amount` and `vector` mean for each type.
---@class throng.Event
---@field detail? string the damage type, the reason for a refusal, the winner, the order, the item,
---the relation, the team that was left, the ability, the lane of an arrival, or the limit that cut actions off
---@field name? string of a signal
---@field other_team? throng.Team of a relation
---@field verb? throng.Verb of the command that was rejected

local events = {}

local SIZE = call.size("throng_event")
local DETAILS = {
    damage = words.damage_type,
    rejected = words.refusal,
    match_end = words.winner,
    relation = words.relation,
    order = words.wolf_order,
    cut_off = words.limit,
}
---@type table<string, throng.HandleList>
local HANDLES = { gift = "item", feed = "item", arrive = "lane", cast = "ability", area = "ability", chain = "ability" }

local written, dropped = call.new("size_t[1]"), call.new("uint64_t[1]")

---@param world throng.WorldView
---@return any array, integer count, integer dropped
local function poll(world)
    local waiting = world:info().event_count
    local array = call.new("throng_event[?]", waiting)
    call.check(C.throng_world_poll_events(world:pointer(), array, SIZE, waiting, written, dropped, call.error))
    return array, values.exact(written[0]), values.exact(dropped[0])
end

---@param c any
---@param rules throng.Rules
---@return throng.Event
local function read_event(c, rules)
    local event = read.event(c, rules)
    if DETAILS[event.type] then event.detail = DETAILS[event.type][c.detail] end
    if HANDLES[event.type] then event.detail = rules:name_of(HANDLES[event.type], c.detail) end
    if event.type == "signal" then event.name = ffi.string(c.name) end
    if event.type == "team" then event.detail = rules:name_of("team", event.amount) end
    if event.type == "relation" then event.other_team = rules:name_of("team", event.amount) end
    if event.type == "rejected" then event.verb = words.verb[event.amount] end
    return event
end

---@param world throng.WorldView
---@param rules throng.Rules
---@return throng.Event[], integer dropped
function events.as_tables(world, rules)
    local array, count, lost = poll(world)
    local list = {}
    for index = 1, count do list[index] = read_event(array[index - 1], rules) end
    return list, lost
end

---@param world throng.WorldView
---@param rules throng.Rules
---@return string, integer dropped
function events.as_json(world, rules)
    local array, count, lost = poll(world)
    local text = call.string(function(...)
        return C.throng_events_get_json(rules:pointer(), array, SIZE, count, ...)
    end)
    return text, lost
end

return events
