-- Keeps Throng's land the same as the engine's active mapblocks, which are 16 nodes each way.
---@type minetest_mod.Mod
local mod = ...
local world, material_of = mod.world, mod.part("materials")

local SIZE = vector.new(16, 16, 16)
local RANGE = tonumber(minetest.settings:get("active_block_range")) or 4
local LOADS_PER_STEP = 8
-- The engine has no callback for a mapblock that starts or stops being active, so this many are polled in a step.
local POLLS_PER_STEP = 32

local land = {}
---@type table<number, throng.Vec3> the lowest corner of each mapblock that Throng has, by its hash
local loaded = {}
---@type table<number, throng.Vec3> those of them in which a node has been set
local changed = {}

---@type throng.Vec3[] from a player's mapblock to those round it, nearest first
local offsets = {}
for x = -RANGE, RANGE do
    for y = -RANGE, RANGE do
        for z = -RANGE, RANGE do
            if x * x + y * y + z * z <= RANGE * RANGE then offsets[#offsets + 1] = vector.new(x, y, z) * 16 end
        end
    end
end
table.sort(offsets, function(a, b) return vector.length(a) < vector.length(b) end)

-- A material's handle, by 256 times a node's content id plus its param2. For "ignore" it is false.
local rules = world:rules()
local handles = setmetatable({}, {
    __index = function(known, key)
        local name = minetest.get_name_from_content_id(math.floor(key / 256))
        known[key] = name ~= "ignore" and rules:find("material", material_of(name, key % 256))
        return known[key]
    end,
})

---@param position throng.Vec3
---@return throng.Vec3 corner, number hash
local function mapblock_at(position)
    local corner = vector.floor(vector.round(position) / 16) * 16
    return corner, minetest.hash_node_position(corner)
end

local ids, param2s, blocks = {}, {}, {}

---Sends a mapblock, if it differs from what Throng has.
---@param corner throng.Vec3
---@return boolean is_generated
local function send(corner)
    local nodes = VoxelManip(corner, vector.add(corner, 15))
    nodes:get_data(ids)
    nodes:get_param2_data(param2s)
    local had, differs = world:blocks(corner, SIZE), false
    for index = 0, 4095 do
        -- The engine's order is x, y, z, and Throng's is x, z, y.
        local node = index % 16 + math.floor(index / 256) * 16 + math.floor(index / 16) % 16 * 256 + 1
        local handle = handles[ids[node] * 256 + param2s[node]]
        if not handle then return false end
        blocks[index + 1], differs = handle, differs or handle ~= had:byte(index + 1)
    end
    if differs then world:submit({ verb = "set_blocks", min = corner, size = SIZE, blocks = blocks }) end
    return true
end

---@param corner throng.Vec3
---@return boolean
local function is_active(corner) return minetest.compare_block_status(corner, "active") end

---Loads the nearest mapblocks that are missing.
---@param online table[] the players
local function load_round(online)
    local loads = 0
    for _, player in ipairs(online) do
        local centre = mapblock_at(player:get_pos())
        for _, offset in ipairs(offsets) do
            local corner = centre + offset
            local hash = minetest.hash_node_position(corner)
            if not loaded[hash] and is_active(corner) and send(corner) then
                loaded[hash], loads = corner, loads + 1
                if loads == LOADS_PER_STEP then return end
            end
        end
    end
end

---@type number[] the hashes that have yet to be polled in this round
local unpolled = {}

---Unloads what is no longer active.
local function poll()
    if #unpolled == 0 then
        for hash in pairs(loaded) do unpolled[#unpolled + 1] = hash end
    end
    for _ = 1, math.min(POLLS_PER_STEP, #unpolled) do
        local hash = table.remove(unpolled)
        if not is_active(loaded[hash]) then
            world:submit({ verb = "unload_blocks", min = loaded[hash], size = SIZE })
            loaded[hash], changed[hash] = nil, nil
        end
    end
end

---@type number[] likewise, those that have yet to be read again
local unread = {}

---What a VoxelManip writes, such as a tree or a crater, is reported to nobody, so each mapblock is read again in turn.
local function read_next()
    if #unread == 0 then
        for hash in pairs(loaded) do unread[#unread + 1] = hash end
    end
    local hash = table.remove(unread)
    if hash then changed[hash] = loaded[hash] end
end

---@param online table[] the players
function land.send(online)
    poll()
    read_next()
    for hash, corner in pairs(changed) do
        send(corner)
        changed[hash] = nil
    end
    load_round(online)
end

---@param position throng.Vec3
local function note(position)
    local _, hash = mapblock_at(position)
    changed[hash] = loaded[hash]
end

-- Digging, building, doors and falling sand all go through these, and only the first two have a callback.
for _, name in ipairs({ "set_node", "add_node", "swap_node", "remove_node" }) do
    local change = minetest[name]
    minetest[name] = function(position, ...)
        note(position)
        return change(position, ...)
    end
end

minetest.register_on_liquid_transformed(function(positions)
    for _, position in ipairs(positions) do note(position) end
end)

-- A saved world has the land that was active then. It must be gone before `send` compares any.
world:submit({ verb = "unload_blocks", min = { -65536, -65536, -65536 }, size = { 131072, 131072, 131072 } })
world:step()

return land
