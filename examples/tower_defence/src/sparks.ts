// What the world's events look like. None of it is state, so a rewind just drops it.
import type { Vec3, WorldEvent } from "throng-sim";
import { colourOf, disc, type Pen } from "./figures";
import type { Game } from "./game";

interface Spark {
  tick: number;
  seconds: number;
  /** `age` runs from 0 to 1. */
  draw: (pen: Pen, age: number) => void;
}

function words(text: string, at: Vec3, colour: string): Spark["draw"] {
  return (pen, age) => {
    pen.translate(at.x, at.z - 0.6 - age);
    pen.scale(0.05, 0.05);
    pen.font = "bold 15px system-ui, sans-serif";
    pen.textAlign = "center";
    pen.fillStyle = colour;
    pen.fillText(text, 0, 0);
  };
}

function bolt(from: Vec3, to: Vec3): Spark["draw"] {
  return (pen) => {
    pen.beginPath();
    for (let kink = 0; kink <= 6; kink++) {
      const aside = kink % 6 === 0 ? 0 : 0.3 * Math.sin(kink * 40 + to.x);
      pen.lineTo(from.x + ((to.x - from.x) * kink) / 6 + aside, from.z + ((to.z - from.z) * kink) / 6 - aside);
    }
    pen.lineWidth = 0.14;
    pen.strokeStyle = "#f0e4ff";
    pen.stroke();
  };
}

function sparkOf(event: WorldEvent, game: Game): Omit<Spark, "tick"> | undefined {
  const { position, vector } = event;
  const other = game.before.get(event.other);
  const colour = colourOf(event.unitType ?? "");
  if (event.type === "chain") return { seconds: 0.3, draw: bolt(vector, position) };
  if (event.type === "attack" && other && game.rules.typeStats(event.unitType ?? "").projectile_speed === 0) {
    return { seconds: 0.3, draw: bolt(position, other.position) };
  }
  if (event.type === "gold" && other?.kind === "minion") {
    return { seconds: 1, draw: words(`+${event.amount}`, other.position, "#ffe27a") };
  }
  if (event.type === "arrive") return { seconds: 1.2, draw: words("−♥", position, "#ff8585") };
  if (event.type === "area" && event.unitKind === "tower") {
    const draw: Spark["draw"] = (pen, age) => {
      disc(pen, vector.x, vector.z, (event.amount / 1000) * (0.6 + 0.4 * age), `color-mix(in srgb, ${colour}, #0000)`);
    };
    return { seconds: 0.35, draw };
  }
  if (event.type === "death" && event.unitKind === "minion") {
    const draw: Spark["draw"] = (pen, age) => {
      for (let bit = 0; bit < 7; bit++) {
        disc(pen, position.x + 1.1 * age * Math.cos(bit), position.z + 1.1 * age * Math.sin(bit), 0.15, colour);
      }
    };
    return { seconds: 0.4, draw };
  }
  return undefined;
}

export class Sparks {
  #all: Spark[] = [];

  add(events: WorldEvent[], game: Game): void {
    for (const event of events) {
      const spark = sparkOf(event, game);
      if (spark) this.#all.push({ ...spark, tick: event.tick });
    }
  }

  draw(pen: Pen, tick: number, tickRate: number): void {
    const ageOf = (spark: Spark): number => (tick - spark.tick) / tickRate / spark.seconds;
    this.#all = this.#all.filter((spark) => ageOf(spark) >= 0 && ageOf(spark) < 1);
    for (const spark of this.#all) {
      pen.save();
      pen.globalAlpha = 1 - ageOf(spark) ** 2;
      spark.draw(pen, ageOf(spark));
      pen.restore();
    }
  }
}
