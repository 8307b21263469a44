// Who is in a room, who has been, and who may not come back.
import { LIMITS, type Person } from "../../web/generated/exports.ts";
import type { Entry, Member, Profile, Refusal } from "../../web/online/protocol.ts";

/** A seat and its points wait this long for a page whose line has dropped. */
const KEPT_MS = 180_000;
/** One who has been gone for less is likely reloading, and is put on the grid. */
const EXPECTED_MS = 15_000;

export interface Guest extends Member {
  secret: string;
  browser: string;
  address: string;
  goneSinceMs: number;
  /** The serial of the track that is ready on their screen. */
  loaded: number;
}

export class Guests {
  /** In the order that they came. */
  all: Guest[] = [];
  private readonly barred = new Set<string>();
  private lastId = 0;

  get present(): Guest[] {
    return this.all.filter((guest) => guest.present);
  }

  get people(): number {
    return this.all.reduce((sum, { carts }) => sum + carts.length, 0);
  }

  admit({ secret, browser, name, carts, looks }: Entry, address: string): Guest | Refusal {
    if ([secret, browser, address].some((mark) => this.barred.has(mark))) return "removed";
    const known = this.all.find((guest) => guest.secret === secret);
    if (known) return Object.assign(known, { present: true, address, loaded: 0 });
    if (this.people + carts.length > LIMITS.carts) return "full";
    const blank = { ready: false, vote: "", pingMs: 0, points: [], gained: [], goneSinceMs: 0, loaded: 0 };
    const guest = { ...blank, id: ++this.lastId, present: true, secret, browser, address, name, carts, looks };
    this.all.push(guest);
    return guest;
  }

  /** False if there is no room for their people. */
  change(guest: Guest, profile: Profile): boolean {
    const fits = this.people - guest.carts.length + profile.carts.length <= LIMITS.carts;
    Object.assign(guest, profile, fits ? {} : { carts: guest.carts });
    return fits;
  }

  dismiss(guest: Guest): void {
    this.all = this.all.filter((each) => each !== guest);
  }

  /** A browser or an address is barred only if nobody else here has it. */
  bar(guest: Guest): void {
    this.dismiss(guest);
    for (const mark of ["secret", "browser", "address"] as const) {
      if (!this.all.some((other) => other[mark] === guest[mark])) this.barred.add(guest[mark]);
    }
  }

  /** Returns whether there were any. */
  dismissLongGone(): boolean {
    const gone = this.all.filter(({ present, goneSinceMs }) => !present && Date.now() - goneSinceMs > KEPT_MS);
    for (const guest of gone) this.dismiss(guest);
    return gone.length > 0;
  }

  /** The people for a grid of that size, and which of them are each guest's. The rest watch. */
  lineUp(places: number): { people: Person[]; seats: Map<Guest, number[]> } {
    const people: Person[] = [];
    const seats = new Map<Guest, number[]>();
    for (const guest of this.all.filter(
      ({ present, goneSinceMs }) => present || Date.now() - goneSinceMs < EXPECTED_MS,
    )) {
      const { name, looks } = guest;
      const own = guest.carts.slice(0, places - people.length).map((cart, i) => {
        const companion = { name: name && `${name} ${i + 1}`, looks: { livery: "", beacon: "", horn: "" } };
        return people.push({ cart, ...(i > 0 ? companion : { name, looks }) }) - 1;
      });
      seats.set(guest, own);
    }
    return { people, seats };
  }

  /** Without what the others must not learn. */
  members(): Member[] {
    return this.all.map(({ id, name, carts, looks, present, ready, vote, pingMs, points, gained }) => {
      return { id, name, carts, looks, present, ready, vote, pingMs, points, gained };
    });
  }
}
