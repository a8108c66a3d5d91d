import { Batch, readStats, type Stats } from "./batch.js";
import { call, type Call } from "./call.js";
import { refuse } from "./error.js";
import { readCounterRow, type CounterRow } from "./game.js";
import type { Functions } from "./generated/functions.js";
import * as layouts from "./generated/layouts.js";
import {
  readAbilityInfo,
  readBody,
  readCounter,
  readHeightMap,
  readLaneInfo,
  readMaterialInfo,
  readRulesInfo,
  readTypeInfo,
  readVec3,
} from "./generated/read.js";
import type { AbilityInfo, Body, LaneInfo, MaterialInfo, RulesInfo, TypeInfo, Vec3 } from "./generated/records.js";
import * as words from "./generated/words.js";
import { Adopted, Handle } from "./handle.js";
import {
  writeIndices,
  writeLinks,
  writeVertices,
  writeVolumes,
  type BlockVolume,
  type Link,
  type Mesh,
  type Solids,
} from "./level.js";
import { readCString } from "./memory.js";
import { raw } from "./module.js";
import { writeHeights, writeObstacles, type Heights, type Terrain } from "./terrain.js";
import { checkKeys, float, object, stringify, uint32, type Json, type Vector } from "./values.js";
import type { HandleList } from "./vocabulary.js";

const lists = {
  type: { name: "throng_rules_get_type_name", count: "typeCount" },
  lane: { name: "throng_rules_get_lane_name", count: "laneCount", find: "throng_rules_find_lane" },
  effect: { name: "throng_rules_get_effect_name", count: "effectCount", find: "throng_rules_find_effect" },
  item: { name: "throng_rules_get_item_name", count: "itemCount", find: "throng_rules_find_item" },
  material: { name: "throng_rules_get_material_name", count: "materialCount", find: "throng_rules_find_material" },
  team: { name: "throng_rules_get_team_name", count: "teamCount", find: "throng_rules_find_team" },
  counter: { name: "throng_rules_get_counter_name", count: "counterCount", find: "throng_rules_find_counter" },
  ability: { name: "throng_rules_get_ability_name", count: "abilityCount", find: "throng_rules_find_ability" },
} as const;

function functionsOf<List extends HandleList>(list: List): (typeof lists)[List] {
  return Object.hasOwn(lists, list) ? lists[list] : refuse("list", `one of ${Object.keys(lists).join(", ")}`, list);
}

/** Gives the text of an included file, for its path from the scenario's folder. */
export type ReadFile = (name: string) => string | Uint8Array;

function readIncludes(json: Json, includer: string, read: ReadFile, files: Map<string, string | Uint8Array>): void {
  const lines = call((f) => {
    const file = [...f.json(json), ...f.text(includer, "name")] as const;
    return f.string((...out) => f.c.throng_scenario_get_includes(...file, ...out, f.error));
  });
  for (const name of lines.split("\n").slice(0, -1)) {
    if (files.has(name)) continue;
    const content = read(name);
    files.set(name, content);
    readIncludes(content, name, read, files);
  }
}

function create(scenario: Json, overrides: Record<string, unknown>, read?: ReadFile): number {
  const lines = Object.entries(object(overrides, "overrides")).map(([path, value]) => `${path}=${stringify(value)}`);
  const files = new Map<string, string | Uint8Array>();
  if (read !== undefined) readIncludes(scenario, "", read, files);
  return call((f) => {
    const given = [...f.json(scenario), ...f.text(lines.join("\n"), "overrides")] as const;
    if (files.size === 0) return f.uint32((at) => f.c.throng_rules_create(...given, at, f.error));
    const layout = layouts.includedFile;
    const start = f.zeros(files.size * layout.size);
    const batch = new Batch(f);
    [...files].forEach(([name, content], index) => {
      batch.addText(start + index * layout.size + layout.name, name, "name");
      batch.addFile(start + index * layout.size + layout.content, content, name);
    });
    return f.uint32((at) =>
      f.c.throng_rules_create_with_includes(...given, start, files.size, ...batch.text(), at, f.error),
    );
  });
}

/** `make` writes its arguments, and calls a function whose last but one is `out`. */
function made(make: (f: Call, out: number) => number): Rules {
  return new Rules(new Adopted(call((f) => f.uint32((out) => make(f, out)))));
}

/** A scenario with its tables and map, resolved. It never changes, and its worlds outlive it. */
export class Rules extends Handle {
  readonly #names: Partial<Record<HandleList, string[]>> = {};

  /** `overrides` edit the scenario first: `{ "tables.minions.melee.hp": 450 }`. One that has `include` needs `read`. */
  constructor(scenario: Json = {}, overrides: Record<string, unknown> = {}, read?: ReadFile) {
    super(
      "rules",
      scenario instanceof Adopted ? scenario.pointer : create(scenario, overrides, read),
      raw().throng_rules_destroy,
    );
  }

