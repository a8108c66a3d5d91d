local ffi = require("ffi")
local Batch = require("throng.batch")
local C = require("throng.library")
local Handle = require("throng.handle")
local call = require("throng.call")
local level = require("throng.level")
local read = require("throng.generated.read")
local terrain = require("throng.terrain")
local values = require("throng.values")
local words = require("throng.generated.words")

---@alias throng.HandleList "type"|"lane"|"effect"|"item"|"material"|"team"|"counter"|"ability"

---@class throng.CounterInfo
---@field kinds throng.Kind[] of the units that have it

---A scenario with its tables and map, resolved. It never changes, and its worlds outlive it.
---@class throng.Rules: throng.Handle
local Rules = Handle.extend(Handle, "set of rules")

local LISTS = {
    type = { name = C.throng_rules_get_type_name },
    lane = { name = C.throng_rules_get_lane_name, find = C.throng_rules_find_lane },
    effect = { name = C.throng_rules_get_effect_name, find = C.throng_rules_find_effect },
    item = { name = C.throng_rules_get_item_name, find = C.throng_rules_find_item },
    material = { name = C.throng_rules_get_material_name, find = C.throng_rules_find_material },
    team = { name = C.throng_rules_get_team_name, find = C.throng_rules_find_team },
    counter = { name = C.throng_rules_get_counter_name, find = C.throng_rules_find_counter },
    ability = { name = C.throng_rules_get_ability_name, find = C.throng_rules_find_ability },
}

local new_pointer = call.scalar("throng_rules*")
local get_info = call.record("throng_rules_info", read.rules_info)
local get_type_info = call.record("throng_type_info", read.type_info)
local get_lane_info = call.record("throng_lane_info", read.lane_info)
local get_height_map = call.record("throng_height_map", read.height_map)
local get_material_info = call.record("throng_material_info", read.material_info)
local get_body = call.record("throng_body", read.body)
local get_ability_info = call.record("throng_ability_info", read.ability_info)
local get_counter_info = call.record("throng_counter_info", function(c)
    local info = read.counter_info(c)
    info.kinds = {}
    for number, kind in ipairs(words.kind) do
        if bit.band(c.kinds, bit.lshift(1, number)) ~= 0 then table.insert(info.kinds, kind) end
    end
    return info
end)
local get_prices = call.list("throng_counter", read.counter)
local get_indices = call.list("uint32_t", values.exact)
local get_bytes = call.list("uint8_t", values.exact)
local get_points = call.list("throng_vec3", read.vec3)
local get_floats = call.list("float", function(value) return value end)

---@param list throng.HandleList
---@return table
local function functions_of(list)
    return LISTS[list] or values.refuse("list", "one of " .. table.concat(values.keys(LISTS), ", "), list)
end

---Makes rules by one of the C API's `create` functions.
---@param create fun(out: any, error: any): integer
---@return throng.Rules
function Rules.created_by(create)
    return Handle.adopt(Rules, new_pointer(create), C.throng_rules_destroy)
end

