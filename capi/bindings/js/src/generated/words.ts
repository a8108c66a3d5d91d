// Generated from throng.h by capi/bindings/generate. Do not edit.
import { Words } from "../vocabulary.js";

export type StatusCode = "ok" | "finished" | "events_dropped" | "argument" | "input" | "not_found" | "limit" | "file" | "newer_file" | "state" | "short_buffer" | "memory" | "torn" | "mismatch" | "internal";
export const statusCode = new Words<StatusCode>("statusCode", [[0, "ok"], [1, "finished"], [2, "events_dropped"], [-1, "argument"], [-2, "input"], [-3, "not_found"], [-4, "limit"], [-5, "file"], [-6, "newer_file"], [-7, "state"], [-8, "short_buffer"], [-9, "memory"], [-10, "torn"], [-11, "mismatch"], [-12, "internal"]]);

export type Verb = "spawn" | "remove" | "stop" | "move" | "place" | "attack" | "damage" | "heal" | "add_gold" | "add_xp" | "add_effect" | "remove_effect" | "knockback" | "set_stats" | "set_leader" | "weather" | "sit" | "follow" | "guard" | "tame" | "feed" | "breed" | "add_obstacle" | "remove_obstacle" | "set_blocks" | "unload_blocks" | "add_link" | "remove_link" | "hold" | "set_team" | "set_relation" | "set_counter" | "add_counter" | "cast" | "signal" | "end_match" | "respawn" | "sleep" | "wake" | "set_table";
export const verb = new Words<Verb>("verb", [[1, "spawn"], [2, "remove"], [3, "stop"], [4, "move"], [5, "place"], [6, "attack"], [7, "damage"], [8, "heal"], [9, "add_gold"], [10, "add_xp"], [11, "add_effect"], [12, "remove_effect"], [13, "knockback"], [14, "set_stats"], [15, "set_leader"], [16, "weather"], [17, "sit"], [18, "follow"], [19, "guard"], [20, "tame"], [21, "feed"], [22, "breed"], [23, "add_obstacle"], [24, "remove_obstacle"], [25, "set_blocks"], [26, "unload_blocks"], [27, "add_link"], [28, "remove_link"], [29, "hold"], [30, "set_team"], [31, "set_relation"], [32, "set_counter"], [33, "add_counter"], [34, "cast"], [35, "signal"], [36, "end_match"], [37, "respawn"], [38, "sleep"], [39, "wake"], [40, "set_table"]]);

export const commandFlags = { hasPosition: 1, hasHeading: 2, hasVelocity: 4, inbred: 8, keepOpen: 16, bothWays: 32, engage: 64, queue: 128, mustPay: 256 } as const;
export type CommandFlags = Record<keyof typeof commandFlags, boolean>;

export type Stops = "both" | "walk" | "sight";
export const stops = new Words<Stops>("stops", [[0, "both"], [1, "walk"], [2, "sight"]]);

export type Simd = "best" | "none" | "sse4" | "avx2" | "avx512" | "neon" | "wasm";
export const simd = new Words<Simd>("simd", [[0, "best"], [1, "none"], [2, "sse4"], [3, "avx2"], [4, "avx512"], [5, "neon"], [6, "wasm"]]);

export const worldFlags = { hasSeed: 1, keepAllEvents: 2 } as const;
export type WorldFlags = Record<keyof typeof worldFlags, boolean>;

export type Phase = "commands" | "spawns" | "elections" | "pushes" | "flocks" | "decisions" | "movement" | "hits" | "deaths";
export const phase = new Words<Phase>("phase", [[0, "commands"], [1, "spawns"], [2, "elections"], [3, "pushes"], [4, "flocks"], [5, "decisions"], [6, "movement"], [7, "hits"], [8, "deaths"]]);

export const recorderFlags = { hostConfirms: 1 } as const;
export type RecorderFlags = Record<keyof typeof recorderFlags, boolean>;

export const causes = { tables: 1, scenario: 2, seed: 4, command: 8, length: 16, simulation: 32 } as const;
export type Causes = Record<keyof typeof causes, boolean>;

