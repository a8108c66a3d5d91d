// Joins the game, the board and the editor to the player's hands, and runs the loop.
import { FrameClock, init, Rules, ThrongError, type Vec3 } from "throng-sim";
import scenario from "../scenario.json?raw";
import { Board } from "./board";
import { Editor } from "./editor";
import { Game, squareSize, type Outlook, type Work } from "./game";
import { element, hintFor, Panel, write } from "./panel";

const rewindSeconds = 5;
const topSpeed = 8;
const mostTicksInAFrame = 32;
/** Milliseconds for which the route and the outlook are kept while the player does nothing. */
const outlookLife = 200;

await init();
const canvas = element("board") as HTMLCanvasElement;
const editor = new Editor(element("editor"), scenario, applyEdit);
const panel = new Panel();
let game = new Game(scenario);
let board = new Board(canvas, game);
let clock = new FrameClock(game.tickRate, mostTicksInAFrame);
let isPaused = true;
let speed = 1;
let cursor: Vec3 | undefined;
let foreseen: { time: number; route: Vec3[]; plan?: Work & Outlook } | undefined;

/** Does something with the editor's text, and shows what it says or the mistake that it finds. */
function withText(use: (text: string) => string): void {
  editor.clearMistake();
  try {
    write("notice", use(editor.text));
  } catch (error) {
    if (!(error instanceof ThrongError)) throw error;
    const { scenarioLine: line, message } = error;
    if (line) editor.showMistake(line, message);
    write("notice", `${line ? `Line ${line} has a mistake` : message}. The game goes on as it was.`);
  }
}

function applyEdit(): void {
  withText((text) => {
    new Rules(text).close();
    try {
      if (!game.isOver && game.tune(text)) return "The game follows this text.";
      return "That change waits for a new game.";
    } catch (error) {
      if (!(error instanceof ThrongError)) throw error;
      return `That change waits for a new game: ${error.message}.`;
    }
  });
}

function restart(): void {
  withText((text) => {
    const next = new Game(text);
    game.close();
    game = next;
    board = new Board(canvas, game);
    clock = new FrameClock(game.tickRate, mostTicksInAFrame);
    isPaused = true;
    return "The game follows this text.";
  });
}

function rewind(): void {
  if (!game.canRewind) return;
  game.rewind(rewindSeconds);
  isPaused = true;
  applyEdit();
}

function save(): void {
  const href = URL.createObjectURL(new Blob([game.recording()]));
  Object.assign(document.createElement("a"), { href, download: "defence.replay" }).click();
  URL.revokeObjectURL(href);
}

function work(tool = panel.tool): void {
  if (cursor && !game.isOver) game.carryOut({ tool, square: cursor });
}

function point(pointer: PointerEvent): void {
  const square = board.squareUnder(pointer);
  const from = (pointer.type === "pointermove" ? cursor : undefined) ?? square;
  const [across, down] = [square.x - from.x, square.z - from.z];
  if (from !== square && across === 0 && down === 0) return;
  // A quick drag skips squares, which would leave holes in a wall.
  const steps = Math.max(Math.abs(across), Math.abs(down), squareSize) / squareSize;
  for (let step = 1; step <= steps; step++) {
    cursor = board.squareNear(from.x + (across * step) / steps, from.z + (down * step) / steps);
    if (pointer.buttons === 1) work();
    if (pointer.buttons === 2) work("sell");
  }
  foreseen = undefined;
}

function moveCursor(across: number, down: number): void {
  cursor = board.squareNear((cursor?.x ?? 0) + across * squareSize, (cursor?.z ?? 0) + down * squareSize);
}

const togglePause = (): unknown => (isPaused = !isPaused);
const changeSpeed = (): unknown => (speed = speed < topSpeed ? 2 * speed : 1);

for (const [id, action] of Object.entries({ play: togglePause, speed: changeSpeed, rewind, restart, save })) {
  element(id).onclick = action;
}
canvas.onpointerdown = canvas.onpointermove = point;
canvas.onpointerleave = canvas.onblur = () => (cursor = foreseen = undefined);
canvas.oncontextmenu = () => false;
document.onclick = () => (foreseen = undefined);

const keys: Record<string, () => unknown> = {
  " ": togglePause,
  f: changeSpeed,
  r: rewind,
  Enter: work,
  ArrowLeft: moveCursor.bind(null, -1, 0),
  ArrowRight: moveCursor.bind(null, 1, 0),
  ArrowUp: moveCursor.bind(null, 0, -1),
  ArrowDown: moveCursor.bind(null, 0, 1),
};
document.onkeydown = (press) => {
  const target = press.target as HTMLElement;
  const isForButton = press.key === "Enter" && target.tagName === "BUTTON";
  if (target.closest("aside") || isForButton || press.ctrlKey || press.metaKey || press.altKey) return;
  panel.choose(Number(press.key));
  const action = keys[press.key] ?? keys[press.key.toLowerCase()];
  if (action) press.preventDefault();
  action?.();
  foreseen = undefined;
};

let lastTime = performance.now();
function frame(time: number): void {
  const seconds = Math.max(time - lastTime, 0) / 1000;
  lastTime = time;
  const isRunning = !isPaused && !game.isOver;
  for (let ticks = isRunning ? clock.advance(seconds * speed) : 0; ticks > 0; ticks--) {
    game.step();
    board.sparks.add(game.takeEvents(), game);
  }
  if (!foreseen || time - foreseen.time > outlookLife) {
    const asked = cursor && !game.isOver ? { tool: panel.tool, square: cursor } : undefined;
    foreseen = { time, route: game.route(), plan: asked && { ...asked, ...game.foresee(asked) } };
  }
  board.draw(isRunning ? clock.fraction : 1, foreseen.route, foreseen.plan);
  panel.show(game);
  write("hint", hintFor(game, foreseen.plan));
  write("play", isRunning ? "Pause" : "Play");
  write("speed", `Speed ${speed}×`);
  requestAnimationFrame(frame);
}
applyEdit();
requestAnimationFrame(frame);
