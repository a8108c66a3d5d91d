// Draws a game from above, with x to the right and z down, and finds the square under the pointer.
import type { Unit, Vec3 } from "throng-sim";
import { colourOf, disc, drawCreep, drawTower, slab, type Pen } from "./figures";
import { squareSize, type Game, type Outlook, type Work } from "./game";
import { Sparks } from "./sparks";

export class Board {
  readonly sparks = new Sparks();
  readonly #pen: Pen;
  readonly #min: Vec3;
  readonly #max: Vec3;
  /** Where each gun last pointed, in radians. */
  readonly #aims = new Map<number, number>();

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly game: Game,
  ) {
    this.#pen = canvas.getContext("2d") as Pen;
    ({ boundsMin: this.#min, boundsMax: this.#max } = game.rules.info());
    canvas.style.setProperty("--shape", String((this.#max.x - this.#min.x) / (this.#max.z - this.#min.z)));
  }

  /** The middle of the nearest square of the board. */
  squareNear(x: number, z: number): Vec3 {
    const snap = (value: number, min: number, max: number): number =>
      squareSize *
      Math.min(Math.max(Math.round(value / squareSize), Math.ceil(min / squareSize)), Math.floor(max / squareSize));
    return { x: snap(x, this.#min.x, this.#max.x), y: 0, z: snap(z, this.#min.z, this.#max.z) };
  }

  squareUnder(pointer: MouseEvent): Vec3 {
    const metres = (this.#max.x - this.#min.x) / this.canvas.clientWidth;
    return this.squareNear(this.#min.x + pointer.offsetX * metres, this.#min.z + pointer.offsetY * metres);
  }

  /** `fraction` is how far to draw from the last tick but one to the last. */
  draw(fraction: number, route: Vec3[], plan?: Work & Outlook): void {
    const { canvas, game } = this;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const scale = canvas.width / (this.#max.x - this.#min.x);
    const pen = this.#pen;
    pen.setTransform(scale, 0, 0, scale, -this.#min.x * scale, -this.#min.z * scale);
    pen.lineJoin = pen.lineCap = "round";

    this.#drawGround(route);
    for (const tower of game.world.units("tower")) this.#drawTower(tower);
    if (plan) this.#drawPlan(plan);
    const creeps = game.world.units("minion").sort((one, other) => one.position.y - other.position.y);
    for (const creep of creeps) creep.position = this.#between(creep, fraction);
    for (const creep of creeps) this.#drawCreep(creep, fraction);
    for (const creep of creeps) this.#drawHealth(creep);
    for (const { position, source } of game.world.projectiles()) {
      const type = game.before.get(source)?.type ?? "";
      disc(pen, position.x, position.z, type === "cannon" ? 0.28 : 0.15, colourOf(type));
    }
    this.sparks.draw(pen, game.tick + fraction, game.tickRate);
  }

  #at(place: Vec3, draw: (pen: Pen) => void): void {
    this.#pen.save();
    this.#pen.translate(place.x, place.z);
    draw(this.#pen);
    this.#pen.restore();
  }

  #trace(route: Vec3[], width: number, colour: string, dashes: number[] = []): void {
    const pen = this.#pen;
    pen.beginPath();
    for (const { x, z } of route) pen.lineTo(x, z);
    pen.setLineDash(dashes);
    pen.lineWidth = width;
    pen.strokeStyle = colour;
    pen.stroke();
    pen.setLineDash([]);
  }

  #drawGround(route: Vec3[]): void {
    const pen = this.#pen;
    const first = this.squareNear(this.#min.x, this.#min.z);
    pen.fillStyle = "#2f4a37";
    for (let x = first.x; x < this.#max.x; x += squareSize) {
      for (let z = first.z; z < this.#max.z; z += squareSize) {
        if (((x + z) / squareSize) % 2 === 0) pen.fillRect(x - 1, z - 1, squareSize, squareSize);
      }
    }
    this.#trace(route, 1, "#6b6243");
    for (const [gate, colour] of [
      [route[0], "#e2574c"],
      [route.at(-1), "#5aa9ff"],
    ] as const) {
      if (!gate) continue;
      disc(pen, gate.x, gate.z, 0.92, colour);
      disc(pen, gate.x, gate.z, 0.68, "#161a20");
    }
  }

  #drawTower(tower: Unit): void {
    const { position } = tower;
    const target = this.game.before.get(tower.target)?.position;
    if (target) this.#aims.set(tower.id, Math.atan2(target.z - position.z, target.x - position.x));
    this.#at(position, (pen) => {
      drawTower(pen, tower.type, this.#aims.get(tower.id) ?? Math.PI);
    });
  }

  #drawPlan({ tool, square, refusal, route }: Work & Outlook): void {
    const { rules } = this.game;
    const standing = this.game.towerOn(square)?.type;
    const isNew = refusal !== "taken" && tool !== "sell" && rules.names("type").includes(tool);
    const shown = isNew ? tool : standing;
    if (refusal === null) this.#trace(route, 0.12, "#fffc", [0.1, 0.45]);
    this.#at(square, (pen) => {
      const range = shown ? (rules.typeStats(shown, "blue").attack_range ?? 0) : 0;
      if (range > 0) disc(pen, 0, 0, range, "#ffffff1c");
      pen.globalAlpha = 0.65;
      if (isNew) drawTower(pen, tool, Math.PI);
      slab(pen, -1, -1, 2, 2, refusal === "would_block" || refusal === "cannot_pay" ? "#ff4040" : "#fff4");
    });
  }

  #between({ id, position }: Unit, fraction: number): Vec3 {
    const { x, z } = this.game.before.get(id)?.position ?? position;
    return { ...position, x: x + (position.x - x) * fraction, z: z + (position.z - z) * fraction };
  }

  #drawCreep(creep: Unit, fraction: number): void {
    this.#at(creep.position, (pen) => {
      drawCreep(pen, creep.type, {
        radius: creep.radius,
        heading: Math.atan2(creep.heading.z, creep.heading.x),
        flies: this.game.rules.typeInfo(creep.type, creep.kind).flies,
        isSlowed: creep.effectCount > 0,
        stride: ((this.game.tick + fraction) / this.game.tickRate) * 14 + creep.id,
      });
    });
  }

  #drawHealth({ position, radius, hp, maxHp }: Unit): void {
    if (hp === maxHp) return;
    const [left, top] = [position.x - radius, position.z - radius - 0.35];
    slab(this.#pen, left, top, 2 * radius, 0.16, "#161a20");
    slab(this.#pen, left, top, (2 * radius * hp) / maxHp, 0.16, "#7be382");
  }
}
