// Generated from throng.h by capi/bindings/generate. Do not edit.
import { readCString } from "../memory.js";
import type { Names } from "../vocabulary.js";
import type * as records from "./records.js";
import * as words from "./words.js";

export function readVec3(view: DataView, at: number): records.Vec3 {
  return {
    x: view.getFloat32(at + 0, true),
    y: view.getFloat32(at + 4, true),
    z: view.getFloat32(at + 8, true),
  };
}

export function readVec2(view: DataView, at: number): records.Vec2 {
  return {
    x: view.getFloat32(at + 0, true),
    z: view.getFloat32(at + 4, true),
  };
}

export function readVersion(view: DataView, at: number): records.Version {
  return {
    major: view.getUint32(at + 0, true),
    minor: view.getUint32(at + 4, true),
    patch: view.getUint32(at + 8, true),
    abi: view.getUint32(at + 12, true),
    fileFormat: view.getUint32(at + 16, true),
    behaviour: view.getUint32(at + 20, true),
  };
}

export function readBlockPoint(view: DataView, at: number): records.BlockPoint {
  return {
    x: view.getInt32(at + 0, true),
    y: view.getInt32(at + 4, true),
    z: view.getInt32(at + 8, true),
  };
}

export function readWorldInfo(view: DataView, at: number, names: Names): records.WorldInfo {
  return {
    tick: Number(view.getBigInt64(at + 0, true)),
    seed: view.getBigUint64(at + 8, true),
    tickRate: view.getUint32(at + 16, true),
    winner: view.getUint32(at + 20, true) === 0 ? null : words.winner.of(view.getUint32(at + 20, true)),
    weather: words.weather.of(view.getUint32(at + 24, true)),
    simd: words.simd.of(view.getUint32(at + 28, true)),
    unitCount: view.getUint32(at + 32, true),
    projectileCount: view.getUint32(at + 36, true),
    pendingCount: view.getUint32(at + 40, true),
    eventCount: view.getUint32(at + 44, true),
    nextId: view.getUint32(at + 48, true),
    winningTeam: view.getUint32(at + 52, true) === 0 ? null : names.nameOf("team", view.getUint32(at + 52, true)),
  };
}

export function readRecorderInfo(view: DataView, at: number): records.RecorderInfo {
  return {
    firstTick: Number(view.getBigInt64(at + 0, true)),
    confirmedTick: Number(view.getBigInt64(at + 8, true)),
    lastTick: Number(view.getBigInt64(at + 16, true)),
    finished: view.getUint32(at + 24, true) !== 0,
  };
}

export function readReplayInfo(view: DataView, at: number, names: Names): records.ReplayInfo {
  return {
    tick: Number(view.getBigInt64(at + 0, true)),
    firstTick: Number(view.getBigInt64(at + 8, true)),
    lastTick: Number(view.getBigInt64(at + 16, true)),
    firstBadTick: Number(view.getBigInt64(at + 24, true)),
    seed: view.getBigUint64(at + 32, true),
    commandCount: Number(view.getBigUint64(at + 40, true)),
    kind: words.fileKind.of(view.getUint32(at + 48, true)),
    fileFormat: view.getUint32(at + 52, true),
    behaviour: view.getUint32(at + 56, true),
    tickRate: view.getUint32(at + 60, true),
    winner: view.getUint32(at + 64, true) === 0 ? null : words.winner.of(view.getUint32(at + 64, true)),
    cutShort: view.getUint32(at + 68, true) !== 0,
    keyframeCount: view.getUint32(at + 72, true),
    winningTeam: view.getUint32(at + 76, true) === 0 ? null : names.nameOf("team", view.getUint32(at + 76, true)),
  };
}

export function readDiffInfo(view: DataView, at: number): records.DiffInfo {
  return {
    tick: Number(view.getBigInt64(at + 0, true)),
    fieldsTick: Number(view.getBigInt64(at + 8, true)),
    fieldCount: Number(view.getBigUint64(at + 16, true)),
    differs: view.getUint32(at + 24, true) !== 0,
    causes: {
      tables: (view.getUint32(at + 28, true) & 1) !== 0,
      scenario: (view.getUint32(at + 28, true) & 2) !== 0,
      seed: (view.getUint32(at + 28, true) & 4) !== 0,
      command: (view.getUint32(at + 28, true) & 8) !== 0,
      length: (view.getUint32(at + 28, true) & 16) !== 0,
      simulation: (view.getUint32(at + 28, true) & 32) !== 0,
    },
  };
}

