// One match. Its rules are all in scenario.json, so this only steps, casts, tunes and rewinds.
import { parse } from "jsonc-parser";
import {
  Recorder,
  Rules,
  ThrongError,
  World,
  type Command,
  type Refusal,
  type Unit,
  type Vec3,
  type WorldEvent,
} from "throng-sim";

/** Metres. Towers are this wide, so those on neighbouring squares touch. */
export const squareSize = 2;
/** Metres, beyond which a square is too small to click on. */
const widestBoard = 200;

/** What the player has asked for. `tool` is one of the builder's abilities. */
export interface Work {
  tool: string;
  square: Vec3;
}

/** What would come of some work. */
export interface Outlook {
  refusal: Refusal | "taken" | "empty" | null;
  route: Vec3[];
  /** Gained, or below 0 spent. */
  gold: number;
}

interface Scenario {
  tables?: object;
  game_rules?: object;
  teams?: Record<string, { tables?: object } | null>;
}

/** Parts a scenario into the commands that give its tables to a running world, and the text of all the rest. */
function split(text: string): { changes: Command[]; rest: string } {
  const { tables, game_rules, teams, ...rest } = parse(text) as Scenario;
  const values: Record<string, object | undefined> = { tables, game_rules };
  for (const [team, own] of Object.entries(teams ?? {})) values[`teams.${team}.tables`] = own?.tables;
  return {
    changes: Object.entries(values).map(([path, value]) => ({ verb: "set_table", path, value: value ?? {} })),
    rest: JSON.stringify([rest, teams], (key, value: unknown) => (key === "tables" ? undefined : value)),
  };
}

export class Game {
  readonly world: World;
  readonly builder: number;
  readonly tickRate: number;
  /** As the last change has left them. */
  rules: Rules;
  /** Every unit as it was a tick ago, to draw between that tick and this. */
  before = new Map<number, Unit>();

  readonly #recorder: Recorder;
  /** A world to try things in. */
  readonly #trial: World;
  /** A copy from each second so far, with the text that its tables came from. */
  readonly #past: { world: World; text: string }[] = [];
  readonly #firstText: string;
  #text: string;
  #recording: Uint8Array<ArrayBuffer> | undefined;

  /** Throws a ThrongError if the scenario has a mistake, or lacks lives, a road, or a hero called builder. */
  constructor(text: string) {
    this.#firstText = this.#text = text;
    this.rules = new Rules(text);
    this.rules.find("counter", "lives");
    this.rules.find("lane", "road");
    const { tickRate, boundsMin, boundsMax } = this.rules.info();
    if (Math.max(boundsMax.x - boundsMin.x, boundsMax.z - boundsMin.z) > widestBoard) {
      throw new ThrongError("limit", `bounds: the board can be at most ${widestBoard} across`);
    }
    this.tickRate = tickRate;
    this.world = new World(this.rules);
    this.builder = this.world.findUnit("builder");
    this.world.hero(this.builder);
    this.#trial = World.fromWorld(this.world);
    // No tick is confirmed before the recording is saved, so a rewind drops from it what it undoes.
    this.#recorder = new Recorder(this.world, { hostConfirms: true });
    this.step();
  }

