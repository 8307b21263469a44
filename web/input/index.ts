// Turns every device into the keys of a seat. Alone, all of them drive seat 0; in local play each seat has one.
import { computed, effect, signal } from "@preact/signals";
import { Key, type Point } from "../engine/exports.ts";
import { actionOf, type Control, DEFAULT_BINDINGS, type Layout } from "./bindings.ts";
import {
  ACTIONS,
  type Action,
  type Command,
  type Device,
  isPad,
  kindOf,
  type LobbyButton,
  type PadDevice,
} from "./devices.ts";
import { commandOf, isForeign, PadKeyEvent, wouldScroll } from "./keyboard.ts";
import { askForLayout, noteKey, notePad } from "./labels.ts";
import type { Menus } from "./menus.ts";
import { BUTTON, PadState, Pads } from "./pads.ts";
import { followPointers } from "./pointers.ts";
import { bindings, isOn, lastUsed, usualDevice } from "./preferences.ts";

export { type Command, type Device, isPad, type LobbyButton, type PadDevice, padNumber } from "./devices.ts";

export interface InputListener {
  /** The keys that a seat holds, on every change. */
  hold(seat: number, keys: number): void;
  /** How far its stick steers, from -1 to 1, on every change. Full lock is a key instead. */
  lean(seat: number, share: number): void;
  command(command: Command): void;
  /** The window has lost the focus, or a pad that was in use has been unplugged. */
  interrupted(unplugged?: PadDevice): void;
  /** Whether a pad now drives, or works the menus. */
  driving(): boolean;
}

/** Returns whether it had a use for the press. If not, the press goes on to work the menus. */
export type Lobby = (device: Device, button: LobbyButton) => boolean;
/** Takes every press for itself. */
export type Captor = (control: Control, device: Device) => void;

interface Grip {
  keys: number;
  lean: number;
}

const SLACK: Grip = { keys: 0, lean: 0 };
/** A button or key that is still being tapped at the flag must not skip the results. */
const GRACE_MS = 400;
const HALF_LOBBY: Partial<Record<Action, LobbyButton>> = { up: "join", down: "leave", left: "left", right: "right" };
const PAD_LOBBY: Record<Control, LobbyButton> = {
  [BUTTON.bottom]: "join",
  [BUTTON.right]: "leave",
  [BUTTON.padLeft]: "left",
  [BUTTON.padRight]: "right",
  "a0-": "left",
  "a0+": "right",
};

function keysOf(layout: Layout, held: Set<Control>): number {
  return ACTIONS.reduce((keys, action) => keys | (layout[action].some((each) => held.has(each)) ? Key[action] : 0), 0);
}

function gripOn(pad: PadState, layout: Layout): Grip {
  const pedals = keysOf(layout, pad.held) & ~(Key.left | Key.right);
  const lean = pad.tilt(layout.right) - pad.tilt(layout.left);
  return Math.abs(lean) < 1 ? { keys: pedals, lean } : { keys: pedals | (lean < 0 ? Key.left : Key.right), lean: 0 };
}

/** Keys are followed on every screen, so that one held through a pause or a restart acts at once. */
export class Input {
  /** Each seat's device in local play, or null for one player. */
  readonly seats = signal<readonly Device[] | null>(null);
  /** Those that are plugged in. A browser shows a pad only once one of its buttons has been pressed. */
  readonly pads = signal<PadDevice[]>([]);
  /** The seats whose pad is unplugged. */
  readonly lost = computed(() =>
    (this.seats.value ?? []).flatMap((device, seat) =>
      isPad(device) && !this.pads.value.includes(device) ? [seat] : [],
    ),
  );
  readonly lastUsed = lastUsed;
  private readonly sockets = new Pads();
  private readonly codes = new Set<Control>();
  private readonly fingers = new Map<number, number>();
  private readonly padStates = new Map<Device, PadState>();
  private reported: Grip[] = [];
  private lobby: Lobby | null = null;
  private captor: Captor | null = null;
  private menus: Menus | "loading" | null = null;
  private graceMs = 0;
  private keysGuardedMs = 0;

