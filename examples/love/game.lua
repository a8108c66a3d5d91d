-- All that the game asks of Throng. The hero is ours: `place` and `damage` go in, and events come out.
local throng = require("throng")

local CAST_SECONDS = 0.7
local FLOCK_HEIGHT = 6

---@class Input
---@field x number from -1 to 1
---@field z number
---@field cast boolean

---@class Game
---@field world throng.World
---@field rules throng.Rules
---@field info throng.WorldInfo
---@field clock throng.FrameClock
---@field recorder throng.Recorder
---@field file love.File
---@field path string of the recording
---@field hear fun(event: throng.Event, game: Game)
---@field hero integer
---@field pack throng.Unit[] the hero's wolves
---@field order throng.Verb the last that they were given
---@field wants_wolf boolean the player has asked for one since the last tick
---@field cast_tick integer the first on which the hero may cast again
---@field units table<integer, throng.Unit> by id, after the last tick
---@field before table<integer, throng.Unit> the same a tick earlier
---@field shots table<any, throng.Projectile>
---@field shots_before table<any, throng.Projectile>
local Game = { WOLF_PRICE = 200, LARGEST_PACK = 3 }
Game.__index = Game

---@param list table[]
---@return table
local function by_id(list)
    local map = {}
    for _, item in ipairs(list) do map[item.id] = item end
    return map
end

---@param a throng.Vec3
---@param b throng.Vec3
---@return number
local function distance(a, b)
    return math.sqrt((a.x - b.x) ^ 2 + (a.z - b.z) ^ 2)
end

---@return string
local function unused_name()
    local number = 1
    while love.filesystem.getInfo(("game-%d.replay"):format(number)) do number = number + 1 end
    return ("game-%d.replay"):format(number)
end

---@param hear fun(event: throng.Event, game: Game) is told of every event
---@return Game
function Game.new(hear)
    local self = setmetatable({ hear = hear, order = "follow", cast_tick = 0, units = {}, shots = {} }, Game)
    self.rules = throng.Rules.new((love.filesystem.read("scenario.json")))
    self.world = throng.World.new(self.rules, { seed = love.math.random(1000000) })
    self.hero = self.world:find_unit("you")
    self.clock = throng.FrameClock.new(self.rules:info().tick_rate)

    local name = unused_name()
    self.recorder = throng.Recorder.new(self.world)
    self.file = assert(love.filesystem.newFile(name, "w"))
    self.path = love.filesystem.getSaveDirectory() .. "/" .. name
    self:look()
    return self
end

---@param seconds number that the frame took
---@param input Input
function Game:update(seconds, input)
    if self.info.winner then
        -- Nothing moves any more, so there is nothing to draw between.
        self.before, self.shots_before = {}, {}
        return
    end
    for _ = 1, self.clock:advance(seconds) do
        if self.units[self.hero].state ~= "dead" then
            self:walk(input)
            if input.cast then self:cast() end
            if self.wants_wolf then self:buy_wolf() end
        end
        self.wants_wolf = false
        self:lead_flock()
        self.world:step()
        self:look()
        for _, event in ipairs((self.world:poll_events())) do self.hear(event, self) end
    end
    -- Written as it goes, so a crash loses a second at most.
    assert(self.file:write(self.recorder:read()))
end

function Game:close()
    assert(self.file:write(self.recorder:finish()))
    self.file:close()
    print(("Tick %d, hash %s. To verify it: throng replay %q"):format(self.info.tick, self.world:hash(), self.path))
    self.recorder:close()
    self.world:close()
    self.rules:close()
end

---Keeps the last two ticks, to draw between them.
function Game:look()
    self.info, self.pack = self.world:info(), self.world:units("wolf")
    self.before, self.units = self.units, by_id(self.world:units())
    self.shots_before, self.shots = self.shots, by_id(self.world:projectiles())
end