  close(): void {
    const copies = this.#past.map(({ world }) => world);
    for (const handle of [this.#recorder, this.world, this.#trial, this.rules, ...copies]) handle.close();
  }

  get tick(): number {
    return this.world.info().tick;
  }

  get isOver(): boolean {
    return this.world.info().winner !== null;
  }

  get lives(): number {
    return (this.world.counters("lives")[0]?.amount ?? 0) / 1000;
  }

  get gold(): number {
    return this.world.hero(this.builder).gold;
  }

  get canRewind(): boolean {
    return this.#recording === undefined;
  }

  step(): void {
    this.before = new Map(this.world.units().map((unit) => [unit.id, unit]));
    this.world.step();
    if (this.tick > this.#past.length * this.tickRate) {
      this.#past.push({ world: World.fromWorld(this.world), text: this.#text });
    }
  }

  takeEvents(): WorldEvent[] {
    return this.world.pollEvents().events;
  }

  towerOn(square: Vec3): Unit | undefined {
    return this.world.units("tower").find(({ position }) => position.x === square.x && position.z === square.z);
  }

  /** The way that a creep would walk now. */
  route(world = this.world): Vec3[] {
    const ends = this.rules.waypoints("road").map((point) => ({ ...point, y: 0 }));
    return ends.flatMap((end, index) => {
      const start = ends[index - 1];
      return start ? world.findPath(start, end, 0.5).corners : [end];
    });
  }

  /** Does the work in a copy of the world, so that the library itself says what would happen. */
  foresee(work: Work): Outlook {
    const standing = this.towerOn(work.square)?.type;
    const isGate = this.rules.waypoints("road").some(({ x, z }) => x === work.square.x && z === work.square.z);
    const refused = (refusal: Outlook["refusal"]): Outlook => ({ refusal, route: this.route(), gold: 0 });
    if (work.tool === "sell" && !standing) return refused("empty");
    if (work.tool !== "sell" && (isGate || (standing && (standing !== "wall" || work.tool === "wall")))) {
      return refused("taken");
    }

    const trial = this.#trial;
    trial.copyFrom(this.world);
    trial.pollEvents();
    this.#cast(work, trial, () => trial.step());
    const rejection = trial.pollEvents().events.find((event) => event.type === "rejected");
    if (rejection) return refused(rejection.detail);
    return { refusal: null, route: this.route(trial), gold: trial.hero(this.builder).gold - this.gold };
  }

  /** Does all of the work, or none of it and says why. It takes a few ticks, even in a pause. */
  carryOut(work: Work): Outlook["refusal"] {
    const { refusal } = this.foresee(work);
    if (refusal === null) {
      this.#cast(work, this.world, () => {
        this.step();
      });
    }
    return refusal;
  }

  /** A gun may take the place of a wall, which is sold first. A sold tower is gone a tick after the cast. */
  #cast({ tool, square }: Work, world: World, step: () => void): void {
    const cast = (ability: string): void => {
      world.submit({ verb: "cast", unit: this.builder, ability, to: square });
      step();
    };
    if (this.towerOn(square)) {
      cast("sell");
      step();
    }
    if (tool !== "sell") cast(tool);
  }

  /**
   * Gives the running world the tables of a scenario that loads, and says whether all else in it is as this game
   * began. Throws a ThrongError for a change that a running world cannot take, such as a new type.
   */
  tune(text: string): boolean {
    const { changes, rest } = split(text);
    if (JSON.stringify(changes) !== JSON.stringify(split(this.#text).changes)) {
      this.world.submit(changes);
      this.#text = text;
      this.step();
      this.#readRules();
    }
    return rest === split(this.#firstText).rest;
  }

  /** Goes back by about this long, or to the start. The tables stay as they were last tuned. */
  rewind(seconds: number): void {
    const kept = Math.max(1, Math.round(this.tick / this.tickRate) - seconds + 1);
    for (const { world } of this.#past.splice(kept)) world.close();
    const moment = this.#past.at(-1);
    if (!moment) return;
    const latest = this.#text;
    this.world.copyFrom(moment.world);
    this.#text = moment.text;
    this.before.clear();
    this.#readRules();
    this.tune(latest);
  }

  /** The match as it stands after any rewinds, for `throng replay` and `throng view`. It cannot be rewound again. */
  recording(): Uint8Array<ArrayBuffer> {
    if (!this.#recording) {
      this.#recorder.confirm(this.tick);
      this.#recording = this.#recorder.finish();
    }
    return this.#recording;
  }

  #readRules(): void {
    this.rules.close();
    this.rules = this.world.rules();
  }
}
