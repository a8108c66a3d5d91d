// How towers and creeps look. Each is drawn in metres, about the origin.
export type Pen = CanvasRenderingContext2D;

const colours: Record<string, string> = {
  arrow: "#f2c14e",
  frost: "#8fe3ff",
  cannon: "#ff8a5b",
  storm: "#c9a2ff",
  grunt: "#e2574c",
  runner: "#ffa94d",
  bat: "#d48bff",
  brute: "#b5485d",
  ogre: "#a3c14a",
};
const ink = "#161a20";

/** A type that the player has made up gets a hue from its name. */
export function colourOf(type: string): string {
  const hue = Array.from(type).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return Object.hasOwn(colours, type) ? String(colours[type]) : `hsl(${hue} 70% 65%)`;
}

export function disc(pen: Pen, x: number, y: number, radius: number, fill: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

export function slab(pen: Pen, x: number, y: number, width: number, height: number, fill: string): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, Math.min(0.22, width / 3, height / 3));
  pen.fillStyle = fill;
  pen.fill();
}

function star(pen: Pen, points: number, outer: number, inner: number, fill: string): void {
  pen.beginPath();
  for (let corner = 0; corner < 2 * points; corner++) {
    const [angle, reach] = [(corner * Math.PI) / points, corner % 2 === 0 ? outer : inner];
    pen.lineTo(reach * Math.cos(angle), reach * Math.sin(angle));
  }
  pen.fillStyle = fill;
  pen.fill();
}

/** `aim` is in radians from east. */
export function drawTower(pen: Pen, type: string, aim: number): void {
  slab(pen, -0.96, -0.9, 1.92, 1.9, "#3a414d");
  slab(pen, -0.96, -0.96, 1.92, 1.72, type === "wall" ? "#7d8696" : "#596273");
  if (type === "wall") {
    for (const [x, y, width] of [
      [-0.8, -0.8, 0.95],
      [0.25, -0.8, 0.55],
      [-0.8, -0.05, 0.55],
      [-0.15, -0.05, 0.95],
    ] as const) {
      slab(pen, x, y, width, 0.65, "#8e97a7");
    }
    return;
  }
  const colour = colourOf(type);
  pen.save();
  pen.translate(0, -0.1);
  disc(pen, 0, 0, 0.7, ink);
  pen.rotate(aim);
  if (type === "frost" || type === "storm") {
    star(pen, type === "frost" ? 6 : 4, 0.78, 0.3, colour);
    disc(pen, 0, 0, 0.17, "#fff");
  } else {
    const bore = type === "cannon" ? 0.56 : 0.22;
    slab(pen, 0, -bore / 2, 0.98, bore, colour);
    disc(pen, 0, 0, 0.3 + bore / 3, colour);
    disc(pen, 0, 0, 0.16, ink);
  }
  pen.restore();
}

export interface Look {
  radius: number;
  /** Radians from east. */
  heading: number;
  flies: boolean;
  isSlowed: boolean;
  /** Of its feet or wings, in radians. */
  stride: number;
}

export function drawCreep(pen: Pen, type: string, look: Look): void {
  const colour = colourOf(type);
  const swing = Math.sin(look.stride);
  pen.save();
  pen.scale(look.radius, look.radius);
  disc(pen, 0.1, look.flies ? 1.8 : 0.25, 1, "#0004");
  pen.rotate(look.heading);
  for (const side of [-1, 1]) {
    if (look.flies) {
      pen.beginPath();
      pen.moveTo(0.7, 0);
      pen.lineTo(0.3, side * (2 + 0.6 * swing));
      pen.lineTo(-0.9, side * 0.6);
      pen.fillStyle = colour;
      pen.fill();
    } else {
      disc(pen, 0.5 * side * swing, 0.8 * side, 0.38, ink);
    }
  }
  disc(pen, 0, 0, 1.12, look.isSlowed ? colourOf("frost") : ink);
  disc(pen, 0, 0, look.isSlowed ? 0.82 : 0.98, colour);
  for (const side of [-1, 1]) {
    disc(pen, 0.4, 0.36 * side, 0.28, "#fff");
    disc(pen, 0.5, 0.36 * side, 0.14, ink);
  }
  pen.restore();
}
