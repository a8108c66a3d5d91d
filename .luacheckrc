std = "luajit"
max_line_length = 120
files["capi/bindings/lua/throng/generated"] = { max_line_length = false }
files["examples/love"] = { std = "luajit+love" }
files["tests/hosts/lua/drive_game.lua"] = { std = "luajit+love", globals = { "love" } }