  constructor(private readonly listener: InputListener) {
    addEventListener("keydown", (event) => this.captureKey(event), { capture: true });
    addEventListener("keydown", (event) => this.keyDown(event));
    addEventListener("keyup", (event) => this.codes.delete(event.code) && this.report(), { capture: true });
    addEventListener("blur", () => this.loseFocus());
    document.addEventListener("visibilitychange", () => document.hidden && this.loseFocus());
    // In an iframe, a press that is cancelled would leave the keyboard with the page outside.
    addEventListener("pointerdown", () => window.focus());
    followPointers();
    askForLayout();
    effect(() => {
      // Or a split screen would be laid out anew whenever the finger among its players moved.
      const shared = this.seats.value && listener.driving() && lastUsed.value === "touch";
      document.documentElement.dataset.input = shared ? "keyboard" : kindOf(lastUsed.value);
    });
  }

  get padsForbidden(): boolean {
    return this.sockets.forbidden;
  }

  /** Gives each seat its device, or with null gives every device to seat 0. */
  seat(devices: readonly Device[] | null): void {
    this.seats.value = devices;
    this.report();
  }

  /** Until the returned function is called, the halves and the pads tell `lobby` of their presses first. */
  openLobby(lobby: Lobby): () => void {
    this.lobby = lobby;
    return () => {
      if (this.lobby === lobby) this.lobby = null;
    };
  }

  /** Until the returned function is called, no key or button does anything else. */
  capture(captor: Captor): () => void {
    this.captor = captor;
    return () => {
      if (this.captor === captor) this.captor = null;
    };
  }

  /** For a moment, no key gives a command or presses a button. */
  guardKeys(): void {
    this.keysGuardedMs = GRACE_MS;
  }

  /** `strength` is from 0 to 1. */
  rumble(seat: number, strength: number, ms: number): void {
    const device = this.seats.value ? this.seats.value[seat] : lastUsed.value;
    if (device && isPad(device) && isOn("rumble")) this.sockets.rumble(device, strength, ms);
  }

  /** What a finger now holds. */
  touch(finger: number, keys: number): void {
    if (keys === 0) this.fingers.delete(finger);
    else this.fingers.set(finger, keys);
    this.report();
  }

  /** Where the arrows, the driving keys, a d-pad or a left stick point, from -1 to 1 rightwards and downwards. */
  pointing(): Point {
    const pad = this.padStates.get(lastUsed.value);
    const keys = keysOf(bindings.value.keyboard, this.codes) | keysOf(DEFAULT_BINDINGS.keyboard, this.codes);
    const push = (key: number, ...controls: Control[]): number => (keys & key ? 1 : (pad?.tilt(controls) ?? 0));
    return {
      x: push(Key.right, "a0+", BUTTON.padRight) - push(Key.left, "a0-", BUTTON.padLeft),
      y: push(Key.down, "a1+", BUTTON.padDown) - push(Key.up, "a1-", BUTTON.padUp),
    };
  }

  /** Call before each picture, with the time since the last. */
  poll(ms: number): void {
    const pads = this.sockets.scan((device) => (this.seats.value ?? []).includes(device));
    const gone = this.pads.value.filter((device) => !pads.has(device));
    if (gone.length > 0 || pads.size !== this.pads.value.length) this.pads.value = [...pads.keys()].sort();
    this.graceMs = this.listener.driving() ? GRACE_MS : this.graceMs - ms;
    this.keysGuardedMs = this.listener.driving() ? 0 : this.keysGuardedMs - ms;
    for (const device of gone) this.unplug(device);
    for (const [device, pad] of pads) {
      const known = this.padStates.get(device);
      const state = known ?? new PadState();
      this.padStates.set(device, state);
      if (!known) this.loadMenus();
      for (const control of state.update(pad)) {
        lastUsed.value = device;
        notePad(pad);
        // The press that wakes a pad may join a race, but does not work a menu blindly.
        if (!this.claimed(device, control) && known) this.padPress(state, control);
      }
    }
    const inMenu = !this.listener.driving() && !this.captor;
    if (this.menus !== "loading") this.menus?.advance(ms, inMenu ? this.padStates.get(lastUsed.value) : undefined);
    this.report();
  }

  private loadMenus(): void {
    if (this.menus) return;
    this.menus = "loading";
    import("./menus.ts").then(
      ({ Menus }) => {
        this.menus = new Menus();
      },
      () => {
        this.menus = null;
      },
    );
  }

