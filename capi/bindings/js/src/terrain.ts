// Obstacles and height maps, on their way in and out.
import type { Batch } from "./batch.js";
import type { Call } from "./call.js";
import * as layouts from "./generated/layouts.js";
import { readVec3 } from "./generated/read.js";
import type { HeightMap, Vec3 } from "./generated/records.js";
import type { PathEnd } from "./generated/words.js";
import { checkKeys, float, object, writeFloat, writeUint32, writeVector, type Vector } from "./values.js";

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export interface Box<Point = Vec3> {
  min: Point;
  max: Point;
}

export interface Cylinder<Point = Vec3> {
  /** The centre of its foot. */
  position: Point;
  radius: number;
  height: number;
}

export type Obstacle<Point = Vec3> = { name?: string } & ({ box: Box<Point> } | { cylinder: Cylinder<Point> });

/** `heights` go row by row: rows run along z, and each row along x. */
export type Heights<List = Float32Array> = HeightMap & { heights: List };

export interface Terrain {
  heights?: Pick<Heights<ArrayLike<number>>, "columns" | "rows" | "heights"> & Partial<HeightMap>;
  obstacles?: readonly Obstacle<Vector>[];
}

export interface Path {
  /** After the start. The last is where it ends. */
  corners: Vec3[];
  ending: PathEnd;
}

/** The fields that a command and an obstacle both have. */
type VolumeLayout = Record<"boxMin" | "boxMax" | "position" | "radius" | "height", number>;

export function writeBox(at: number, layout: VolumeLayout, box: Box<Vector>): void {
  writeVector(at + layout.boxMin, box.min, "box.min");
  writeVector(at + layout.boxMax, box.max, "box.max");
}

export function writeCylinder(at: number, layout: VolumeLayout, cylinder: Cylinder<Vector>): void {
  writeVector(at + layout.position, cylinder.position, "cylinder.position");
  writeFloat(at + layout.radius, cylinder.radius, "cylinder.radius");
  writeFloat(at + layout.height, cylinder.height, "cylinder.height");
}

export function writeObstacles(batch: Batch, obstacles: readonly Obstacle<Vector>[]): number {
  const layout = layouts.obstacle;
  const start = batch.call.zeros(obstacles.length * layout.size);
  obstacles.forEach((obstacle, index) => {
    const at = start + index * layout.size;
    checkKeys(obstacle, ["name", "box", "cylinder"], "an obstacle");
    if ("box" in obstacle) writeBox(at, layout, obstacle.box);
    if ("cylinder" in obstacle) writeCylinder(at, layout, obstacle.cylinder);
    batch.addText(at + layout.name, obstacle.name ?? "", "name");
  });
  return start;
}

export function readObstacle(view: DataView, at: number, names: Uint8Array): Obstacle {
  const layout = layouts.obstacle;
  const start = view.getUint32(at + layout.name + layouts.range.start, true);
  const length = view.getUint32(at + layout.name + layouts.range.length, true);
  const named = length === 0 ? {} : { name: decoder.decode(names.subarray(start, start + length)) };
  const radius = view.getFloat32(at + layout.radius, true);
  if (radius === 0) {
    return { ...named, box: { min: readVec3(view, at + layout.boxMin), max: readVec3(view, at + layout.boxMax) } };
  }
  const height = view.getFloat32(at + layout.height, true);
  return { ...named, cylinder: { position: readVec3(view, at + layout.position), radius, height } };
}

/** The arguments that describe a height map: its struct and size, and its heights and their count. */
export function writeHeights(f: Call, map: Terrain["heights"]): [number, number, number, number] {
  if (!map) return [0, 0, 0, 0];
  checkKeys(map, ["originX", "originZ", "cell", "columns", "rows", "heights"], "heights");
  const heights = Float32Array.from(object(map.heights, "heights") as ArrayLike<unknown>, (y) => float(y, "a height"));
  const layout = layouts.heightMap;
  const at = f.zeros(layout.size);
  for (const key of ["originX", "originZ", "cell"] as const) writeFloat(at + layout[key], map[key] ?? 0, key);
  for (const key of ["columns", "rows"] as const) writeUint32(at + layout[key], map[key], key);
  return [at, layout.size, f.bytes(heights)[0], heights.length];
}
