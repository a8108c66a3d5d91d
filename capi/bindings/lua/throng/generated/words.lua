-- Generated from throng.h by capi/bindings/generate. Do not edit.
---@type table<string, table<integer, string>>
local words = {}

---@alias throng.StatusCode "ok"|"finished"|"events_dropped"|"argument"|"input"|"not_found"|"limit"|"file"|"newer_file"|"state"|"short_buffer"|"memory"|"torn"|"mismatch"|"internal"

words.status_code = { [0] = "ok", [1] = "finished", [2] = "events_dropped", [-1] = "argument", [-2] = "input", [-3] = "not_found", [-4] = "limit", [-5] = "file", [-6] = "newer_file", [-7] = "state", [-8] = "short_buffer", [-9] = "memory", [-10] = "torn", [-11] = "mismatch", [-12] = "internal" }

---@alias throng.Verb "spawn"|"remove"|"stop"|"move"|"place"|"attack"|"damage"|"heal"|"add_gold"|"add_xp"|"add_effect"|"remove_effect"|"knockback"|"set_stats"|"set_leader"|"weather"|"sit"|"follow"|"guard"|"tame"|"feed"|"breed"|"add_obstacle"|"remove_obstacle"|"set_blocks"|"unload_blocks"|"add_link"|"remove_link"|"hold"|"set_team"|"set_relation"|"set_counter"|"add_counter"|"cast"|"signal"|"end_match"|"respawn"|"sleep"|"wake"|"set_table"

words.verb = { [1] = "spawn", [2] = "remove", [3] = "stop", [4] = "move", [5] = "place", [6] = "attack", [7] = "damage", [8] = "heal", [9] = "add_gold", [10] = "add_xp", [11] = "add_effect", [12] = "remove_effect", [13] = "knockback", [14] = "set_stats", [15] = "set_leader", [16] = "weather", [17] = "sit", [18] = "follow", [19] = "guard", [20] = "tame", [21] = "feed", [22] = "breed", [23] = "add_obstacle", [24] = "remove_obstacle", [25] = "set_blocks", [26] = "unload_blocks", [27] = "add_link", [28] = "remove_link", [29] = "hold", [30] = "set_team", [31] = "set_relation", [32] = "set_counter", [33] = "add_counter", [34] = "cast", [35] = "signal", [36] = "end_match", [37] = "respawn", [38] = "sleep", [39] = "wake", [40] = "set_table" }

---@class throng.CommandFlags
---@field has_position boolean
---@field has_heading boolean
---@field has_velocity boolean
---@field inbred boolean
---@field keep_open boolean
---@field both_ways boolean
---@field engage boolean
---@field queue boolean
---@field must_pay boolean

words.command_flag = { [1] = "has_position", [2] = "has_heading", [4] = "has_velocity", [8] = "inbred", [16] = "keep_open", [32] = "both_ways", [64] = "engage", [128] = "queue", [256] = "must_pay" }

---@alias throng.Stops "both"|"walk"|"sight"

words.stops = { [0] = "both", [1] = "walk", [2] = "sight" }

---@alias throng.Simd "best"|"none"|"sse4"|"avx2"|"avx512"|"neon"|"wasm"

words.simd = { [0] = "best", [1] = "none", [2] = "sse4", [3] = "avx2", [4] = "avx512", [5] = "neon", [6] = "wasm" }

---@class throng.WorldFlags
---@field has_seed boolean
---@field keep_all_events boolean

words.world_flag = { [1] = "has_seed", [2] = "keep_all_events" }

---@alias throng.Phase "commands"|"spawns"|"elections"|"pushes"|"flocks"|"decisions"|"movement"|"hits"|"deaths"

words.phase = { [0] = "commands", [1] = "spawns", [2] = "elections", [3] = "pushes", [4] = "flocks", [5] = "decisions", [6] = "movement", [7] = "hits", [8] = "deaths" }

---@class throng.RecorderFlags
---@field host_confirms boolean

words.recorder_flag = { [1] = "host_confirms" }

---@class throng.Causes
---@field tables boolean
---@field scenario boolean
---@field seed boolean
---@field command boolean
---@field length boolean
---@field simulation boolean

