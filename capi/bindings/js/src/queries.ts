import { readStats, type Stats } from "./batch.js";
import { call, type Call } from "./call.js";
import { poll, readEvents, type Polled, type WorldEvent } from "./events.js";
import { readStackedEffect, type StackedEffect } from "./game.js";
import * as layouts from "./generated/layouts.js";
import * as read from "./generated/read.js";
import type {
  BlockBox,
  BlockPoint,
  Body,
  Cooldown,
  Counter,
  Hero,
  Hit,
  Intent,
  Projectile,
  SkillShot,
  Spot,
  TeamInfo,
  Unit,
  UnitOrder,
  Vec3,
  Wolf,
  WorldInfo,
} from "./generated/records.js";
import * as words from "./generated/words.js";
import { Adopted, Handle, pointerOf } from "./handle.js";
import { readLink, writeBody, type BodyPath, type Link } from "./level.js";
import { readUint32, view } from "./memory.js";
import { Rules } from "./rules.js";
import { readObstacle, type Obstacle, type Path } from "./terrain.js";
import { Transforms } from "./transforms.js";
import { float, uint32, type Vector } from "./values.js";

/** What can be asked of any world, live or in a replay. Every result is a copy, and yours to keep. */
export class WorldView extends Handle {
  #rules: Rules | undefined;

