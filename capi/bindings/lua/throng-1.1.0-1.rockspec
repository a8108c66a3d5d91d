-- Install with `luarocks make` in this folder. The shared library is installed apart, by CMake.
rockspec_format = "3.0"
package = "throng"
version = "1.1.0-1"
source = { url = "." }
description = {
    summary = "Deterministic minions, towers, wolves and flocks for games, through LuaJIT's FFI",
    license = "MIT",
}
dependencies = { "lua == 5.1" }
build = {
    type = "builtin",
    modules = {
        throng = "throng.lua",
        ["throng.batch"] = "throng/batch.lua",
        ["throng.call"] = "throng/call.lua",
        ["throng.commands"] = "throng/commands.lua",
        ["throng.diff"] = "throng/diff.lua",
        ["throng.events"] = "throng/events.lua",
        ["throng.frame_clock"] = "throng/frame_clock.lua",
        ["throng.handle"] = "throng/handle.lua",
        ["throng.level"] = "throng/level.lua",
        ["throng.library"] = "throng/library.lua",
        ["throng.options"] = "throng/options.lua",
        ["throng.queries"] = "throng/queries.lua",
        ["throng.recorder"] = "throng/recorder.lua",
        ["throng.replay"] = "throng/replay.lua",
        ["throng.rules"] = "throng/rules.lua",
        ["throng.sandbox"] = "throng/sandbox.lua",
        ["throng.terrain"] = "throng/terrain.lua",
        ["throng.values"] = "throng/values.lua",
        ["throng.watcher"] = "throng/watcher.lua",
        ["throng.world"] = "throng/world.lua",
        ["throng.generated.declarations"] = "throng/generated/declarations.lua",
        ["throng.generated.keys"] = "throng/generated/keys.lua",
        ["throng.generated.read"] = "throng/generated/read.lua",
        ["throng.generated.words"] = "throng/generated/words.lua",
    },
}
