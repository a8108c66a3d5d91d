// Generated from throng.h by capi/bindings/generate. Do not edit.
import type * as words from "./words.js";

export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

export interface Vec2 {
  x: number;
  z: number;
}

export interface Version {
  major: number;
  minor: number;
  patch: number;
  /** the header suits the library if this is THRONG_ABI_VERSION */ abi: number;
  /** the latest that it reads, and the one that it writes */ fileFormat: number;
  /** the latest that a scenario's `behaviour` may ask for */ behaviour: number;
}

export interface BlockPoint {
  x: number;
  y: number;
  z: number;
}

export interface WorldInfo {
  /** the last one done; 0 in a new world */ tick: number;
  seed: bigint;
  tickRate: number;
  winner: words.Winner | null;
  weather: words.Weather;
  /** the one in use, never THRONG_SIMD_BEST */ simd: words.Simd;
  /** with dead heroes and ruins */ unitCount: number;
  projectileCount: number;
  /** your commands that are not yet due */ pendingCount: number;
  /** waiting to be polled */ eventCount: number;
  /** what the next unit will get */ nextId: number;
  /** the one that `winner` means, if any */ winningTeam: words.Team | null;
}

export interface RecorderInfo {
  firstTick: number;
  confirmedTick: number;
  /** confirmed or not */ lastTick: number;
  finished: boolean;
}

export interface ReplayInfo {
  /** where it stands */ tick: number;
  firstTick: number;
  lastTick: number;
  /** the earliest that failed to verify so far, or 0 */ firstBadTick: number;
  seed: bigint;
  /** the host's: those recorded, or those pending in a saved world */ commandCount: number;
  kind: words.FileKind;
  fileFormat: number;
  behaviour: number;
  tickRate: number;
  /** at the last tick */ winner: words.Winner | null;
  /** true if its end is missing */ cutShort: boolean;
  /** with the first tick's */ keyframeCount: number;
  /** the one that `winner` means, if any */ winningTeam: words.Team | null;
}

export interface DiffInfo {
  /** the first whose states differ or that only one has; or the last compared */ tick: number;
  /** where the fields were read: `tick`, or later if only a keyframe could tell */ fieldsTick: number;
  /** how many differ; the first 1000 are kept */ fieldCount: number;
  /** true if any field differs or there is any cause */ differs: boolean;
  causes: words.Causes;
}

export interface Difference {
  /** the value as a number: health in points, an id, a handle; 0 for text or a record */ aNumber: number;
  bNumber: number;
  /** 0 for a field of the world */ unit: number;
  /** "zed (monster 42)" */ subject: string;
  /** "hp", "position.x", "hero.gold", "effects[0].until", or "exists" */ field: string;
  /** "19", "chase", "ann (hero 21)", or "absent" for an item that only B has */ a: string;
  b: string;
}

export interface Event {
  tick: number;
  /** the unit's */ tag: bigint;
  /** health is in thousandths, after armour and effects */ amount: number;
  type: words.EventType;
  unit: number;
  other: number;
  unitKind: words.Kind | null;
  unitType: string | null;
  unitTeam: words.Team | null;
  /** the unit's */ position: Vec3;
  vector: Vec3;
  /** of the command that caused it, if that was in this tick */ commandTag: bigint;
}

export interface CounterInfo {
  /** in thousandths, as are the next three */ start: number;
  min: number;
  max: number;
  perSecond: number;
  keeper: words.Keeper;
}

export interface AbilityInfo {
  /** that it costs */ gold: number;
  /** in ticks */ cooldown: number;
  /** in ticks */ windup: number;
  /** 0 is no limit */ range: number;
}

export interface Counter {
  /** in thousandths */ amount: number;
  counter: string;
  /** that has it; 0 for a team's or the world's */ unit: number;
  /** the one that has it, or else its unit's */ team: words.Team | null;
}

export interface Cooldown {
  /** the first tick after its cooldown; 0 if that is over by the next tick */ ready: number;
  /** the tick on which the windup under way ends; 0 if there is none */ lands: number;
  unit: number;
  ability: string;
  /** true if it has the gold and the counters that this costs */ canPay: boolean;
}

export interface SkillShot {
  /** from the same series as projectiles' ids, and never reused */ id: bigint;
  /** the unit that fired it, which may be gone */ source: number;
  /** its source's */ team: words.Team | null;
  /** none if a trigger such as `on_hit` fired it */ ability: string | null;
  position: Vec3;
  /** metres a second */ velocity: Vec3;
  radius: number;
  /** how far it can still fly */ left: number;
  /** how many units it has passed through */ reached: number;
}

export interface MaterialInfo {
  solid: boolean;
  liquid: boolean;
  /** true if sight passes although it is solid */ seeThrough: boolean;
  /** how high a solid block of it stands: 1 for a cube, 0.5 for a slab */ height: number;
  /** what a metre over it counts as, when paths are compared */ cost: number;
}

export interface BlockBox {
  blockMin: BlockPoint;
  blockSize: BlockPoint;
}

export interface Body {
  radius: number;
  /** by default 1.8 */ height: number;
  /** by default 1 */ stepUp: number;
  /** by default 3 */ maxDrop: number;
  /** by default 0.5; at 0 a walker keeps out of water */ swimSpeed: number;
  moves: words.Moves;
}

export interface Spot {
  /** true if there is such a spot */ found: boolean;
  /** of its feet; if none was found, the position that was asked about */ position: Vec3;
  /** true if it is on a floor, as a walker always is */ hasFloor: boolean;
  /** the y of that floor; a walker in liquid floats below it */ floorHeight: number;
  /** : what that floor is made of */ material: string | null;
}

