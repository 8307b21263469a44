// Turns every device into the keys of a seat. Alone, all of them drive seat 0; in local play each seat has one.
import { computed, signal } from "@preact/signals";
import { Key } from "../engine.ts";
import { actionOf, DEFAULT_BINDINGS, type Layout } from "./bindings.ts";
import { ACTIONS, type Action, type Command, type Device, isPad, type LobbyButton, type PadDevice } from "./devices.ts";
import { commandOf, isForeign, wouldScroll } from "./keyboard.ts";
import { BUTTON, Pads, readPad } from "./pads.ts";

export { type Command, type Device, isPad, type LobbyButton, type PadDevice, padNumber } from "./devices.ts";

export interface InputListener {
  /** The keys that a seat holds, on every change. */
  hold(seat: number, keys: number): void;
  command(command: Command): void;
  /** The window has lost the focus, or a pad that was driving has been unplugged. */
  interrupted(): void;
}

/** Returns whether it had a use for the press. If not, the press goes on to work the menus. */
export type Lobby = (device: Device, button: LobbyButton) => boolean;

const HALF_LOBBY: Partial<Record<Action, LobbyButton>> = { up: "join", down: "leave", left: "left", right: "right" };
const PAD_LOBBY: Record<string, LobbyButton> = {
  [BUTTON.bottom]: "join",
  [BUTTON.right]: "leave",
  [BUTTON.padLeft]: "left",
  [BUTTON.padRight]: "right",
  "a0-": "left",
  "a0+": "right",
};

function keysOf(layout: Layout, held: Set<string>): number {
  return ACTIONS.reduce((keys, action) => keys | (layout[action].some((each) => held.has(each)) ? Key[action] : 0), 0);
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
  readonly lastUsed = signal<Device>("keyboard");
  readonly bindings = signal(DEFAULT_BINDINGS);
  private readonly sockets = new Pads();
  private readonly codes = new Set<string>();
  private readonly fingers = new Map<number, number>();
  private readonly buttons = new Map<PadDevice, Set<string>>();
  private reported: number[] = [];
  private lobby: Lobby | null = null;

  constructor(private readonly listener: InputListener) {
    addEventListener("keydown", (event) => this.keyDown(event));
    addEventListener("keyup", (event) => this.codes.delete(event.code) && this.report());
    addEventListener("blur", () => this.loseFocus());
    document.addEventListener("visibilitychange", () => document.hidden && this.loseFocus());
    // In an iframe, a press that is cancelled would leave the keyboard with the page outside.
    addEventListener("pointerdown", () => window.focus());
    const poll = (): void => {
      requestAnimationFrame(poll);
      this.poll();
    };
    requestAnimationFrame(poll);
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

  /** `strength` is from 0 to 1. */
  rumble(seat: number, strength: number, ms: number): void {
    const device = this.seats.value ? this.seats.value[seat] : this.lastUsed.value;
    if (device && isPad(device)) this.sockets.rumble(device, strength, ms);
  }

  /** What a finger now holds. */
  touch(finger: number, keys: number): void {
    if (keys === 0) this.fingers.delete(finger);
    else this.fingers.set(finger, keys);
    this.report();
  }

  private keyDown(event: KeyboardEvent): void {
    if (isForeign(event)) return;
    this.lastUsed.value = "keyboard";
    this.codes.add(event.code);
    this.report();
    for (const half of ["left", "right"] as const) {
      const action = actionOf(this.bindings.value[half], event.code);
      const button = action && HALF_LOBBY[action];
      if (button && !event.repeat && this.lobby?.(half, button)) {
        event.preventDefault();
        return;
      }
    }
    const command = commandOf(event);
    if (command || wouldScroll(event)) event.preventDefault();
    if (command && (!event.repeat || command === "step")) this.listener.command(command);
  }

  private poll(): void {
    const pads = this.sockets.scan((device) => this.seats.value?.includes(device) ?? false);
    const gone = this.pads.value.filter((device) => !pads.has(device));
    if (gone.length > 0 || pads.size !== this.pads.value.length) this.pads.value = [...pads.keys()].sort();
    for (const device of gone) {
      this.buttons.delete(device);
      if ((this.seats.value ?? [this.lastUsed.value]).includes(device)) this.listener.interrupted();
    }
    for (const [device, pad] of pads) {
      const before = this.buttons.get(device);
      const held = new Set([...readPad(pad)].flatMap(([control, push]) => (push > 0.5 ? [control] : [])));
      this.buttons.set(device, held);
      for (const control of held) if (!before?.has(control)) this.padPress(device, control);
    }
    this.report();
  }

  private padPress(device: PadDevice, control: string): void {
    this.lastUsed.value = device;
    const button = PAD_LOBBY[control];
    if (button && this.lobby?.(device, button)) return;
    if (control === BUTTON.start) this.listener.command("pause");
  }

  /** The releases will go to another window. */
  private loseFocus(): void {
    this.codes.clear();
    this.fingers.clear();
    this.report();
    this.listener.interrupted();
  }

  private heldOn(device: Device): number {
    const bindings = this.bindings.value;
    if (device === "touch") return [...this.fingers.values()].reduce((all, keys) => all | keys, 0);
    if (isPad(device)) return keysOf(bindings.pad, this.buttons.get(device) ?? new Set());
    return keysOf(bindings[device], this.codes);
  }

  private report(): void {
    const every: Device[] = ["keyboard", "touch", ...this.pads.value];
    const held = this.seats.value?.map((device) => this.heldOn(device)) ?? [
      every.reduce((keys, device) => keys | this.heldOn(device), 0),
    ];
    for (let seat = 0; seat < Math.max(held.length, this.reported.length); seat++) {
      if ((held[seat] ?? 0) !== (this.reported[seat] ?? 0)) this.listener.hold(seat, held[seat] ?? 0);
    }
    this.reported = held;
  }
}
