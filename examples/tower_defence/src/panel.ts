// The page round the board: the score, the waves and the tools. All of it is read from the world and its rules.
import type { Rules } from "throng-sim";
import { colourOf, drawTower, type Pen } from "./figures";
import type { Game, Outlook, Work } from "./game";

interface Waves {
  first?: number;
  interval?: number;
  stages?: { from?: number; minions?: Record<string, number> }[];
}

/** For waves that never end. */
const mostWavesShown = 12;

const talents: Record<string, string> = {
  wall: "Makes the maze",
  arrow: "Quick shots",
  frost: "Slows a few",
  cannon: "Splash; no bats",
  storm: "Hits four",
  sell: "Or right-click",
};

export function element(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

export function write(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, ...children: (Node | string)[]) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function iconOf(tool: string): HTMLElement {
  if (tool === "sell") return make("i", "✕");
  const icon = Object.assign(make("canvas"), { width: 88, height: 88 });
  const pen = icon.getContext("2d") as Pen;
  pen.setTransform(42, 0, 0, 42, 44, 44);
  drawTower(pen, tool, -0.8);
  return icon;
}

export function hintFor(game: Game, plan?: Work & Outlook): string {
  if (game.isOver) return game.canRewind ? "Rewind to try it another way, or start a new game." : "Start a new game.";
  if (!plan) return "Drag to lay walls, so that the way from red to blue is long. Add guns, and press Play.";
  const { tool, refusal, gold } = plan;
  if (refusal === "would_block") return "That would close the maze.";
  if (refusal === "cannot_pay") return `There is not enough gold for this ${tool}.`;
  if (refusal === "taken") return "That square is taken.";
  if (refusal === "empty") return "There is nothing here to sell.";
  if (refusal !== null) return `The builder cannot do that: ${refusal.replaceAll("_", " ")}.`;
  return tool === "sell" ? `Sell it for ${gold} gold.` : "The dots show the way that the creeps would take.";
}

export class Panel {
  tool = "wall";
  #rules: Rules | undefined;
  #tools: { name: string; price: number; button: HTMLElement }[] = [];
  #waves: { start: number; length: number; item: HTMLElement }[] = [];

  /** Tools count from 1, as their keys do. */
  choose(number: number): void {
    this.tool = this.#tools[number - 1]?.name ?? this.tool;
  }

  show(game: Game): void {
    if (this.#rules !== game.rules) {
      this.#rules = game.rules;
      this.#listTools(game);
      this.#listWaves(game.rules);
    }
    const { gold, isOver } = game;
    const seconds = game.tick / game.tickRate;
    write("lives", String(game.lives));
    write("gold", String(gold));
    write("time", `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`);
    for (const { name, price, button } of this.#tools) {
      button.ariaPressed = String(name === this.tool);
      button.classList.toggle("dear", price > gold);
    }
    for (const { start, length, item } of this.#waves) {
      item.style.setProperty("--done", String(Math.min(Math.max((seconds - start) / length, 0), 1)));
    }
    element("play").toggleAttribute("disabled", isOver);
    element("rewind").toggleAttribute("disabled", !game.canRewind);
    element("ending").hidden = !isOver;
    if (!isOver) return;
    write("verdict", game.world.info().winner === "blue" ? "The maze held" : "The creeps got through");
    write("hash", game.world.hash());
  }

  #listTools({ world, rules, builder }: Game): void {
    this.#tools = world.cooldowns(builder).map(({ ability: name }, index) => {
      const price = rules.abilityInfo(name, "blue").gold;
      const title = make("b", `${name} `, make("em", price > 0 ? String(price) : ""));
      const button = make("button", iconOf(name), title, make("small", talents[name] ?? ""));
      button.title = `Key ${index + 1}`;
      button.onclick = () => (this.tool = name);
      return { name, price, button };
    });
    element("tools").replaceChildren(...this.#tools.map(({ button }) => button));
    if (!this.#tools.some(({ name }) => name === this.tool)) this.choose(1);
  }

  #listWaves(rules: Rules): void {
    const { tables, teams } = JSON.parse(rules.json()) as {
      tables: { waves?: Waves };
      teams?: { red?: { tables?: { waves?: Waves } } };
    };
    const { first = 0, interval = 0, stages = [] } = { ...tables.waves, ...teams?.red?.tables?.waves };
    this.#waves = [];
    for (let wave = 0; wave < mostWavesShown; wave++) {
      const start = first + wave * interval;
      const minions = Object.entries(stages.filter(({ from = 0 }) => from <= start).at(-1)?.minions ?? {});
      const lines = minions.map(([type, count]) => {
        const line = make("span", `${count} ${type}`);
        line.style.color = `color-mix(in srgb, ${colourOf(type)} 70%, white)`;
        return line;
      });
      if (lines.length > 0) this.#waves.push({ start, length: interval, item: make("li", ...lines) });
    }
    element("waves").replaceChildren(...this.#waves.map(({ item }) => item));
  }
}