  /** New rules, whose height map replaces this one's and whose obstacles come after this one's. */
  withTerrain(terrain: Terrain): Rules {
    checkKeys(terrain, ["heights", "obstacles"], "terrain");
    return made((f, out) => {
      const batch = new Batch(f);
      const { obstacles = [] } = terrain;
      const heights = writeHeights(f, terrain.heights);
      const list = [writeObstacles(batch, obstacles), layouts.obstacle.size, obstacles.length] as const;
      const beside = [...batch.text(), ...batch.points()] as const;
      return f.c.throng_rules_create_with_prisms(this.pointer, ...heights, ...list, ...beside, out, f.error);
    });
  }

  /** New rules, whose ground is these floors. */
  withMesh(mesh: Mesh<ArrayLike<number>, ArrayLike<number>>): Rules {
    checkKeys(mesh, ["vertices", "corners", "cornerCounts", "materials", "inset"], "mesh");
    const { cornerCounts = [], materials = [], inset = 0 } = mesh;
    const handles = new Map(
      [...new Set(materials)].map((name) => [name, name === null ? 0 : this.find("material", name)]),
    );
    return made((f, out) =>
      f.c.throng_rules_create_with_mesh(
        this.pointer,
        ...writeVertices(f, mesh.vertices),
        ...writeIndices(f, mesh.corners, "corners"),
        ...writeIndices(f, cornerCounts, "cornerCounts"),
        ...f.bytes(Uint8Array.from(materials, (name) => handles.get(name) ?? 0)),
        float(inset, "inset"),
        out,
        f.error,
      ),
    );
  }

  /** New rules, in which these triangles stop sight, shots and fliers. */
  withSolids(solids: Solids<ArrayLike<number>, ArrayLike<number>>): Rules {
    checkKeys(solids, ["vertices", "corners"], "solids");
    return made((f, out) => {
      const arrays = [...writeVertices(f, solids.vertices), ...writeIndices(f, solids.corners, "corners")] as const;
      return f.c.throng_rules_create_with_solids(this.pointer, ...arrays, out, f.error);
    });
  }

  /** New rules, whose ground is blocks. These lie over any that there are, later over earlier. */
  withBlocks(volumes: readonly BlockVolume[]): Rules {
    return made((f, out) => {
      const batch = new Batch(f);
      const list = writeVolumes(batch, volumes, this);
      return f.c.throng_rules_create_with_blocks(
        this.pointer,
        ...list,
        ...batch.runs(),
        ...batch.blocks(),
        out,
        f.error,
      );
    });
  }

  /** New rules, with these links as well. */
  withLinks(links: readonly Link<Vector>[]): Rules {
    return made((f, out) => {
      const batch = new Batch(f);
      const list = writeLinks(batch, links);
      return f.c.throng_rules_create_with_links(this.pointer, ...list, ...batch.text(), out, f.error);
    });
  }

  info(): RulesInfo {
    return call((f) =>
      f.record(layouts.rulesInfo, readRulesInfo, (...out) => f.c.throng_rules_get_info(this.pointer, ...out, f.error)),
    );
  }

  /** The scenario with every table and default written out. */
  json(): string {
    return call((f) => f.string((...out) => f.c.throng_rules_get_json(this.pointer, ...out, f.error)));
  }

  /** A hash of everything but the seed, as 16 hexadecimal digits, for peers to compare. */
  fingerprint(): string {
    return call((f) => f.hash((at) => f.c.throng_rules_get_fingerprint(this.pointer, at, f.error)));
  }

  /** All of one list, in the order of their handles, which count from 1. */
  names(list: HandleList): string[] {
    return Array.from({ length: this.info()[functionsOf(list).count] }, (_, index) => this.nameOf(list, index + 1));
  }