export function readDifference(view: DataView, at: number): records.Difference {
  return {
    aNumber: view.getFloat64(at + 0, true),
    bNumber: view.getFloat64(at + 8, true),
    unit: view.getUint32(at + 16, true),
    subject: readCString(at + 24),
    field: readCString(at + 120),
    a: readCString(at + 184),
    b: readCString(at + 344),
  };
}

export function readEvent(view: DataView, at: number, names: Names): records.Event {
  return {
    tick: Number(view.getBigInt64(at + 0, true)),
    tag: view.getBigUint64(at + 8, true),
    amount: Number(view.getBigInt64(at + 16, true)),
    type: words.eventType.of(view.getUint32(at + 24, true)),
    unit: view.getUint32(at + 32, true),
    other: view.getUint32(at + 36, true),
    unitKind: view.getUint32(at + 40, true) === 0 ? null : words.kind.of(view.getUint32(at + 40, true)),
    unitType: view.getUint32(at + 44, true) === 0 ? null : names.nameOf("type", view.getUint32(at + 44, true)),
    unitTeam: view.getUint32(at + 48, true) === 0 ? null : names.nameOf("team", view.getUint32(at + 48, true)),
    position: readVec3(view, at + 52),
    vector: readVec3(view, at + 64),
    commandTag: view.getBigUint64(at + 80, true),
  };
}

export function readCounterInfo(view: DataView, at: number): records.CounterInfo {
  return {
    start: Number(view.getBigInt64(at + 0, true)),
    min: Number(view.getBigInt64(at + 8, true)),
    max: Number(view.getBigInt64(at + 16, true)),
    perSecond: Number(view.getBigInt64(at + 24, true)),
    keeper: words.keeper.of(view.getUint32(at + 32, true)),
  };
}

export function readAbilityInfo(view: DataView, at: number): records.AbilityInfo {
  return {
    gold: Number(view.getBigInt64(at + 0, true)),
    cooldown: Number(view.getBigInt64(at + 8, true)),
    windup: Number(view.getBigInt64(at + 16, true)),
    range: view.getFloat32(at + 24, true),
  };
}

export function readCounter(view: DataView, at: number, names: Names): records.Counter {
  return {
    amount: Number(view.getBigInt64(at + 0, true)),
    counter: names.nameOf("counter", view.getUint32(at + 8, true)),
    unit: view.getUint32(at + 12, true),
    team: view.getUint32(at + 16, true) === 0 ? null : names.nameOf("team", view.getUint32(at + 16, true)),
  };
}

export function readCooldown(view: DataView, at: number, names: Names): records.Cooldown {
  return {
    ready: Number(view.getBigInt64(at + 0, true)),
    lands: Number(view.getBigInt64(at + 8, true)),
    unit: view.getUint32(at + 16, true),
    ability: names.nameOf("ability", view.getUint32(at + 20, true)),
    canPay: view.getUint32(at + 24, true) !== 0,
  };
}

export function readSkillShot(view: DataView, at: number, names: Names): records.SkillShot {
  return {
    id: view.getBigUint64(at + 0, true),
    source: view.getUint32(at + 8, true),
    team: view.getUint32(at + 12, true) === 0 ? null : names.nameOf("team", view.getUint32(at + 12, true)),
    ability: view.getUint32(at + 16, true) === 0 ? null : names.nameOf("ability", view.getUint32(at + 16, true)),
    position: readVec3(view, at + 20),
    velocity: readVec3(view, at + 32),
    radius: view.getFloat32(at + 44, true),
    left: view.getFloat32(at + 48, true),
    reached: view.getUint32(at + 52, true),
  };
}

export function readMaterialInfo(view: DataView, at: number): records.MaterialInfo {
  return {
    solid: view.getUint32(at + 0, true) !== 0,
    liquid: view.getUint32(at + 4, true) !== 0,
    seeThrough: view.getUint32(at + 8, true) !== 0,
    height: view.getFloat32(at + 12, true),
    cost: view.getFloat32(at + 16, true),
  };
}

export function readBlockBox(view: DataView, at: number): records.BlockBox {
  return {
    blockMin: readBlockPoint(view, at + 0),
    blockSize: readBlockPoint(view, at + 12),
  };
}

export function readBody(view: DataView, at: number): records.Body {
  return {
    radius: view.getFloat32(at + 0, true),
    height: view.getFloat32(at + 4, true),
    stepUp: view.getFloat32(at + 8, true),
    maxDrop: view.getFloat32(at + 12, true),
    swimSpeed: view.getFloat32(at + 16, true),
    moves: words.moves.of(view.getUint32(at + 20, true)),
  };
}