---Adds the name and then the text of each file that `json` includes, and of those that they include.
---@param json string
---@param includer string
---@param read_file fun(name: string): string
---@param parts string[]
---@param seen table<string, boolean>
local function read_includes(json, includer, read_file, parts, seen)
    local lines = call.string(
        function(...) return C.throng_scenario_get_includes(json, #json, includer, #includer, ...) end
    )
    for name in lines:gmatch("[^\n]+") do
        if not seen[name] then
            local content = values.text(read_file(name), "the text of " .. name)
            seen[name] = true
            parts[#parts + 1] = name
            parts[#parts + 1] = content
            read_includes(content, name, read_file, parts, seen)
        end
    end
end

---@param scenario string JSON
---@param overrides? table<string, string|number|boolean> edits by path. A string is JSON, or else a bare word.
---@param read_file? fun(name: string): string gives an included file, for its path from the scenario's folder
---@return throng.Rules
function Rules.new(scenario, overrides, read_file)
    local json, length = values.text(scenario, "scenario")
    local lines = {}
    for index, path in ipairs(values.keys(values.table(overrides or {}, "overrides"))) do
        local text = values.json((overrides or {})[path], path)
        lines[index] = (path .. "=" .. text):gsub("[\r\n]", " ")
    end
    local edits = table.concat(lines, "\n")
    if not read_file then
        return Rules.created_by(function(...) return C.throng_rules_create(json, length, edits, #edits, ...) end)
    end
    local parts = {}
    read_includes(json, "", read_file, parts, {})
    local count, start = #parts / 2, 0
    local files = ffi.new("throng_included_file[?]", count)
    for index, part in ipairs(parts) do
        files[math.floor((index - 1) / 2)][index % 2 == 1 and "name" or "content"] = { start, #part }
        start = start + #part
    end
    local text = table.concat(parts)
    return Rules.created_by(function(...)
        return C.throng_rules_create_with_includes(json, length, edits, #edits, files, count, text, #text, ...)
    end)
end

---New rules, whose height map replaces this one's and whose obstacles come after this one's.
---@param more { heights?: throng.Heights, obstacles?: throng.Obstacle[] }
---@return throng.Rules
function Rules:with_terrain(more)
    values.with_keys(more, { heights = true, obstacles = true }, "terrain")
    local batch, obstacles = Batch.new(), more.obstacles or {}
    local map, heights, height_count = terrain.height_arrays(more.heights)
    local array = terrain.obstacle_array(obstacles, batch)
    local text, length = batch:text()
    local points, point_count = batch:point_array()
    return Rules.created_by(function(...)
        return C.throng_rules_create_with_prisms(self:pointer(), map, call.size("throng_height_map"), heights,
            height_count, array, call.size("throng_obstacle"), #obstacles, text, length, points, point_count, ...)
    end)
end

---New rules, whose ground is these floors.
---@param mesh throng.Mesh
---@return throng.Rules
function Rules:with_mesh(mesh)
    values.with_keys(mesh, { vertices = true, polygons = true, materials = true, inset = true }, "mesh")
    local vertices, vertex_count = level.vertex_array(mesh.vertices)
    local corners, counts = level.flattened(mesh.polygons, "polygons")
    local handles, inset = {}, values.number(mesh.inset or 0, "inset")
    for index, name in ipairs(values.table(mesh.materials or {}, "materials")) do
        handles[index] = name and self:find("material", name) or 0
    end
    return Rules.created_by(function(...)
        return C.throng_rules_create_with_mesh(self:pointer(), vertices, vertex_count, call.array("uint32_t", corners),
            #corners, call.array("uint32_t", counts), #counts, call.array("uint8_t", handles), #handles, inset, ...)
    end)
end

---New rules, in which these triangles stop sight, shots and fliers.
---@param solids throng.Solids
---@return throng.Rules
function Rules:with_solids(solids)
    values.with_keys(solids, { vertices = true, triangles = true }, "solids")
    local vertices, vertex_count = level.vertex_array(solids.vertices)
    local corners, counts = level.flattened(solids.triangles, "triangles")
    for _, count in ipairs(counts) do
        if count ~= 3 then values.refuse("triangles", "3 corners in each", count) end
    end
    return Rules.created_by(function(...)
        return C.throng_rules_create_with_solids(self:pointer(), vertices, vertex_count,
            call.array("uint32_t", corners), #corners, ...)
    end)
end

---New rules, whose ground is blocks. These lie over any that there are, later over earlier.
---@param volumes throng.BlockVolume[]
---@return throng.Rules
function Rules:with_blocks(volumes)
    local batch = Batch.new()
    local array = level.volume_array(volumes, batch, self)
    local runs, run_count = batch:run_array()
    local blocks, block_count = batch:block_array()
    return Rules.created_by(function(...)
        return C.throng_rules_create_with_blocks(self:pointer(), array, call.size("throng_block_volume"), #volumes,
            runs, run_count, blocks, block_count, ...)
    end)
end

---New rules, with these links as well.
---@param links throng.Link[]
---@return throng.Rules
function Rules:with_links(links)
    local batch = Batch.new()
    local array = level.link_array(links, batch)
    local text, length = batch:text()
    return Rules.created_by(function(...)
        return C.throng_rules_create_with_links(self:pointer(), array, call.size("throng_link"), #links, text, length,
            ...)
    end)
end

---@return throng.RulesInfo
function Rules:info()
    return get_info(function(...) return C.throng_rules_get_info(self:pointer(), ...) end)
end

---The scenario with every table and default written out.
---@return string
function Rules:json()
    return call.string(function(...) return C.throng_rules_get_json(self:pointer(), ...) end)
end

---A hash of everything but the seed, as 16 hexadecimal digits, for peers to compare.
---@return string
function Rules:fingerprint()
    return call.hash(function(...) return C.throng_rules_get_fingerprint(self:pointer(), ...) end)
end

---All of one list, indexed by their handles.
---@param list throng.HandleList
---@return string[]
function Rules:names(list)
    local names = {}
    repeat
        local name = self:name_of(list, #names + 1)
        names[#names + 1] = name
    until not name
    return names
end

---@param list throng.HandleList
---@param handle integer
---@return any name a string, or nil if there is no such handle
function Rules:name_of(list, handle)
    local name = ffi.string(functions_of(list).name(self:pointer(), values.uint32(handle, list)))
    return name ~= "" and name or nil
end

---The handle of a name.
---@param list throng.HandleList
---@param name string
---@param kind? throng.Kind needed only where two kinds have a type of this name
---@return integer
function Rules:find(list, name, kind)
    local find, text, length = functions_of(list).find, values.text(name, list)
    return call.uint32(function(...)
        if find then return find(self:pointer(), text, length, ...) end
        return C.throng_rules_find_type(self:pointer(), values.word(words.kind, kind, "kind"), text, length, ...)
    end)
end

---@param name string
---@param kind? throng.Kind
---@return throng.TypeInfo
function Rules:type_info(name, kind)
    local handle = self:find("type", name, kind)
    return get_type_info(function(...) return C.throng_rules_get_type_info(self:pointer(), handle, ...) end)
end

---A type's row in one team's tables.
---@param name string
---@param team? throng.Team
---@param kind? throng.Kind
---@return table<string, number>
function Rules:type_stats(name, team, kind)
    local handle, side = self:find("type", name, kind), self:find("team", team or "none")
    return call.stats(function(...) return C.throng_rules_get_type_stats(self:pointer(), handle, side, ...) end)
end

---@param name string
---@param team? throng.Team
---@param kind? throng.Kind
---@return throng.Body
function Rules:type_body(name, team, kind)
    local handle, side = self:find("type", name, kind), self:find("team", team or "none")
    return get_body(function(...) return C.throng_rules_get_type_body(self:pointer(), handle, side, ...) end)
end

---A counter's row in one team's tables.
---@param name string
---@param team? throng.Team
---@return throng.CounterInfo
function Rules:counter_info(name, team)
    local handle, side = self:find("counter", name), self:find("team", team or "none")
    return get_counter_info(function(...) return C.throng_rules_get_counter_info(self:pointer(), handle, side, ...) end)
end

---@param name string
---@param team? throng.Team
---@return throng.AbilityInfo
function Rules:ability_info(name, team)
    local handle, side = self:find("ability", name), self:find("team", team or "none")
    return get_ability_info(function(...) return C.throng_rules_get_ability_info(self:pointer(), handle, side, ...) end)
end

---What it costs beside gold: thousandths, by counter.
---@param name string
---@param team? throng.Team
---@return table<string, integer>
function Rules:ability_cost(name, team)
    local handle, side, cost = self:find("ability", name), self:find("team", team or "none"), {}
    local prices = get_prices(function(items, ...)
        return C.throng_rules_get_ability_cost(self:pointer(), handle, side, items, call.size("throng_counter"), ...)
    end, self)
    for _, price in ipairs(prices) do cost[price.counter] = price.amount end
    return cost
end

---@param name string
---@return throng.MaterialInfo
function Rules:material_info(name)
    local handle = self:find("material", name)
    return get_material_info(function(...) return C.throng_rules_get_material_info(self:pointer(), handle, ...) end)
end

---@param lane string
---@return throng.LaneInfo
function Rules:lane_info(lane)
    local handle = self:find("lane", lane)
    return get_lane_info(function(...) return C.throng_rules_get_lane_info(self:pointer(), handle, ...) end, self)
end

---From its first team's end to the other's.
---@param lane string
---@return throng.Vec3[]
function Rules:waypoints(lane)
    local handle = self:find("lane", lane)
    return get_points(function(...) return C.throng_rules_get_waypoints(self:pointer(), handle, ...) end)
end

---@return throng.Heights? heights nil where the ground is flat
function Rules:heights()
    ---@type any
    local map = get_height_map(function(...) return C.throng_rules_get_height_map(self:pointer(), ...) end)
    if map.columns == 0 then return nil end
    map.heights = get_floats(function(...) return C.throng_rules_get_heights(self:pointer(), ...) end)
    return map
end

---@return throng.Mesh? mesh nil on any other ground
function Rules:mesh()
    local counts = get_indices(function(...) return C.throng_rules_get_mesh_corner_counts(self:pointer(), ...) end)
    if #counts == 0 then return nil end
    local corners = get_indices(function(...) return C.throng_rules_get_mesh_corners(self:pointer(), ...) end)
    local handles = get_bytes(function(...) return C.throng_rules_get_mesh_materials(self:pointer(), ...) end)
    local materials = {}
    for index, handle in ipairs(handles) do materials[index] = self:name_of("material", handle) or false end
    return {
        vertices = get_points(function(...) return C.throng_rules_get_mesh_vertices(self:pointer(), ...) end),
        polygons = level.grouped(corners, counts),
        materials = materials,
        inset = self:info().mesh_inset,
    }
end

---@return throng.Solids?
function Rules:solids()
    local corners = get_indices(function(...) return C.throng_rules_get_solid_corners(self:pointer(), ...) end)
    if #corners == 0 then return nil end
    return {
        vertices = get_points(function(...) return C.throng_rules_get_solid_vertices(self:pointer(), ...) end),
        triangles = level.grouped(corners),
    }
end

return Rules