words.cause = { [1] = "tables", [2] = "scenario", [4] = "seed", [8] = "command", [16] = "length", [32] = "simulation" }

---@alias throng.EventType "spawn"|"remove"|"attack"|"damage"|"death"|"respawn"|"knockback"|"heal"|"gold"|"level_up"|"flee"|"whine"|"gift"|"teleport"|"leader"|"rejected"|"wave"|"match_end"|"order"|"tame"|"feed"|"breed"|"fall"|"arrive"|"team"|"relation"|"cast"|"signal"|"area"|"chain"|"cut_off"

words.event_type = { [1] = "spawn", [2] = "remove", [3] = "attack", [4] = "damage", [5] = "death", [6] = "respawn", [7] = "knockback", [8] = "heal", [9] = "gold", [10] = "level_up", [11] = "flee", [12] = "whine", [13] = "gift", [14] = "teleport", [15] = "leader", [16] = "rejected", [17] = "wave", [18] = "match_end", [19] = "order", [20] = "tame", [21] = "feed", [22] = "breed", [23] = "fall", [24] = "arrive", [25] = "team", [26] = "relation", [27] = "cast", [28] = "signal", [29] = "area", [30] = "chain", [31] = "cut_off" }

---@alias throng.Limit "reach"|"steps"|"skill_shots"

words.limit = { [1] = "reach", [2] = "steps", [3] = "skill_shots" }

---@alias throng.Refusal "no_such_unit"|"unit_is_dead"|"wrong_kind"|"no_such_other"|"wrong_other"|"would_chain"|"too_many_units"|"is_crystal"|"cannot_move"|"cannot_attack"|"not_tamed"|"no_such_stat"|"no_such_obstacle"|"too_many_obstacles"|"would_block"|"no_such_link"|"too_many_links"|"too_many_blocks"|"too_many_orders"|"not_ready"|"cannot_pay"|"out_of_range"|"no_such_ability"|"no_such_counter"|"unit_is_alive"|"bad_table"|"too_many_changes"

words.refusal = { [1] = "no_such_unit", [2] = "unit_is_dead", [3] = "wrong_kind", [4] = "no_such_other", [5] = "wrong_other", [6] = "would_chain", [7] = "too_many_units", [8] = "is_crystal", [9] = "cannot_move", [10] = "cannot_attack", [11] = "not_tamed", [12] = "no_such_stat", [13] = "no_such_obstacle", [14] = "too_many_obstacles", [15] = "would_block", [16] = "no_such_link", [17] = "too_many_links", [18] = "too_many_blocks", [19] = "too_many_orders", [20] = "not_ready", [21] = "cannot_pay", [22] = "out_of_range", [23] = "no_such_ability", [24] = "no_such_counter", [25] = "unit_is_alive", [26] = "bad_table", [27] = "too_many_changes" }

---@alias throng.Keeper "unit"|"team"|"world"

words.keeper = { [0] = "unit", [1] = "team", [2] = "world" }

---@class throng.LinkFlags
---@field both_ways boolean

words.link_flag = { [1] = "both_ways" }

---@class throng.BodyFlags
---@field has_height boolean
---@field has_step_up boolean
---@field has_max_drop boolean
---@field has_swim_speed boolean

words.body_flag = { [1] = "has_height", [2] = "has_step_up", [4] = "has_max_drop", [8] = "has_swim_speed" }

---@alias throng.Ray "sight"|"solid"

words.ray = { [0] = "sight", [1] = "solid" }

---@alias throng.Struck "nothing"|"ground"|"obstacle"|"unloaded"

words.struck = { [0] = "nothing", [1] = "ground", [2] = "obstacle", [3] = "unloaded" }

---@alias throng.Ground "plain"|"heights"|"mesh"|"blocks"

words.ground = { [0] = "plain", [1] = "heights", [2] = "mesh", [3] = "blocks" }

---@alias throng.FileKind "other"|"saved_world"|"recording"

words.file_kind = { [0] = "other", [1] = "saved_world", [2] = "recording" }

---@alias throng.Relation "neutral"|"ally"|"enemy"

