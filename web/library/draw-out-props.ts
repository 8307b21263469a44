// The draw-out's cart and props. Each is drawn about the origin, facing right, and but for the roller and the start line
// is about one unit long.
type Context = CanvasRenderingContext2D;

export const INK = "#14171f";
export const PAINT = "#f4f1e8";
export const YELLOW = "#ffc933";
const ORANGE = "#ff8a3d";
const SHADOW = "#14171f4d";
const LUGGAGE = ["#56b4e9", "#2fd0a0", "#f28cc0", "#b9a2ff", YELLOW];
const OUTLINE = 0.035;

function box(x: number, y: number, length: number, width: number, corner: number): Path2D {
  const path = new Path2D();
  path.roundRect(x - length / 2, y - width / 2, length, width, corner);
  return path;
}

const disc = (x: number, y: number, radius: number): Path2D => box(x, y, 2 * radius, 2 * radius, radius);

function paint(context: Context, path: Path2D, colour: string, outline = OUTLINE): void {
  context.fillStyle = colour;
  context.fill(path);
  if (outline === 0) return;
  context.strokeStyle = INK;
  context.lineWidth = outline;
  context.stroke(path);
}

/** The light comes from the top left however the thing is turned. */
function shade(context: Context, path: Path2D, length: number): void {
  const { a, b, c, d, e, f } = context.getTransform();
  const reach = length * Math.hypot(a, b);
  context.save();
  context.setTransform(a, b, c, d, e + 0.7 * reach, f + reach);
  paint(context, path, SHADOW, 0);
  context.restore();
}

export function drawTree(context: Context, kind: number): void {
  const crown = new Path2D();
  const radius = 0.3 + 0.04 * (kind % 3);
  const rim = (lobe: number, out: number): [number, number] => [
    out * Math.cos((lobe * Math.PI) / 5 + kind),
    out * Math.sin((lobe * Math.PI) / 5 + kind),
  ];
  crown.moveTo(...rim(0, radius));
  for (let lobe = 0; lobe < 10; lobe++)
    crown.quadraticCurveTo(...rim(lobe + 0.5, 1.3 * radius), ...rim(lobe + 1, radius));
  shade(context, crown, 0.14);
  paint(context, crown, kind % 4 === 0 ? "#3f8150" : "#56963f");
  paint(context, disc(-0.05, -0.06, 0.6 * radius), "#ffffff26", 0);
}

export function drawCone(context: Context): void {
  shade(context, box(0, 0, 0.3, 0.3, 0.05), 0.06);
  paint(context, box(0, 0, 0.3, 0.3, 0.05), "#e8622c");
  paint(context, disc(0, 0, 0.1), PAINT, 0);
  paint(context, disc(0, 0, 0.05), "#e8622c", 0);
}

export function drawSuitcase(context: Context, kind: number): void {
  const body = box(0, 0, 0.44, 0.3, 0.06);
  context.rotate(kind * 2.4);
  shade(context, body, 0.06);
  paint(context, box(0, -0.17, 0.16, 0.08, 0.03), INK, 0);
  paint(context, body, LUGGAGE[kind % LUGGAGE.length] ?? YELLOW);
  for (const x of [-0.11, 0.11]) paint(context, box(x, 0, 0.04, 0.28, 0), SHADOW, 0);
}

export function drawCart(context: Context, sway: number, beaconLit: boolean): void {
  const hull = box(0, 0, 1, 0.66, 0.15);
  shade(context, hull, 0.1);
  for (const x of [-0.29, 0.29]) paint(context, box(x, 0, 0.25, 0.8, 0.05), INK, 0);
  paint(context, hull, ORANGE);
  paint(context, box(-0.29, 0, 0.3, 0.48, 0.03), "#454b5e", 0);
  paint(context, box(0.03, 0, 0.25, 0.42, 0.08), "#262b39", 0);
  paint(context, box(0.02, 0, 0.14, 0.35, 0.07), "#d9f24b", 0);
  paint(context, disc(0.04, 0, 0.1), PAINT, 0.02);
  for (const y of [-0.2, 0.2]) paint(context, box(0.43, y, 0.06, 0.12, 0.03), "#fffbe0", 0);
  if (beaconLit) paint(context, disc(0.27, 0, 0.2), "#ffc93380", 0);
  paint(context, disc(0.27, 0, 0.055), YELLOW, 0.02);
  context.translate(-0.3, -0.12 * sway);
  context.rotate(Math.PI / 2 + 0.6 * sway);
  context.scale(0.85, 0.85);
  drawSuitcase(context, 0);
}

/** A drum of road as wide as `radius` says, on a frame whose hitch is `reach` ahead. In pixels. */
export function drawRoller(context: Context, look: { radius: number; reach: number; rolled: number }): void {
  const { radius, reach, rolled } = look;
  const frame = new Path2D(
    `M${radius / 2} ${-radius - 3}H${radius + 3}L${reach} 0L${radius + 3} ${radius + 3}H${radius / 2}`,
  );
  for (const [colour, width] of [
    [INK, 6],
    [YELLOW, 3],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke(frame);
  }
  const drum = box(radius / 2, 0, radius + 2, 2 * radius + 2, radius / 6);
  shade(context, drum, 4);
  paint(context, drum, "#5a6178", 2);
  for (let rib = 0; rib < 4; rib++) {
    const angle = (rolled / (2 * radius) + (rib * Math.PI) / 4) % Math.PI;
    const x = (radius / 2) * (1 - Math.cos(angle));
    paint(context, box(x, 0, (radius / 9) * Math.sin(angle), 2 * radius - 2, 0), "#ffffff30", 0);
  }
  for (const side of [-1, 1]) paint(context, box(radius / 2, side * (radius - 2), radius, 4, 1), PAINT, 0);
}

/** In pixels. */
export function drawStartLine(context: Context, half: number): void {
  const square = half / 3;
  for (let across = -3; across < 3; across++) {
    for (const along of [-1, 0]) {
      context.fillStyle = (across + along) % 2 === 0 ? PAINT : INK;
      context.fillRect(along * square, across * square, square, square);
    }
  }
}
