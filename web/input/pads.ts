// The Gamepad API: which pads are plugged in, under numbers that last, each read as if it had the standard layout.
import type { Control } from "./bindings.ts";
import type { PadDevice } from "./devices.ts";

/** How far each control is pushed, from 0 to 1. */
type PadReading = Map<Control, number>;

export const BUTTON = {
  bottom: "b0",
  right: "b1",
  left: "b2",
  top: "b3",
  leftBumper: "b4",
  rightBumper: "b5",
  leftTrigger: "b6",
  rightTrigger: "b7",
  select: "b8",
  start: "b9",
  padUp: "b12",
  padDown: "b13",
  padLeft: "b14",
  padRight: "b15",
} as const;

const DEAD_ZONE = 0.18;
/** A thumb that is a little off the level still gets full lock. */
const FULL_TILT = 0.9;
const TILT_CURVE = 1.3;

const isAxis = (control: Control): boolean => control.startsWith("a");
const travelOf = (control: Control): { pressed: number; released: number } =>
  isAxis(control) ? { pressed: 0.6, released: 0.4 } : { pressed: 0.25, released: 0.15 };

interface Socket {
  device: PadDevice;
  id: string;
  index: number;
  /** Null while it is unplugged. */
  pad: Gamepad | null;
}

/** The d-pad as x and y. One axis may hold all eight directions, clockwise from up at -1, and rest beyond 1. */
function hatOf({ axes }: Gamepad, inLastAxes: boolean): [number, number] {
  const eighths = ((axes[9] ?? 0) + 1) * 3.5;
  if (eighths < 7.1 && Math.abs(eighths - Math.round(eighths)) < 0.1) {
    return [Math.sin((eighths * Math.PI) / 4), -Math.cos((eighths * Math.PI) / 4)];
  }
  return inLastAxes ? [axes.at(-2) ?? 0, axes.at(-1) ?? 0] : [0, 0];
}

/** As Linux reports an Xbox pad: the triggers are axes, and Back and Start have their numbers. */
export function isRawXbox({ axes, buttons }: Gamepad): boolean {
  return axes.length === 8 && buttons.length === 11;
}

/** Older versions of Firefox on Linux call it standard, with X and Y swapped and the triggers as a fifth and sixth axis. */
const isOldFirefoxXbox = ({ id, axes }: Gamepad): boolean => id.startsWith("045e-") && axes.length >= 6;

/** Each control takes the push of the one that is named for it. Axes 4 and 5 are then spent. */
function rearrange(reading: PadReading, sources: Record<Control, Control>): void {
  const before = new Map(reading);
  for (const [to, from] of Object.entries(sources)) reading.set(to, before.get(from) ?? 0);
  for (const end of ["a4-", "a4+", "a5-", "a5+"]) reading.delete(end);
}

function readPad(pad: Gamepad, hatInLastAxes: boolean): PadReading {
  const reading: PadReading = new Map();
  pad.buttons.forEach(({ value, pressed }, i) => void reading.set(`b${i}`, value || Number(pressed)));
  pad.axes.forEach((value, i) => {
    if (!(Math.abs(value) <= 1)) return;
    reading.set(`a${i}-`, Math.max(0, -value)).set(`a${i}+`, Math.max(0, value));
  });
  if (pad.mapping === "standard") {
    if (isOldFirefoxXbox(pad)) rearrange(reading, { b2: "b3", b3: "b2", b6: "a4+", b7: "a5+" });
    return reading;
  }

  if (isRawXbox(pad)) {
    const sticks = { "a2-": "a3-", "a2+": "a3+", "a3-": "a4-", "a3+": "a4+" };
    rearrange(reading, { b8: "b6", b9: "b7", b6: "a2+", b7: "a5+", ...sticks });
  }
  const [x, y] = hatOf(pad, hatInLastAxes);
  const hat = { [BUTTON.padUp]: -y, [BUTTON.padDown]: y, [BUTTON.padLeft]: -x, [BUTTON.padRight]: x };
  for (const [button, push] of Object.entries(hat)) if (push > 0.5) reading.set(button, 1);
  return reading;
}