  /** The name of a handle, such as one of `Transforms.types`. It is "" if there is no such handle. */
  nameOf(list: HandleList, handle: number): string {
    const [pointer, { name }] = [this.pointer, functionsOf(list)];
    const known = (this.#names[list] ??= []);
    return (known[uint32(handle, list)] ??= readCString(raw()[name](pointer, handle)));
  }

  /** The handle of a name. `kind` is needed only where two kinds have a type of that name. */
  find(list: HandleList, name: string, kind?: words.Kind): number {
    return call((f) => {
      const text = f.text(name, list);
      return f.uint32((at) =>
        list === "type"
          ? f.c.throng_rules_find_type(this.pointer, words.kind.number(kind), ...text, at, f.error)
          : f.c[functionsOf(list).find](this.pointer, ...text, at, f.error),
      );
    });
  }

  typeInfo(type: string, kind?: words.Kind): TypeInfo {
    const handle = this.find("type", type, kind);
    return call((f) =>
      f.record(layouts.typeInfo, readTypeInfo, (...out) =>
        f.c.throng_rules_get_type_info(this.pointer, handle, ...out, f.error),
      ),
    );
  }

  /** A type's row in one team's tables. */
  typeStats(type: string, team?: words.Team | null, kind?: words.Kind): Stats {
    const row = [this.find("type", type, kind), this.find("team", team ?? "none")] as const;
    return call((f) =>
      readStats(f, (...out) => f.c.throng_rules_get_type_stats(this.pointer, ...row, ...out, f.error)),
    );
  }

  typeBody(type: string, team?: words.Team | null, kind?: words.Kind): Body {
    const row = [this.find("type", type, kind), this.find("team", team ?? "none")] as const;
    return call((f) =>
      f.record(layouts.body, readBody, (...out) =>
        f.c.throng_rules_get_type_body(this.pointer, ...row, ...out, f.error),
      ),
    );
  }

  /** A counter's row in one team's tables. */
  counterInfo(counter: string, team?: words.Team | null): CounterRow {
    const row = [this.find("counter", counter), this.find("team", team ?? "none")] as const;
    return call((f) =>
      f.record(layouts.counterInfo, readCounterRow, (...out) =>
        f.c.throng_rules_get_counter_info(this.pointer, ...row, ...out, f.error),
      ),
    );
  }

  abilityInfo(ability: string, team?: words.Team | null): AbilityInfo {
    const row = [this.find("ability", ability), this.find("team", team ?? "none")] as const;
    return call((f) =>
      f.record(layouts.abilityInfo, readAbilityInfo, (...out) =>
        f.c.throng_rules_get_ability_info(this.pointer, ...row, ...out, f.error),
      ),
    );
  }

  /** What it costs beside gold: thousandths, by counter. */
  abilityCost(ability: string, team?: words.Team | null): Record<string, number> {
    const row = [this.find("ability", ability), this.find("team", team ?? "none")] as const;
    const prices = call((f) =>
      f.list(
        layouts.counter,
        (memory, at) => readCounter(memory, at, this),
        (at, ...out) =>
          f.c.throng_rules_get_ability_cost(this.pointer, ...row, at, layouts.counter.size, ...out, f.error),
      ),
    );
    return Object.fromEntries(prices.map(({ counter, amount }) => [counter, amount]));
  }

  materialInfo(material: string): MaterialInfo {
    const handle = this.find("material", material);
    return call((f) =>
      f.record(layouts.materialInfo, readMaterialInfo, (...out) =>
        f.c.throng_rules_get_material_info(this.pointer, handle, ...out, f.error),
      ),
    );
  }

  laneInfo(lane: string): LaneInfo {
    const handle = this.find("lane", lane);
    return call((f) =>
      f.record(
        layouts.laneInfo,
        (memory, at) => readLaneInfo(memory, at, this),
        (...out) => f.c.throng_rules_get_lane_info(this.pointer, handle, ...out, f.error),
      ),
    );
  }

  /** From its first team's end to the other's. */
  waypoints(lane: string): Vec3[] {
    const handle = this.find("lane", lane);
    return call((f) =>
      f.list(layouts.vec3, readVec3, (...out) => f.c.throng_rules_get_waypoints(this.pointer, handle, ...out, f.error)),
    );
  }

  /** Null where the ground is flat. */
  heights(): Heights | null {
    return call((f) => {
      const map = f.record(layouts.heightMap, readHeightMap, (...out) =>
        f.c.throng_rules_get_height_map(this.pointer, ...out, f.error),
      );
      if (map.columns === 0) return null;
      const heights = f.buffer(4, (...out) => f.c.throng_rules_get_heights(this.pointer, ...out, f.error));
      return { ...map, heights: new Float32Array(heights) };
    });
  }

  /** Null on any other ground. */
  mesh(): Required<Mesh> | null {
    const cornerCounts = new Uint32Array(this.#array("throng_rules_get_mesh_corner_counts", 4));
    if (cornerCounts.length === 0) return null;
    const handles = new Uint8Array(this.#array("throng_rules_get_mesh_materials", 1));
    return {
      vertices: new Float32Array(this.#array("throng_rules_get_mesh_vertices", layouts.vec3.size)),
      corners: new Uint32Array(this.#array("throng_rules_get_mesh_corners", 4)),
      cornerCounts,
      materials: Array.from(handles, (handle) => (handle === 0 ? null : this.nameOf("material", handle))),
      inset: this.info().meshInset,
    };
  }

  solids(): Solids | null {
    const corners = new Uint32Array(this.#array("throng_rules_get_solid_corners", 4));
    if (corners.length === 0) return null;
    return { vertices: new Float32Array(this.#array("throng_rules_get_solid_vertices", layouts.vec3.size)), corners };
  }

  #array(query: keyof Functions & `throng_rules_get_${"mesh" | "solid"}_${string}`, size: number): ArrayBuffer {
    return call((f) => f.buffer(size, (...out) => f.c[query](this.pointer, ...out, f.error)));
  }
}