export interface Bend {
  position: Vec3;
  /** if a link leads here from the bend before, that link's time; otherwise 0 */ linkSeconds: number;
}

export interface Hit {
  /** true if the ray meets anything */ found: boolean;
  /** of the way from its start to its end; 0 if it begins inside, and 1 for a miss */ fraction: number;
  /** the point at that fraction */ position: Vec3;
  /** of the surface: of length 1, towards the side that the ray comes from */ normal: Vec3;
  struck: words.Struck;
  /** : what the block or the mesh's floor is made of */ material: string | null;
  /** which one, if it is a block or unloaded land */ block: BlockPoint;
}

export interface RulesInfo {
  seed: bigint;
  /** the tick on which the match is drawn, or 0 if it may run for ever */ timeLimit: number;
  /** ticks a second */ tickRate: number;
  behaviour: number;
  maxUnits: number;
  hasMap: boolean;
  /** handles run from 1 to their count */ typeCount: number;
  laneCount: number;
  effectCount: number;
  itemCount: number;
  boundsMin: Vec3;
  boundsMax: Vec3;
  /** zero if it has none */ blueBase: Vec3;
  redBase: Vec3;
  ground: words.Ground;
  materialCount: number;
  /** a mesh's `inset`: see throng_rules_create_with_mesh */ meshInset: number;
  /** with blue and red */ teamCount: number;
  counterCount: number;
  abilityCount: number;
}

export interface TypeInfo {
  kind: words.Kind;
  flies: boolean;
}

export interface LaneInfo {
  /** the one at its first waypoint */ fromTeam: words.Team;
  /** the one at its last */ toTeam: words.Team;
}

export interface TeamInfo {
  /** 0 for a team with no base */ crystal: number;
  /** where its heroes start, heal and respawn */ base: Vec3;
  /** true if its crystal has fallen */ isOut: boolean;
  /** true if it is in the alliance that has won */ hasWon: boolean;
}

export interface HeightMap {
  /** of the first point */ originX: number;
  originZ: number;
  /** metres between points; 0 is 1 */ cell: number;
  /** points along x, up to 2,049; 0 for no height map */ columns: number;
  /** points along z, likewise */ rows: number;
}

export interface Unit {
  /** in thousandths */ hp: number;
  maxHp: number;
  tag: bigint;
  /** the first tick on which it will be ready to attack; 0 if it never attacks */ nextAttack: number;
  /** the tick on which the swing under way lands; 0 if there is none */ strike: number;
  id: number;
  target: number;
  owner: number;
  /** 0 for a leader itself */ leader: number;
  position: Vec3;
  /** metres a second */ velocity: Vec3;
  /** of length 1 */ heading: Vec3;
  /** of its body */ radius: number;
  kind: words.Kind;
  type: string;
  team: words.Team | null;
  state: words.State;
  lane: string | null;
  flags: words.UnitFlags;
  effectCount: number;
  followerCount: number;
  /** the one that is running. Behaviour 1 has none. */ goal: words.Goal;
  /** its place in the type's `goals`, from 1; 0 for none */ goalNumber: number;
  /** likewise, the rule in `targets` that chose its target */ targetRule: number;
  /** whom it flees or approaches; it may be gone */ goalOther: number;
}

export interface Effect {
  /** the first tick without it; 0 if it lasts until it is removed */ until: number;
  /** what is left, in thousandths */ shield: number;
  effect: string;
  source: number;
}

export interface UnitOrder {
  verb: words.Verb;
  engage: boolean;
  /** of an attack; it may be gone */ target: number;
  /** of a move */ goal: Vec3;
}

export interface Intent {
  /** the first tick after its wait; 0 if that is not known */ until: number;
  waitsFor: words.Wait;
  /** true if it makes for a place and not a unit */ hasDestination: boolean;
  destination: Vec3;
  /** a target that it has lately given up on; it may be gone */ leftAlone: number;
  /** true if it is a bot that is going home to heal */ retreats: boolean;
}

export interface Hero {
  gold: number;
  /** in total */ xp: number;
  /** the tick of its return; 0 while it lives, or where it cannot respawn */ respawn: number;
  level: number;
  control: words.Control;
}

export interface Wolf {
  /** it gives no gift before this tick */ nextGift: number;
  order: words.WolfOrder;
  /** its stored id: 0 normal, 1 aggressive, 2 pacifist */ personality: number;
  /** while it guards */ post: Vec3;
  scale: number;
  merits: number;
  /** 0 unless it was bred in this world */ firstParent: number;
  secondParent: number;
  inbred: boolean;
}

export interface Projectile {
  /** counted apart from units, and never reused */ id: bigint;
  /** it may be gone */ source: number;
  target: number;
  position: Vec3;
  /** the point that it is flying to */ aim: Vec3;
  /** metres a second */ speed: number;
  /** its source's */ team: words.Team | null;
}

export interface Finding {
  /** when it was found */ tick: number;
  /** the tick at which it began */ since: number;
  lapse: words.Lapse;
  unit: number;
  other: number;
  /** the unit's */ position: Vec3;
  /** "zed (monster 42) trembles", with a closing NUL, and cut to fit */ text: string;
}

export interface WatcherInfo {
  /** the last that it has seen */ tick: number;
  /** so far; the first 1000 are kept */ findingCount: number;
}