/** One pad from frame to frame. */
export class PadState {
  /** The controls that count as pressed. */
  readonly held = new Set<Control>();
  private reading: PadReading = new Map();
  private readonly raw: number[] = [];
  /** An axis may rest at one end, as a trigger or a pedal does. That end counts only once it has been left. */
  private readonly trusted = new Set<Control>();
  /** The last two of six or eight axes are a d-pad if they rest at 0 and never stop part way. Others are triggers. */
  private lastAxes: "unknown" | "hat" | "other" = "unknown";

  /** Returns the controls that have just been pressed. */
  update(pad: Gamepad): Control[] {
    if (!this.moved(pad)) return [];
    const last = pad.axes.slice(-2).map(Math.abs);
    if (![6, 8].includes(pad.axes.length) || last.some((push) => push > 0.02 && push < 0.98)) this.lastAxes = "other";
    else if (this.lastAxes === "unknown" && last.every((push) => push <= 0.02)) this.lastAxes = "hat";
    this.reading = readPad(pad, this.lastAxes === "hat");
    for (const control of this.held) if (this.push(control) < travelOf(control).released) this.held.delete(control);
    for (const [control, push] of this.reading) if (!isAxis(control) || push < DEAD_ZONE) this.trusted.add(control);
    const pressed = [...this.trusted].filter(
      (each) => !this.held.has(each) && this.push(each) > travelOf(each).pressed,
    );
    for (const control of pressed) this.held.add(control);
    return pressed;
  }

  /** From 0 to 1 for the furthest of them, past the dead zone, with finer control near the middle. */
  tilt(controls: Control[]): number {
    const push = Math.max(...controls.map((control) => this.push(control)));
    return Math.min(1, Math.max(0, (push - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE))) ** TILT_CURVE;
  }

  /** On most frames nothing has, and reading the pad would only make garbage. */
  private moved({ axes, buttons }: Gamepad): boolean {
    let at = 0;
    let moved = false;
    const note = (value: number): void => {
      moved ||= this.raw[at] !== value;
      this.raw[at++] = value;
    };
    for (const value of axes) note(value);
    for (const { value, pressed } of buttons) note(value || Number(pressed));
    return moved;
  }

  private push(control: Control): number {
    return this.trusted.has(control) ? (this.reading.get(control) ?? 0) : 0;
  }
}

export class Pads {
  /** The one unplugged longest ago comes first. */
  private sockets: Socket[] = [];
  /** A permissions policy makes the call throw, and an insecure page may lack it. */
  forbidden = false;

  /** A new pad takes the place of an unplugged one that is `awaited`, before any other place. */
  scan(awaited: (device: PadDevice) => boolean): Map<PadDevice, Gamepad> {
    const fresh = new Set(this.plugged());
    for (const socket of this.sockets.filter(({ pad }) => pad)) {
      socket.pad = [...fresh].find(({ index, id }) => index === socket.index && id === socket.id) ?? null;
      if (socket.pad) fresh.delete(socket.pad);
      else this.sockets = [...this.sockets.filter((other) => other !== socket), socket];
    }
    for (const pad of fresh) Object.assign(this.socketFor(pad, awaited), { id: pad.id, index: pad.index, pad });
    return new Map(this.sockets.flatMap(({ device, pad }) => (pad ? [[device, pad]] : [])));
  }

  /** Does nothing where the pad or the browser cannot. */
  rumble(device: PadDevice, strength: number, ms: number): void {
    const motors = this.sockets.find((socket) => socket.device === device)?.pad?.vibrationActuator;
    const effect = { duration: ms, strongMagnitude: strength, weakMagnitude: Math.min(1, 0.3 + strength) };
    motors?.playEffect?.("dual-rumble", effect).catch(() => {});
  }

  private plugged(): Gamepad[] {
    try {
      return this.forbidden ? [] : navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
    } catch {
      this.forbidden = true;
      return [];
    }
  }

  private socketFor(pad: Gamepad, awaited: (device: PadDevice) => boolean): Socket {
    const fit = ({ device, id, index }: Socket): number =>
      4 * Number(awaited(device)) + (id === pad.id ? 2 + Number(index === pad.index) : 0);
    const [best] = this.sockets.filter((socket) => !socket.pad).sort((a, b) => fit(b) - fit(a));
    if (best) return best;
    const added: Socket = { device: `pad${this.sockets.length + 1}`, id: pad.id, index: pad.index, pad };
    this.sockets.push(added);
    return added;
  }
}