words.relation = { [0] = "neutral", [1] = "ally", [2] = "enemy" }

---@alias throng.PathEnd "goal"|"nearest"|"stage"

words.path_end = { [0] = "goal", [1] = "nearest", [2] = "stage" }

---@class throng.UnitFlags
---@field jumped boolean
---@field flies boolean
---@field no_move boolean
---@field no_attack boolean
---@field untargetable boolean
---@field invulnerable boolean
---@field sheltered boolean
---@field knocked_back boolean
---@field has_name boolean
---@field no_cast boolean

words.unit_flag = { [1] = "jumped", [2] = "flies", [4] = "no_move", [8] = "no_attack", [16] = "untargetable", [32] = "invulnerable", [64] = "sheltered", [128] = "knocked_back", [256] = "has_name", [512] = "no_cast" }

---@alias throng.Wait "nothing"|"respawn"|"waking"|"effect"|"opening"|"swing"|"way"|"path"|"room"|"bodies"|"escape"|"rest"|"pause"|"health"|"minions"|"order"|"guide"|"target"

words.wait = { [0] = "nothing", [1] = "respawn", [2] = "waking", [3] = "effect", [4] = "opening", [5] = "swing", [6] = "way", [7] = "path", [8] = "room", [9] = "bodies", [10] = "escape", [11] = "rest", [12] = "pause", [13] = "health", [14] = "minions", [15] = "order", [16] = "guide", [17] = "target" }

---@alias throng.Lapse "stuck"|"flicker"|"tremble"|"deep_overlap"|"lasting_overlap"|"through_wall"|"through_enemy"|"blind_hit"

words.lapse = { [1] = "stuck", [2] = "flicker", [3] = "tremble", [4] = "deep_overlap", [5] = "lasting_overlap", [6] = "through_wall", [7] = "through_enemy", [8] = "blind_hit" }

---@alias throng.Kind "minion"|"tower"|"hero"|"monster"|"wolf"|"boid"

words.kind = { [1] = "minion", [2] = "tower", [3] = "hero", [4] = "monster", [5] = "wolf", [6] = "boid" }

---@alias throng.Team "blue"|"red"|string

---@alias throng.Winner "blue"|"red"|"draw"|"other"

words.winner = { [1] = "blue", [2] = "red", [3] = "draw", [4] = "other" }

---@alias throng.Weather "clear"|"thunder"

words.weather = { [0] = "clear", [1] = "thunder" }

---@alias throng.Moves "walk"|"fly"|"swim"

words.moves = { [0] = "walk", [1] = "fly", [2] = "swim" }

---@alias throng.Control "host"|"bot"

words.control = { [0] = "host", [1] = "bot" }

---@alias throng.DamageType "physical"|"magic"|"true"

words.damage_type = { [0] = "physical", [1] = "magic", [2] = "true" }

---@alias throng.State "idle"|"move"|"chase"|"attack"|"follow"|"return"|"flee"|"sit"|"guard"|"anxious"|"wander"|"dead"|"destroyed"|"link"|"asleep"|"cast"|"dash"

words.state = { [0] = "idle", [1] = "move", [2] = "chase", [3] = "attack", [4] = "follow", [5] = "return", [6] = "flee", [7] = "sit", [8] = "guard", [9] = "anxious", [10] = "wander", [11] = "dead", [12] = "destroyed", [13] = "link", [14] = "asleep", [15] = "cast", [16] = "dash" }

---@alias throng.Goal "none"|"fight"|"flee"|"approach"|"go_home"|"wander"|"walk_lane"|"follow_owner"|"guard"|"flock"|"panic"|"turn_back"|"pace"|"cast"

words.goal = { [0] = "none", [1] = "fight", [2] = "flee", [3] = "approach", [4] = "go_home", [5] = "wander", [6] = "walk_lane", [7] = "follow_owner", [8] = "guard", [9] = "flock", [10] = "panic", [11] = "turn_back", [12] = "pace", [13] = "cast" }

---@alias throng.WolfOrder "follow"|"sit"|"guard"

words.wolf_order = { [0] = "follow", [1] = "sit", [2] = "guard" }

return words