  /** Only for the names in records and commands, which no `set_table` changes. @internal */
  protected get names(): Rules {
    return (this.#rules ??= this.rules());
  }

  /** @internal */
  protected forgetNames(): void {
    this.#rules?.close();
    this.#rules = undefined;
  }

  override close(): void {
    this.forgetNames();
    super.close();
  }

  /** A new handle to its rules, as any `set_table` has left them. */
  rules(): Rules {
    const pointer = call((f) => f.uint32((at) => f.c.throng_rules_create_from_world(this.pointer, at, f.error)));
    return new Rules(new Adopted(pointer));
  }

  info(): WorldInfo {
    return call((f) =>
      f.record(layouts.worldInfo, this.#named(read.readWorldInfo), (...out) =>
        f.c.throng_world_get_info(this.pointer, ...out, f.error),
      ),
    );
  }

  /** Of the whole state, as 16 hexadecimal digits: the same on every machine and in every language. */
  hash(): string {
    return call((f) => f.hash((at) => f.c.throng_world_get_hash(this.pointer, at, f.error)));
  }

  /** The state as one line of JSON. */
  json(): string {
    return call((f) => f.string((...out) => f.c.throng_world_get_json(this.pointer, ...out, f.error)));
  }

  /** The world with its rules and pending commands, as bytes that load on any machine. */
  save(): Uint8Array<ArrayBuffer> {
    return new Uint8Array(call((f) => f.buffer(1, (...out) => f.c.throng_world_save(this.pointer, ...out, f.error))));
  }

  /** Nanoseconds in each phase since the last reset, for a world with the option `profile`. */
  profile(): Record<words.Phase, number> {
    const times = call((f) => f.buffer(8, (...out) => f.c.throng_world_get_profile(this.pointer, ...out, f.error)));
    const entries = Array.from(new BigUint64Array(times), (time, phase) => [words.phase.of(phase), Number(time)]);
    return Object.fromEntries(entries) as Record<words.Phase, number>;
  }

  /** Takes every event that is waiting. */
  pollEvents(): Polled<WorldEvent[]> {
    const names = this.names;
    return call((f) => poll(f, this.pointer, this.info().eventCount, (at, count) => readEvents(at, count, names)));
  }

  /** The same, as JSON Lines. */
  pollEventsJson(): Polled<string> {
    const rules = this.names.pointer;
    return call((f) =>
      poll(f, this.pointer, this.info().eventCount, (at, count) =>
        f.string((...out) => f.c.throng_events_get_json(rules, at, layouts.event.size, count, ...out, f.error)),
      ),
    );
  }

  team(team: words.Team): TeamInfo {
    const handle = this.names.find("team", team);
    return call((f) =>
      f.record(layouts.teamInfo, read.readTeamInfo, (...out) =>
        f.c.throng_world_get_team(this.pointer, handle, ...out, f.error),
      ),
    );
  }

  teamRelation(team: words.Team, other: words.Team): words.Relation {
    const teams = [this.names.find("team", team), this.names.find("team", other)] as const;
    return words.relation.of(
      call((f) => f.uint32((at) => f.c.throng_world_get_team_relation(this.pointer, ...teams, at, f.error))),
    );
  }

  unitRelation(id: number, other: number): words.Relation {
    const ids = [...this.#id(id), uint32(other, "other")] as const;
    return words.relation.of(call((f) => f.uint32((at) => f.c.throng_world_get_unit_relation(...ids, at, f.error))));
  }

  /** Every unit, or those of one kind, in id order. */
  units(kind?: words.Kind): Unit[] {
    return call((f) =>
      f.list(layouts.unit, this.#named(read.readUnit), (at, ...out) =>
        f.c.throng_world_get_units(this.pointer, words.kind.number(kind), at, layouts.unit.size, ...out, f.error),
      ),
    );
  }

  unitsInRadius(centre: Vector, radius: number, kind?: words.Kind): Unit[] {
    return call((f) => {
      const place = [words.kind.number(kind), f.vector(centre, "centre"), float(radius, "radius")] as const;
      return f.list(layouts.unit, this.#named(read.readUnit), (at, ...out) =>
        f.c.throng_world_get_units_in_radius(this.pointer, ...place, at, layouts.unit.size, ...out, f.error),
      );
    });
  }

  /** Positions and headings in bulk. Pass the same `into` again, and no object is made for any unit. */
  transforms(kind?: words.Kind, into = new Transforms()): Transforms {
    const size = layouts.transform.size;
    return call((f) =>
      into.read(
        ...f.items(size, (at, ...out) =>
          f.c.throng_world_get_transforms(this.pointer, words.kind.number(kind), at, size, ...out, f.error),
        ),
      ),
    );
  }

  /** Throws "not_found" for an id that has gone, as do the other queries about one unit. */
  unit(id: number): Unit {
    return call((f) =>
      f.record(layouts.unit, this.#named(read.readUnit), (...out) =>
        f.c.throng_world_get_unit(...this.#id(id), ...out, f.error),
      ),
    );
  }

  /** The lowest id with this name. It throws "not_found" if there is none. */
  findUnit(name: string): number {
    return call((f) =>
      f.uint32((at) => f.c.throng_world_find_unit(this.pointer, ...f.text(name, "name"), at, f.error)),
    );
  }

  findUnits(name: string): Uint32Array {
    const ids = call((f) =>
      f.buffer(4, (...out) => f.c.throng_world_find_units(this.pointer, ...f.text(name, "name"), ...out, f.error)),
    );
    return new Uint32Array(ids);
  }

  unitName(id: number): string {
    return call((f) => f.string((...out) => f.c.throng_world_get_unit_name(...this.#id(id), ...out, f.error)));
  }

  /** As they stand after its level, `set_stats` and effects. */
  unitStats(id: number): Stats {
    return call((f) => readStats(f, (...out) => f.c.throng_world_get_unit_stats(...this.#id(id), ...out, f.error)));
  }

  unitEffects(id: number): StackedEffect[] {
    return call((f) =>
      f.list(layouts.effect, this.#named(readStackedEffect), (at, ...out) =>
        f.c.throng_world_get_unit_effects(...this.#id(id), at, layouts.effect.size, ...out, f.error),
      ),
    );
  }

  /** The order that it is carrying out, and then those in its queue. */
  unitOrders(id: number): UnitOrder[] {
    return call((f) =>
      f.list(layouts.unitOrder, read.readUnitOrder, (at, ...out) =>
        f.c.throng_world_get_unit_orders(...this.#id(id), at, layouts.unitOrder.size, ...out, f.error),
      ),
    );
  }

  /** The corners that it has yet to walk to. */
  unitPath(id: number): Vec3[] {
    return call((f) =>
      f.list(layouts.vec3, read.readVec3, (...out) => f.c.throng_world_get_unit_path(...this.#id(id), ...out, f.error)),
    );
  }

  /** What it waits for, and where it is going. */
  unitIntent(id: number): Intent {
    return call((f) =>
      f.record(layouts.intent, read.readIntent, (...out) =>
        f.c.throng_world_get_unit_intent(...this.#id(id), ...out, f.error),
      ),
    );
  }

  hero(id: number): Hero {
    return call((f) =>
      f.record(layouts.hero, read.readHero, (...out) => f.c.throng_world_get_hero(...this.#id(id), ...out, f.error)),
    );
  }

  wolf(id: number): Wolf & { treat: string } {
    return call((f) => ({
      ...f.record(layouts.wolf, read.readWolf, (...out) => f.c.throng_world_get_wolf(...this.#id(id), ...out, f.error)),
      treat: f.string((...out) => f.c.throng_world_get_wolf_treat(...this.#id(id), ...out, f.error)),
    }));
  }

  /** SNBT, which a spawn's `wolfData` reads back. */
  wolfData(id: number): string {
    return call((f) => f.string((...out) => f.c.throng_world_get_wolf_data(...this.#id(id), ...out, f.error)));
  }

  projectiles(): Projectile[] {
    return call((f) =>
      f.list(layouts.projectile, this.#named(read.readProjectile), (at, ...out) =>
        f.c.throng_world_get_projectiles(this.pointer, at, layouts.projectile.size, ...out, f.error),
      ),
    );
  }

  /** The world's and the teams', and then the units' in id order: all, or one counter, or one unit's own. */
  counters(counter?: string | null, unit = 0): Counter[] {
    const handle = counter === undefined || counter === null ? 0 : this.names.find("counter", counter);
    const which = [handle, uint32(unit, "unit")] as const;
    return call((f) =>
      f.list(layouts.counter, this.#named(read.readCounter), (at, ...out) =>
        f.c.throng_world_get_counters(this.pointer, ...which, at, layouts.counter.size, ...out, f.error),
      ),
    );
  }

  /** Every ability of every unit, or of one, in id order and then as its type lists them. */
  cooldowns(unit = 0): Cooldown[] {
    return call((f) =>
      f.list(layouts.cooldown, this.#named(read.readCooldown), (at, ...out) =>
        f.c.throng_world_get_cooldowns(this.pointer, uint32(unit, "unit"), at, layouts.cooldown.size, ...out, f.error),
      ),
    );
  }

  skillShots(): SkillShot[] {
    return call((f) =>
      f.list(layouts.skillShot, this.#named(read.readSkillShot), (at, ...out) =>
        f.c.throng_world_get_skill_shots(this.pointer, at, layouts.skillShot.size, ...out, f.error),
      ),
    );
  }

  /** The scenario's, and then those that commands have added. */
  obstacles(): Obstacle[] {
    return call((f) => {
      const text = f.buffer(1, (...out) => f.c.throng_world_get_obstacle_names(this.pointer, ...out, f.error));
      const outlines = f.list(layouts.vec2, read.readVec2, (...out) =>
        f.c.throng_world_get_obstacle_points(this.pointer, ...out, f.error),
      );
      return f.list(
        layouts.obstacle,
        (memory, at) => readObstacle(memory, at, new Uint8Array(text), outlines),
        (at, ...out) => f.c.throng_world_get_obstacles(this.pointer, at, layouts.obstacle.size, ...out, f.error),
      );
    });
  }

  /** The scenario's, and then those that commands have added. */
  links(): Link[] {
    return call((f) => {
      const text = f.buffer(1, (...out) => f.c.throng_world_get_link_names(this.pointer, ...out, f.error));
      return f.list(
        layouts.link,
        (memory, at) => readLink(memory, at, new Uint8Array(text)),
        (at, ...out) => f.c.throng_world_get_links(this.pointer, at, layouts.link.size, ...out, f.error),
      );
    });
  }

  /** A box that holds all the land that is loaded. */
  blockExtent(): { min: BlockPoint; size: BlockPoint } {
    return call((f) => {
      const [min, size] = [f.zeros(layouts.blockPoint.size), f.zeros(layouts.blockPoint.size)];
      f.check(f.c.throng_world_get_block_extent(this.pointer, min, size, f.error));
      return { min: read.readBlockPoint(view(), min), size: read.readBlockPoint(view(), size) };
    });
  }

  /** Boxes round the blocks that differ from another world's, such as an earlier copy. */
  blockChanges(other: WorldView): BlockBox[] {
    return call((f) =>
      f.list(layouts.blockBox, read.readBlockBox, (...out) =>
        f.c.throng_world_get_block_changes(this.pointer, pointerOf(other, WorldView), ...out, f.error),
      ),
    );
  }

  /** Each block's material as a handle, or 0 if it is not loaded, in the order x, then z, then y. */
  blocks(min: Vector, size: Vector): Uint8Array {
    return call((f) => {
      const box = [f.block(min, "min"), f.block(size, "size")] as const;
      return new Uint8Array(
        f.buffer(1, (...out) => f.c.throng_world_get_blocks(this.pointer, ...box, ...out, f.error)),
      );
    });
  }

  groundHeight(x: number, z: number): number {
    return call((f) => {
      const at = f.output(4, (out) =>
        f.c.throng_world_get_ground_height(this.pointer, float(x, "x"), float(z, "z"), out, f.error),
      );
      return view().getFloat32(at, true);
    });
  }

  /** Give the places of eyes, not of feet. */
  lineOfSight(start: Vector, end: Vector): boolean {
    return call((f) => {
      const ends = [f.vector(start, "start"), f.vector(end, "end")] as const;
      return f.uint32((at) => f.c.throng_world_get_line_of_sight(this.pointer, ...ends, at, f.error)) !== 0;
    });
  }

  /** The nearest place on the ground where a body of this radius is clear. */
  freeSpot(position: Vector, radius: number): Vec3 {
    return call((f) => {
      const body = [f.vector(position, "position"), float(radius, "radius")] as const;
      return f.record(layouts.vec3, read.readVec3, (at) =>
        f.c.throng_world_find_free_spot(this.pointer, ...body, at, f.error),
      );
    });
  }

  /** The way that a body of this radius would walk. */
  findPath(start: Vector, goal: Vector, radius: number): Path {
    return call((f) => {
      const walk = [f.vector(start, "start"), f.vector(goal, "goal"), float(radius, "radius")] as const;
      const ending = f.zeros(4);
      const corners = f.list(layouts.vec3, read.readVec3, (...out) =>
        f.c.throng_world_find_path(this.pointer, ...walk, ending, ...out, f.error),
      );
      return { corners, ending: words.pathEnd.of(readUint32(ending)) };
    });
  }

  unitBody(id: number): Body {
    return call((f) =>
      f.record(layouts.body, read.readBody, (...out) =>
        f.c.throng_world_get_unit_body(...this.#id(id), ...out, f.error),
      ),
    );
  }

  /** The highest floor that is no more than `stepUp` above it, or else the lowest above. */
  findFloor(position: Vector, body: Partial<Body> = {}): Spot {
    return this.#spot((f, out) =>
      f.c.throng_world_find_floor(this.pointer, f.vector(position, "position"), ...writeBody(f, body), ...out, f.error),
    );
  }

  /** The nearest spot where it fits. */
  findBodySpot(position: Vector, body: Partial<Body>): Spot {
    return this.#spot((f, out) => {
      const given = [f.vector(position, "position"), ...writeBody(f, body)] as const;
      return f.c.throng_world_find_body_spot(this.pointer, ...given, ...out, f.error);
    });
  }

  /** Where it ends if it makes for `goal` and slides along what it meets. */
  slide(start: Vector, goal: Vector, body: Partial<Body>): Spot {
    return this.#spot((f, out) => {
      const step = [f.vector(start, "start"), f.vector(goal, "goal"), ...writeBody(f, body)] as const;
      return f.c.throng_world_slide(this.pointer, ...step, ...out, f.error);
    });
  }

  /** The way that it would walk, fly or swim. */
  findBodyPath(start: Vector, goal: Vector, body: Partial<Body>): BodyPath {
    return call((f) => {
      const trip = [f.vector(start, "start"), f.vector(goal, "goal"), ...writeBody(f, body)] as const;
      const ending = f.zeros(4);
      const bends = f.list(layouts.bend, read.readBend, (at, ...out) =>
        f.c.throng_world_find_body_path(this.pointer, ...trip, ending, at, layouts.bend.size, ...out, f.error),
      );
      return { bends, ending: words.pathEnd.of(readUint32(ending)) };
    });
  }

  /** The first thing on the line. */
  castRay(start: Vector, end: Vector, ray: words.Ray = "sight"): Hit {
    const names = this.names;
    const readHit = (memory: DataView, at: number) => read.readHit(memory, at, names);
    return call((f) => {
      const line = [f.vector(start, "start"), f.vector(end, "end"), words.ray.number(ray)] as const;
      return f.record(layouts.hit, readHit, (...out) =>
        f.c.throng_world_cast_ray(this.pointer, ...line, ...out, f.error),
      );
    });
  }

  #spot(query: (f: Call, out: [at: number, size: number]) => number): Spot {
    const names = this.names;
    const readSpot = (memory: DataView, at: number) => read.readSpot(memory, at, names);
    return call((f) => f.record(layouts.spot, readSpot, (...out) => query(f, out)));
  }

  #id(id: number): [world: number, id: number] {
    return [this.pointer, uint32(id, "id")];
  }

  #named<T>(reader: (memory: DataView, at: number, names: Rules) => T): (memory: DataView, at: number) => T {
    const names = this.names;
    return (memory, at) => reader(memory, at, names);
  }
}