---Where to draw a unit or a shot in this frame.
---@param thing throng.Unit|throng.Projectile
---@param before table
---@return throng.Vec3
function Game:between_ticks(thing, before)
    local old, to, part = before[thing.id], thing.position, self.clock.fraction
    if not old or (thing.flags and thing.flags.jumped) then return to end
    local from = old.position
    return {
        x = from.x + (to.x - from.x) * part,
        y = from.y + (to.y - from.y) * part,
        z = from.z + (to.z - from.z) * part,
    }
end

---Our physics: a step in the direction held, out of any tower, and clear of rocks and trees.
---@param input Input
function Game:walk(input)
    local hero, length = self.units[self.hero], math.sqrt(input.x ^ 2 + input.z ^ 2)
    local heading, target = hero.heading, input.cast and self:target()
    if length > 0 then
        heading = { x = input.x / length, y = 0, z = input.z / length }
    elseif target then
        heading = { x = target.position.x < hero.position.x and -1 or 1, y = 0, z = 0 }
    end
    local speed = length > 0 and self.world:unit_stats(self.hero).move_speed or 0
    local step = speed / self.info.tick_rate
    local to = { x = hero.position.x + heading.x * step, y = 0, z = hero.position.z + heading.z * step }
    for _, tower in ipairs(self.world:units_in_radius(to, 2, "tower")) do
        local gap, room = distance(to, tower.position), tower.radius + hero.radius
        if tower.state ~= "destroyed" and gap > 0 and gap < room then
            to.x = tower.position.x + (to.x - tower.position.x) * room / gap
            to.z = tower.position.z + (to.z - tower.position.z) * room / gap
        end
    end
    self.world:submit({
        verb = "place",
        unit = self.hero,
        to = self.world:free_spot(to, hero.radius),
        heading = heading,
        velocity = { heading.x * speed, 0, heading.z * speed },
    })
end

---The nearest enemy that the hero's lightning can reach and hurt.
---@return throng.Unit?
function Game:target()
    local hero = self.units[self.hero]
    local nearest, reach = nil, self.world:unit_stats(self.hero).attack_range
    for _, unit in ipairs(self.world:units_in_radius(hero.position, reach + 1)) do
        local gap = distance(unit.position, hero.position) - unit.radius
        if unit.team == "red" and unit.hp > 0 and not unit.flags.sheltered and gap < reach then
            nearest, reach = unit, gap
        end
    end
    return hero.state ~= "dead" and nearest or nil
end

---Our skill. Throng works out resistance, gold, the towers' anger and what the wolf makes of it.
function Game:cast()
    local target = self.info.tick >= self.cast_tick and self:target()
    if not target then return end
    local amount = math.floor(self.world:unit_stats(self.hero).damage * 1000)
    self.world:submit({ verb = "damage", unit = target.id, amount = amount, source = self.hero, damage_type = "magic" })
    self.cast_tick = self.info.tick + math.floor(CAST_SECONDS * self.info.tick_rate)
end

---Tells the wolves to sit, or to come. They share a name, so one command reaches them all.
function Game:whistle()
    self.order = self.order == "sit" and "follow" or "sit"
    self.world:submit({ verb = self.order, unit = "wolf" })
end

---@return boolean
function Game:can_buy_wolf()
    return #self.pack < Game.LARGEST_PACK and self.world:hero(self.hero).gold >= Game.WOLF_PRICE
end

function Game:buy_wolf()
    if not self:can_buy_wolf() then return end
    local at = self.units[self.hero].position
    self.world:submit({
        { verb = "add_gold", unit = self.hero, amount = -Game.WOLF_PRICE },
        { verb = "spawn", kind = "wolf", type = "normal", name = "wolf", owner = self.hero, position = at },
    })
    if self.order == "sit" then self:whistle() end
end

---The first bird wheels over the hero, and the flock follows it.
function Game:lead_flock()
    if self.info.tick % 10 ~= 0 then return end
    local turn, below = self.info.tick / self.info.tick_rate * 0.6, self.units[self.hero].position
    local to = { below.x + 3 + 9 * math.cos(turn), FLOCK_HEIGHT, 2 + 4 * math.sin(turn) }
    self.world:submit({ verb = "move", unit = "first bird", to = to })
end

return Game
