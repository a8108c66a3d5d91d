std = "luajit"
max_line_length = 120
files["capi/bindings/lua/throng/generated"] = { max_line_length = false }
files["examples/love"] = { std = "luajit+love" }
files["tests/hosts/lua/drive_game.lua"] = { std = "luajit+love", globals = { "love" } }
files["examples/minetest"] = { globals = { "minetest" }, read_globals = { "vector", "PcgRandom", "VoxelManip" } }
files["tests/hosts/minetest"] = { globals = { "minetest" }, read_globals = { "vector", "ItemStack", "VoxelManip", "doors",
    math = { fields = { "hypot", "round" } }, table = { fields = { "copy", "indexof" } } } }
