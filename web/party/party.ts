// Who is playing together on this screen: each person's device and cart, in the order of their numbers.
import { computed, effect, signal } from "@preact/signals";
import { LIMITS, MODE_ROWS, type Mode, type PartyRequest } from "../engine/exports.ts";
import type { Device, LobbyButton } from "../input/index.ts";
import type { Launcher } from "../play/launcher.ts";
import type { Uses } from "../play/services.ts";
import type { CupInProgress } from "../progress/index.ts";
import { text } from "../text/index.ts";

type Needs = Uses<"loop" | "input" | "notices" | "loader" | "chooser" | "navigation">;

export const MOST_PEOPLE = LIMITS.localPeople;

export interface Member {
  device: Device;
  cart: string;
}

export class Party {
  readonly members = signal<Member[]>([]);
  /** How many a race is for. One who has joined and has nobody to play with plays alone, on any device. */
  readonly size = computed(() => Math.max(1, this.members.value.length));
  /** A cup that goes on as soon as its people have joined. */
  readonly awaited = signal<CupInProgress | null>(null);
  private racesRun = 0;

  constructor(private readonly needs: Needs) {
    const { loop, input } = needs;
    effect(() => {
      const seated = loop.playing ? (loop.field.value?.people.length ?? 1) : this.size.value;
      input.seat(seated > 1 ? this.members.value.slice(0, seated).map(({ device }) => device) : null);
    });
    // A pad may have been unplugged between two races.
    effect(() => {
      if (loop.field.value && input.lost.value.length > 0) queueMicrotask(() => loop.setPaused(true));
    });
    effect(() => {
      const field = loop.field.value;
      const room =
        field && loop.playing && field.mode !== "trial" && !field.takenOver && !field.watching
          ? field.people.length
          : MOST_PEOPLE;
      if (room < this.size.peek()) needs.notices.tell(text.party.room(room));
    });
    loop.watch(() => {
      if (loop.results.value) ++this.racesRun;
    });
  }

  get ready(): boolean {
    return this.awaited.value ? this.size.value === this.awaited.value.people : this.size.value > 1;
  }

  start(launcher: Launcher): void {
    if (!this.ready) return;
    if (this.needs.navigation.inRoom.value) this.needs.navigation.close();
    else if (this.awaited.value) launcher.driveCup(this.awaited.value);
    else launcher.race();
  }

  /** Returns whether the press meant anything. */
  press(device: Device, button: LobbyButton): boolean {
    const person = this.members.value.findIndex((member) => member.device === device);
    if (person < 0) return button === "join" && this.join(device);
    if (button === "leave") this.leave(person);
    else if (button !== "join") this.changeCart(person, button === "left" ? -1 : 1);
    return button !== "join";
  }

  leave(person: number): void {
    this.reseat(this.members.value.filter((_, each) => each !== person));
  }

  disband(): void {
    this.reseat([]);
  }

  /** By so many places along the garage. */
  changeCart(person: number, step: number): void {
    const carts = this.needs.chooser.cartNames;
    const next = (cart: string): string => carts.at((carts.indexOf(cart) + step) % carts.length) ?? cart;
    this.members.value = this.members.value.map((member, each) =>
      each === person ? { ...member, cart: next(member.cart) } : member,
    );
  }

  /** For a drive in that mode and cup. A time trial is always for one. */
  request(mode: Mode, cup: CupInProgress | null): PartyRequest | null {
    if (this.size.value < 2 || MODE_ROWS[mode].carts === 1) return null;
    return { carts: this.members.value.map(({ cart }) => cart), racesBefore: cup?.places.length ?? this.racesRun };
  }

  /** Not while a track is on its way, because a cup is for a fixed number. */
  private reseat(members: Member[]): void {
    if (!this.needs.loader.departing) this.members.value = members;
  }

  private join(device: Device): boolean {
    if (this.members.value.length < MOST_PEOPLE)
      this.reseat([...this.members.value, { device, cart: this.needs.chooser.choices.value.cart }]);
    // Even if there is no room, so that the press does not start the race instead.
    return true;
  }
}
