// Generated from src/scenario/command_keys.cpp by capi/bindings/generate. Do not edit.
import type { Key } from "../commands.js";
import { FOREVER } from "./functions.js";
import { command as layout } from "./layouts.js";
import * as words from "./words.js";

export const commonKeys: readonly Key[] = [
  { name: "tick", form: "int64", offset: layout.tick },
  { name: "issuer", form: "uint32", offset: layout.issuer },
  { name: "tag", form: "uint64", offset: layout.tag },
];

export const ownKeys: Record<words.Verb, readonly Key[]> = {
  spawn: [
    { name: "kind", form: "word", offset: layout.kind, words: words.kind, required: true },
    { name: "name", form: "text", offset: layout.name },
    { name: "type", form: "handle", offset: layout.type, list: "type" },
    { name: "team", form: "handle", offset: layout.team, list: "team" },
    { name: "position", form: "vector", offset: layout.position, flag: words.commandFlags.hasPosition },
    { name: "velocity", form: "vector", offset: layout.velocity, flag: words.commandFlags.hasVelocity },
    { name: "owner", form: "unit", offset: layout.other, nameOffset: layout.otherName },
    { name: "leader", form: "unit", offset: layout.leader, nameOffset: layout.leaderName },
    { name: "lane", form: "handle", offset: layout.lane, list: "lane" },
    { name: "control", form: "word", offset: layout.control, words: words.control },
    { name: "hp", form: "int64", offset: layout.amount },
    { name: "stats", form: "stats", offset: layout.stats },
    { name: "count", form: "uint32", offset: layout.count },
    { name: "spread", form: "vector", offset: layout.spread },
    { name: "inbred", form: "flag", flag: words.commandFlags.inbred },
    { name: "wolfData", form: "text", offset: layout.wolfData },
    { name: "keepOpen", form: "flag", flag: words.commandFlags.keepOpen },
  ],
  remove: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
  ],
  stop: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
  ],
  move: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
    { name: "to", form: "vector", offset: layout.position, flag: words.commandFlags.hasPosition, required: true },
    { name: "engage", form: "flag", flag: words.commandFlags.engage },
    { name: "queue", form: "flag", flag: words.commandFlags.queue },
  ],
  place: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
    { name: "to", form: "vector", offset: layout.position, flag: words.commandFlags.hasPosition, required: true },
    { name: "heading", form: "vector", offset: layout.heading, flag: words.commandFlags.hasHeading },
    { name: "velocity", form: "vector", offset: layout.velocity, flag: words.commandFlags.hasVelocity },
  ],
  attack: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
    { name: "target", form: "unit", offset: layout.other, nameOffset: layout.otherName, required: true },
    { name: "queue", form: "flag", flag: words.commandFlags.queue },
  ],
  damage: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
    { name: "amount", form: "int64", offset: layout.amount, required: true },
    { name: "damageType", form: "word", offset: layout.damageType, words: words.damageType },
    { name: "source", form: "unit", offset: layout.other, nameOffset: layout.otherName },
  ],
  heal: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
    { name: "amount", form: "int64", offset: layout.amount, required: true },
  ],
  add_gold: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
    { name: "amount", form: "int64", offset: layout.amount, required: true },
    { name: "mustPay", form: "flag", flag: words.commandFlags.mustPay },
  ],
  add_xp: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
    { name: "amount", form: "int64", offset: layout.amount, required: true },
  ],
  add_effect: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
    { name: "effect", form: "handle", offset: layout.effect, list: "effect", required: true },
    { name: "duration", form: "int64", offset: layout.duration, absent: FOREVER },
    { name: "source", form: "unit", offset: layout.other, nameOffset: layout.otherName },
  ],
  remove_effect: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
    { name: "effect", form: "handle", offset: layout.effect, list: "effect", required: true },
  ],
  knockback: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
    { name: "by", form: "vector", offset: layout.position, flag: words.commandFlags.hasPosition, required: true },
  ],
  set_stats: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
    { name: "stats", form: "stats", offset: layout.stats, required: true },
  ],
  set_leader: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
    { name: "leader", form: "unit", offset: layout.other, nameOffset: layout.otherName },
  ],
  weather: [
    { name: "weather", form: "word", offset: layout.weather, words: words.weather, required: true },
  ],
  sit: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
  ],
  follow: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
  ],
  guard: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
    { name: "to", form: "vector", offset: layout.position, flag: words.commandFlags.hasPosition },
  ],
  tame: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
    { name: "owner", form: "unit", offset: layout.other, nameOffset: layout.otherName, required: true },
  ],
  feed: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
    { name: "item", form: "text", offset: layout.name, required: true },
  ],
  breed: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
    { name: "partner", form: "unit", offset: layout.other, nameOffset: layout.otherName, required: true },
    { name: "name", form: "text", offset: layout.name },
  ],
  add_obstacle: [
    { name: "name", form: "text", offset: layout.name },
    { name: "box", form: "box" },
    { name: "cylinder", form: "cylinder" },
    { name: "prism", form: "prism" },
    { name: "stops", form: "word", offset: layout.stops, words: words.stops },
    { name: "keepOpen", form: "flag", flag: words.commandFlags.keepOpen },
  ],
  remove_obstacle: [
    { name: "name", form: "text", offset: layout.name, required: true },
  ],
  set_blocks: [
    { name: "min", form: "block", offset: layout.blockMin, required: true },
    { name: "size", form: "block", offset: layout.blockSize, required: true },
    { name: "fill", form: "handle", offset: layout.material, list: "material" },
    { name: "runs", form: "runs", offset: layout.runs },
    { name: "blocks", form: "blocks", offset: layout.blocks },
  ],
  unload_blocks: [
    { name: "min", form: "block", offset: layout.blockMin, required: true },
    { name: "size", form: "block", offset: layout.blockSize, required: true },
  ],
  add_link: [
    { name: "from", form: "vector", offset: layout.linkFrom, required: true },
    { name: "to", form: "vector", offset: layout.linkTo, required: true },
    { name: "seconds", form: "float", offset: layout.linkSeconds },
    { name: "bothWays", form: "flag", flag: words.commandFlags.bothWays },
    { name: "name", form: "text", offset: layout.name },
  ],
  remove_link: [
    { name: "name", form: "text", offset: layout.name, required: true },
  ],
  hold: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
    { name: "queue", form: "flag", flag: words.commandFlags.queue },
  ],
  set_team: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
    { name: "team", form: "handle", offset: layout.team, list: "team" },
  ],
  set_relation: [
    { name: "team", form: "handle", offset: layout.team, list: "team", required: true },
    { name: "other", form: "handle", offset: layout.otherTeam, list: "team", required: true },
    { name: "relation", form: "word", offset: layout.relation, words: words.relation, required: true },
  ],
  set_counter: [
    { name: "counter", form: "handle", offset: layout.counter, list: "counter", required: true },
    { name: "amount", form: "int64", offset: layout.amount, required: true },
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName },
    { name: "team", form: "handle", offset: layout.team, list: "team" },
  ],
  add_counter: [
    { name: "counter", form: "handle", offset: layout.counter, list: "counter", required: true },
    { name: "amount", form: "int64", offset: layout.amount, required: true },
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName },
    { name: "team", form: "handle", offset: layout.team, list: "team" },
    { name: "mustPay", form: "flag", flag: words.commandFlags.mustPay },
  ],
  cast: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
    { name: "ability", form: "handle", offset: layout.ability, list: "ability", required: true },
    { name: "target", form: "unit", offset: layout.other, nameOffset: layout.otherName },
    { name: "to", form: "vector", offset: layout.position, flag: words.commandFlags.hasPosition },
  ],
  signal: [
    { name: "name", form: "text", offset: layout.name, required: true },
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName },
    { name: "target", form: "unit", offset: layout.other, nameOffset: layout.otherName },
    { name: "to", form: "vector", offset: layout.position, flag: words.commandFlags.hasPosition },
    { name: "amount", form: "int64", offset: layout.amount },
  ],
  end_match: [
    { name: "winner", form: "winner", offset: layout.winner, required: true },
  ],
  respawn: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
    { name: "to", form: "vector", offset: layout.position, flag: words.commandFlags.hasPosition },
  ],
  sleep: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
  ],
  wake: [
    { name: "unit", form: "unit", offset: layout.unit, nameOffset: layout.unitName, required: true },
  ],
  set_table: [
    { name: "path", form: "text", offset: layout.path, required: true },
    { name: "value", form: "json", offset: layout.value, required: true },
  ],
};