export type EventType = "spawn" | "remove" | "attack" | "damage" | "death" | "respawn" | "knockback" | "heal" | "gold" | "level_up" | "flee" | "whine" | "gift" | "teleport" | "leader" | "rejected" | "wave" | "match_end" | "order" | "tame" | "feed" | "breed" | "fall" | "arrive" | "team" | "relation" | "cast" | "signal" | "area" | "chain" | "cut_off";
export const eventType = new Words<EventType>("eventType", [[1, "spawn"], [2, "remove"], [3, "attack"], [4, "damage"], [5, "death"], [6, "respawn"], [7, "knockback"], [8, "heal"], [9, "gold"], [10, "level_up"], [11, "flee"], [12, "whine"], [13, "gift"], [14, "teleport"], [15, "leader"], [16, "rejected"], [17, "wave"], [18, "match_end"], [19, "order"], [20, "tame"], [21, "feed"], [22, "breed"], [23, "fall"], [24, "arrive"], [25, "team"], [26, "relation"], [27, "cast"], [28, "signal"], [29, "area"], [30, "chain"], [31, "cut_off"]]);

export type Limit = "reach" | "steps" | "skill_shots";
export const limit = new Words<Limit>("limit", [[1, "reach"], [2, "steps"], [3, "skill_shots"]]);

export type Refusal = "no_such_unit" | "unit_is_dead" | "wrong_kind" | "no_such_other" | "wrong_other" | "would_chain" | "too_many_units" | "is_crystal" | "cannot_move" | "cannot_attack" | "not_tamed" | "no_such_stat" | "no_such_obstacle" | "too_many_obstacles" | "would_block" | "no_such_link" | "too_many_links" | "too_many_blocks" | "too_many_orders" | "not_ready" | "cannot_pay" | "out_of_range" | "no_such_ability" | "no_such_counter" | "unit_is_alive" | "bad_table" | "too_many_changes";
export const refusal = new Words<Refusal>("refusal", [[1, "no_such_unit"], [2, "unit_is_dead"], [3, "wrong_kind"], [4, "no_such_other"], [5, "wrong_other"], [6, "would_chain"], [7, "too_many_units"], [8, "is_crystal"], [9, "cannot_move"], [10, "cannot_attack"], [11, "not_tamed"], [12, "no_such_stat"], [13, "no_such_obstacle"], [14, "too_many_obstacles"], [15, "would_block"], [16, "no_such_link"], [17, "too_many_links"], [18, "too_many_blocks"], [19, "too_many_orders"], [20, "not_ready"], [21, "cannot_pay"], [22, "out_of_range"], [23, "no_such_ability"], [24, "no_such_counter"], [25, "unit_is_alive"], [26, "bad_table"], [27, "too_many_changes"]]);

export type Keeper = "unit" | "team" | "world";
export const keeper = new Words<Keeper>("keeper", [[0, "unit"], [1, "team"], [2, "world"]]);

export const linkFlags = { bothWays: 1 } as const;
export type LinkFlags = Record<keyof typeof linkFlags, boolean>;

export const bodyFlags = { hasHeight: 1, hasStepUp: 2, hasMaxDrop: 4, hasSwimSpeed: 8 } as const;
export type BodyFlags = Record<keyof typeof bodyFlags, boolean>;

export type Ray = "sight" | "solid";
export const ray = new Words<Ray>("ray", [[0, "sight"], [1, "solid"]]);

export type Struck = "nothing" | "ground" | "obstacle" | "unloaded";
export const struck = new Words<Struck>("struck", [[0, "nothing"], [1, "ground"], [2, "obstacle"], [3, "unloaded"]]);

export type Ground = "plain" | "heights" | "mesh" | "blocks";
export const ground = new Words<Ground>("ground", [[0, "plain"], [1, "heights"], [2, "mesh"], [3, "blocks"]]);

export type FileKind = "other" | "saved_world" | "recording";
export const fileKind = new Words<FileKind>("fileKind", [[0, "other"], [1, "saved_world"], [2, "recording"]]);

export type Relation = "neutral" | "ally" | "enemy";
export const relation = new Words<Relation>("relation", [[0, "neutral"], [1, "ally"], [2, "enemy"]]);