  private unplug(device: PadDevice): void {
    this.padStates.delete(device);
    if ((this.seats.value ?? [lastUsed.value]).includes(device)) this.listener.interrupted(device);
    if (lastUsed.value === device) lastUsed.value = usualDevice();
  }

  private claimed(device: PadDevice, control: Control): boolean {
    const { captor } = this;
    const button = PAD_LOBBY[control];
    captor?.(control, device);
    return captor !== null || (button !== undefined && this.lobby?.(device, button) === true);
  }

  private padPress(pad: PadState, control: Control): void {
    if (this.listener.driving()) {
      if (control !== BUTTON.start) return;
      this.graceMs = 0;
      this.listener.command("pause");
    } else if (this.graceMs <= 0 && this.menus !== "loading") {
      this.menus?.press(pad, control);
    }
  }

  /** Ahead of any screen that keeps its keys to itself. */
  private captureKey(event: KeyboardEvent): void {
    if (event instanceof PadKeyEvent || isForeign(event)) return;
    lastUsed.value = "keyboard";
    noteKey(event);
    // The function keys stay the browser's.
    if (!this.captor || /^F\d/.test(event.code)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    this.codes.add(event.code);
    if (!event.repeat) this.captor(event.code, "keyboard");
  }

  private keyDown(event: KeyboardEvent): void {
    // macOS tells of no key's release while Command is down.
    if (event.key === "Meta") {
      this.codes.clear();
      this.report();
    }
    if (isForeign(event)) return;
    const { code, repeat } = event;
    const real = !(event instanceof PadKeyEvent);
    if (real) {
      this.codes.add(code);
      this.report();
    }
    // A key that drives is no shortcut on the track.
    const guarded = this.keysGuardedMs > 0 && !/^(F\d|Tab)/.test(code);
    if (real && (guarded || (this.listener.driving() && this.drives(code)) || (!repeat && this.lobbyTakes(code)))) {
      event.preventDefault();
      return;
    }
    const command = commandOf(event);
    if (command || wouldScroll(event)) event.preventDefault();
    if (command && (!repeat || command === "step")) this.listener.command(command);
  }

  private drives(code: Control): boolean {
    return (this.seats.value ?? (["keyboard"] as const)).some(
      (device) => !isPad(device) && device !== "touch" && actionOf(bindings.value[device], code),
    );
  }

  private lobbyTakes(code: Control): boolean {
    return (["left", "right"] as const).some((half) => {
      const action = actionOf(bindings.value[half], code);
      const button = action && HALF_LOBBY[action];
      return button && this.lobby?.(half, button);
    });
  }

  /** The releases will go to another window. */
  private loseFocus(): void {
    this.codes.clear();
    this.fingers.clear();
    this.report();
    this.listener.interrupted();
  }

  private heldOn(device: Device): Grip {
    if (device === "touch") return { keys: [...this.fingers.values()].reduce((all, keys) => all | keys, 0), lean: 0 };
    if (!isPad(device)) return { keys: keysOf(bindings.value[device], this.codes), lean: 0 };
    const pad = this.padStates.get(device);
    return pad ? gripOn(pad, bindings.value.pad) : SLACK;
  }

  /** Only `main` steers by stick, so that a worn pad on the table does not pull another device's cart aside. */
  private gripOf(main: Device, others: Device[]): Grip {
    const grip = this.heldOn(main);
    const keys = others.reduce((all, device) => all | this.heldOn(device).keys, grip.keys);
    const automatic = isOn(`autoThrottle.${kindOf(main)}`) && (keys & Key.down) === 0;
    return { keys: automatic ? keys | Key.up : keys, lean: keys & (Key.left | Key.right) ? 0 : grip.lean };
  }

  private report(): void {
    const grips = this.seats.value?.map((device) => this.gripOf(device, [])) ?? [
      this.gripOf(lastUsed.value, ["keyboard", "touch", ...this.pads.value]),
    ];
    for (let seat = 0; seat < Math.max(grips.length, this.reported.length); seat++) {
      const now = grips[seat] ?? SLACK;
      const before = this.reported[seat] ?? SLACK;
      if (now.keys !== before.keys) this.listener.hold(seat, now.keys);
      if (now.lean !== before.lean) this.listener.lean(seat, now.lean);
    }
    this.reported = grips;
  }
}
