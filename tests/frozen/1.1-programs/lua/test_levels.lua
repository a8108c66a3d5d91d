local luaunit = require("luaunit")
local support = require("support_1_1")
local throng = require("throng")
local equals, has, point, raises = luaunit.assertEquals, support.has, support.point, support.raises

local tests = {}

local SECOND = '{"behaviour": 2}'

tests["a mesh goes in as tables and comes back"] = function()
    local base = throng.Rules.new(SECOND)
    local square = { point(0, 0, 0), point(4, 0, 0), point(4, 0, 4), point(0, 0, 4) }
    local polygons = { { 1, 2, 3, 4 }, { 1, 2, 3 } }
    local mesh = { vertices = square, polygons = polygons, materials = { false, "glass" }, inset = 0.25 }
    local solids = { vertices = square, triangles = { { 1, 2, 4 } } }
    local rules = base:with_mesh(mesh):with_solids(solids)
    equals({ rules:mesh(), rules:solids(), rules:info().ground }, { mesh, solids, "mesh" })
    luaunit.assertStrContains(rules:json(), "[[0, 1, 2, 3], [0, 1, 2]]")
    equals({ base:mesh(), base:solids() }, {})
    raises("argument", "from 1", base.with_mesh, base, { vertices = square, polygons = { { 0, 1, 2 } } })
end

tests["blocks go in as a list or as a string, and come back"] = function()
    local base = throng.Rules.new(SECOND)
    local air, fence = base:find("material", "air"), base:find("material", "fence")
    for _, blocks in ipairs({ { fence, air, air }, string.char(fence, air, air) }) do
        local world = throng.World.new(base:with_blocks({ { min = { 0, 0, 0 }, size = { 1, 3, 1 }, blocks = blocks } }))
        equals(world:blocks({ 0, -1, 0 }, { 1, 3, 1 }), string.char(0, fence, air))
        equals(world:block_changes(throng.World.new(base))[1].block_size, point(1, 3, 1))
        raises("argument", "a world", world.block_changes, world, base)
        equals({ world:block_extent() }, { point(0, 0, 0), point(16, 16, 16) })
        has(world:find_floor({ 0.5, 2, 0.5 }, { height = 1 }), { found = true, material = "fence", floor_height = 1.5 })
    end
    has(base:material_info("fence"), { solid = true, height = 1.5 })
end

tests["prisms and links come back as they went in"] = function()
    local wedge = { { x = 1, z = 1 }, { x = 5, z = 1 }, { x = 1, z = 4 } }
    local obstacles = { { name = "wedge", prism = { points = wedge, bottom = 0, top = 3 }, stops = "sight" } }
    local links = { { from = point(0, 0, 0), to = point(9, 0, 0), both_ways = true, seconds = 2.5, name = "rope" } }
    local world = throng.World.new(throng.Rules.new(SECOND):with_terrain({ obstacles = obstacles }):with_links(links))
    equals({ world:obstacles(), world:links() }, { obstacles, links })
end

tests["a body slides, finds its way and looks about"] = function()
    local world, body = throng.World.new(support.land()), { radius = 0.5 }
    luaunit.assertAlmostEquals(world:slide({ 6, 1, 2 }, { 11, 1, 2 }, body).position.x, 7.5, 0.01)
    luaunit.assertAlmostEquals(world:find_body_spot({ 7.9, 1, 2 }, body).position.x, 7.5, 0.01)
    local bends, ending = world:find_body_path({ 6, 1, 2 }, { 11, 1, 2 }, body)
    equals({ bends[1].position.z > 4, bends[#bends].position, ending }, { true, point(11, 1, 2), "goal" })
    equals(world:slide({ 6, 2, 2 }, { 6, 5, 2 }, { moves = "fly" }).position, point(6, 5, 2))

    has(world:cast_ray({ 6, 2.5, 2.5 }, { 11, 2.5, 2.5 }), { found = false, struck = "nothing" })
    has(world:cast_ray({ 6, 2.5, 2.5 }, { 11, 2.5, 2.5 }, "solid"), { material = "glass", block = point(8, 2, 2) })
end

tests["units and types have bodies"] = function()
    local rules = support.land()
    local world = throng.World.new(rules)
    world:submit({ verb = "spawn", kind = "hero", position = { 1, 1, 1 }, stats = { step_up = 0 } })
    world:step()
    has(world:unit_body(1), { step_up = 0, moves = "walk" })
    has(world:find_floor({ 1, 1, 1 }, world:unit_body(1)), { floor_height = 1 })
    equals(rules:type_body("aerial").moves, "fly")
    local first = support.yard()
    raises("state", '"behaviour": 2', first.find_floor, first, { 0, 0, 0 })
end

return tests