export type PathEnd = "goal" | "nearest" | "stage";
export const pathEnd = new Words<PathEnd>("pathEnd", [[0, "goal"], [1, "nearest"], [2, "stage"]]);

export const unitFlags = { jumped: 1, flies: 2, noMove: 4, noAttack: 8, untargetable: 16, invulnerable: 32, sheltered: 64, knockedBack: 128, hasName: 256, noCast: 512 } as const;
export type UnitFlags = Record<keyof typeof unitFlags, boolean>;

export type Wait = "nothing" | "respawn" | "waking" | "effect" | "opening" | "swing" | "way" | "path" | "room" | "bodies" | "escape" | "rest" | "pause" | "health" | "minions" | "order" | "guide" | "target";
export const wait = new Words<Wait>("wait", [[0, "nothing"], [1, "respawn"], [2, "waking"], [3, "effect"], [4, "opening"], [5, "swing"], [6, "way"], [7, "path"], [8, "room"], [9, "bodies"], [10, "escape"], [11, "rest"], [12, "pause"], [13, "health"], [14, "minions"], [15, "order"], [16, "guide"], [17, "target"]]);

export type Lapse = "stuck" | "flicker" | "tremble" | "deep_overlap" | "lasting_overlap" | "through_wall" | "through_enemy" | "blind_hit";
export const lapse = new Words<Lapse>("lapse", [[1, "stuck"], [2, "flicker"], [3, "tremble"], [4, "deep_overlap"], [5, "lasting_overlap"], [6, "through_wall"], [7, "through_enemy"], [8, "blind_hit"]]);

export type Kind = "minion" | "tower" | "hero" | "monster" | "wolf" | "boid";
export const kind = new Words<Kind>("kind", [[1, "minion"], [2, "tower"], [3, "hero"], [4, "monster"], [5, "wolf"], [6, "boid"]]);

export type Team = "blue" | "red" | (string & {});

export type Winner = "blue" | "red" | "draw" | "other";
export const winner = new Words<Winner>("winner", [[1, "blue"], [2, "red"], [3, "draw"], [4, "other"]]);

export type Weather = "clear" | "thunder";
export const weather = new Words<Weather>("weather", [[0, "clear"], [1, "thunder"]]);

export type Moves = "walk" | "fly" | "swim";
export const moves = new Words<Moves>("moves", [[0, "walk"], [1, "fly"], [2, "swim"]]);

export type Control = "host" | "bot";
export const control = new Words<Control>("control", [[0, "host"], [1, "bot"]]);

export type DamageType = "physical" | "magic" | "true";
export const damageType = new Words<DamageType>("damageType", [[0, "physical"], [1, "magic"], [2, "true"]]);

export type State = "idle" | "move" | "chase" | "attack" | "follow" | "return" | "flee" | "sit" | "guard" | "anxious" | "wander" | "dead" | "destroyed" | "link" | "asleep" | "cast" | "dash";
export const state = new Words<State>("state", [[0, "idle"], [1, "move"], [2, "chase"], [3, "attack"], [4, "follow"], [5, "return"], [6, "flee"], [7, "sit"], [8, "guard"], [9, "anxious"], [10, "wander"], [11, "dead"], [12, "destroyed"], [13, "link"], [14, "asleep"], [15, "cast"], [16, "dash"]]);

export type Goal = "none" | "fight" | "flee" | "approach" | "go_home" | "wander" | "walk_lane" | "follow_owner" | "guard" | "flock" | "panic" | "turn_back" | "pace" | "cast";
export const goal = new Words<Goal>("goal", [[0, "none"], [1, "fight"], [2, "flee"], [3, "approach"], [4, "go_home"], [5, "wander"], [6, "walk_lane"], [7, "follow_owner"], [8, "guard"], [9, "flock"], [10, "panic"], [11, "turn_back"], [12, "pace"], [13, "cast"]]);

export type WolfOrder = "follow" | "sit" | "guard";
export const wolfOrder = new Words<WolfOrder>("wolfOrder", [[0, "follow"], [1, "sit"], [2, "guard"]]);