export function readSpot(view: DataView, at: number, names: Names): records.Spot {
  return {
    found: view.getUint32(at + 0, true) !== 0,
    position: readVec3(view, at + 4),
    hasFloor: view.getUint32(at + 16, true) !== 0,
    floorHeight: view.getFloat32(at + 20, true),
    material: view.getUint32(at + 24, true) === 0 ? null : names.nameOf("material", view.getUint32(at + 24, true)),
  };
}

export function readBend(view: DataView, at: number): records.Bend {
  return {
    position: readVec3(view, at + 0),
    linkSeconds: view.getFloat32(at + 12, true),
  };
}

export function readHit(view: DataView, at: number, names: Names): records.Hit {
  return {
    found: view.getUint32(at + 0, true) !== 0,
    fraction: view.getFloat32(at + 4, true),
    position: readVec3(view, at + 8),
    normal: readVec3(view, at + 20),
    struck: words.struck.of(view.getUint32(at + 32, true)),
    material: view.getUint32(at + 36, true) === 0 ? null : names.nameOf("material", view.getUint32(at + 36, true)),
    block: readBlockPoint(view, at + 40),
  };
}

export function readRulesInfo(view: DataView, at: number): records.RulesInfo {
  return {
    seed: view.getBigUint64(at + 0, true),
    timeLimit: Number(view.getBigInt64(at + 8, true)),
    tickRate: view.getUint32(at + 16, true),
    behaviour: view.getUint32(at + 20, true),
    maxUnits: view.getUint32(at + 24, true),
    hasMap: view.getUint32(at + 28, true) !== 0,
    typeCount: view.getUint32(at + 32, true),
    laneCount: view.getUint32(at + 36, true),
    effectCount: view.getUint32(at + 40, true),
    itemCount: view.getUint32(at + 44, true),
    boundsMin: readVec3(view, at + 48),
    boundsMax: readVec3(view, at + 60),
    blueBase: readVec3(view, at + 72),
    redBase: readVec3(view, at + 84),
    ground: words.ground.of(view.getUint32(at + 96, true)),
    materialCount: view.getUint32(at + 100, true),
    meshInset: view.getFloat32(at + 104, true),
    teamCount: view.getUint32(at + 108, true),
    counterCount: view.getUint32(at + 112, true),
    abilityCount: view.getUint32(at + 116, true),
  };
}

export function readTypeInfo(view: DataView, at: number): records.TypeInfo {
  return {
    kind: words.kind.of(view.getUint32(at + 0, true)),
    flies: view.getUint32(at + 4, true) !== 0,
  };
}

export function readLaneInfo(view: DataView, at: number, names: Names): records.LaneInfo {
  return {
    fromTeam: names.nameOf("team", view.getUint32(at + 0, true)),
    toTeam: names.nameOf("team", view.getUint32(at + 4, true)),
  };
}

export function readTeamInfo(view: DataView, at: number): records.TeamInfo {
  return {
    crystal: view.getUint32(at + 0, true),
    base: readVec3(view, at + 4),
    isOut: view.getUint32(at + 16, true) !== 0,
    hasWon: view.getUint32(at + 20, true) !== 0,
  };
}

export function readHeightMap(view: DataView, at: number): records.HeightMap {
  return {
    originX: view.getFloat32(at + 0, true),
    originZ: view.getFloat32(at + 4, true),
    cell: view.getFloat32(at + 8, true),
    columns: view.getUint32(at + 12, true),
    rows: view.getUint32(at + 16, true),
  };
}

export function readUnit(view: DataView, at: number, names: Names): records.Unit {
  return {
    hp: Number(view.getBigInt64(at + 0, true)),
    maxHp: Number(view.getBigInt64(at + 8, true)),
    tag: view.getBigUint64(at + 16, true),
    nextAttack: Number(view.getBigInt64(at + 24, true)),
    strike: Number(view.getBigInt64(at + 32, true)),
    id: view.getUint32(at + 40, true),
    target: view.getUint32(at + 44, true),
    owner: view.getUint32(at + 48, true),
    leader: view.getUint32(at + 52, true),
    position: readVec3(view, at + 56),
    velocity: readVec3(view, at + 68),
    heading: readVec3(view, at + 80),
    radius: view.getFloat32(at + 92, true),
    kind: words.kind.of(view.getUint32(at + 96, true)),
    type: names.nameOf("type", view.getUint32(at + 100, true)),
    team: view.getUint32(at + 104, true) === 0 ? null : names.nameOf("team", view.getUint32(at + 104, true)),
    state: words.state.of(view.getUint32(at + 108, true)),
    lane: view.getUint32(at + 112, true) === 0 ? null : names.nameOf("lane", view.getUint32(at + 112, true)),
    flags: {
      jumped: (view.getUint32(at + 116, true) & 1) !== 0,
      flies: (view.getUint32(at + 116, true) & 2) !== 0,
      noMove: (view.getUint32(at + 116, true) & 4) !== 0,
      noAttack: (view.getUint32(at + 116, true) & 8) !== 0,
      untargetable: (view.getUint32(at + 116, true) & 16) !== 0,
      invulnerable: (view.getUint32(at + 116, true) & 32) !== 0,
      sheltered: (view.getUint32(at + 116, true) & 64) !== 0,
      knockedBack: (view.getUint32(at + 116, true) & 128) !== 0,
      hasName: (view.getUint32(at + 116, true) & 256) !== 0,
      noCast: (view.getUint32(at + 116, true) & 512) !== 0,
    },
    effectCount: view.getUint32(at + 120, true),
    followerCount: view.getUint32(at + 124, true),
    goal: words.goal.of(view.getUint32(at + 128, true)),
    goalNumber: view.getUint32(at + 132, true),
    targetRule: view.getUint32(at + 136, true),
    goalOther: view.getUint32(at + 140, true),
  };
}

export function readEffect(view: DataView, at: number, names: Names): records.Effect {
  return {
    until: Number(view.getBigInt64(at + 0, true)),
    shield: Number(view.getBigInt64(at + 8, true)),
    effect: names.nameOf("effect", view.getUint32(at + 16, true)),
    source: view.getUint32(at + 20, true),
  };
}

export function readUnitOrder(view: DataView, at: number): records.UnitOrder {
  return {
    verb: words.verb.of(view.getUint32(at + 0, true)),
    engage: view.getUint32(at + 4, true) !== 0,
    target: view.getUint32(at + 8, true),
    goal: readVec3(view, at + 12),
  };
}

export function readIntent(view: DataView, at: number): records.Intent {
  return {
    until: Number(view.getBigInt64(at + 0, true)),
    waitsFor: words.wait.of(view.getUint32(at + 8, true)),
    hasDestination: view.getUint32(at + 12, true) !== 0,
    destination: readVec3(view, at + 16),
    leftAlone: view.getUint32(at + 28, true),
    retreats: view.getUint32(at + 32, true) !== 0,
  };
}

export function readHero(view: DataView, at: number): records.Hero {
  return {
    gold: Number(view.getBigInt64(at + 0, true)),
    xp: Number(view.getBigInt64(at + 8, true)),
    respawn: Number(view.getBigInt64(at + 16, true)),
    level: view.getUint32(at + 24, true),
    control: words.control.of(view.getUint32(at + 28, true)),
  };
}

export function readWolf(view: DataView, at: number): records.Wolf {
  return {
    nextGift: Number(view.getBigInt64(at + 0, true)),
    order: words.wolfOrder.of(view.getUint32(at + 8, true)),
    personality: view.getUint32(at + 12, true),
    post: readVec3(view, at + 16),
    scale: view.getFloat32(at + 28, true),
    merits: view.getInt32(at + 36, true),
    firstParent: view.getUint32(at + 40, true),
    secondParent: view.getUint32(at + 44, true),
    inbred: view.getUint32(at + 48, true) !== 0,
  };
}

export function readProjectile(view: DataView, at: number, names: Names): records.Projectile {
  return {
    id: view.getBigUint64(at + 0, true),
    source: view.getUint32(at + 8, true),
    target: view.getUint32(at + 12, true),
    position: readVec3(view, at + 16),
    aim: readVec3(view, at + 28),
    speed: view.getFloat32(at + 40, true),
    team: view.getUint32(at + 44, true) === 0 ? null : names.nameOf("team", view.getUint32(at + 44, true)),
  };
}

export function readFinding(view: DataView, at: number): records.Finding {
  return {
    tick: Number(view.getBigInt64(at + 0, true)),
    since: Number(view.getBigInt64(at + 8, true)),
    lapse: words.lapse.of(view.getUint32(at + 16, true)),
    unit: view.getUint32(at + 20, true),
    other: view.getUint32(at + 24, true),
    position: readVec3(view, at + 28),
    text: readCString(at + 40),
  };
}

export function readWatcherInfo(view: DataView, at: number): records.WatcherInfo {
  return {
    tick: Number(view.getBigInt64(at + 0, true)),
    findingCount: Number(view.getBigUint64(at + 8, true)),
  };
}
