// What a tab keeps of its room, for a reload. Loaded with the page.

const KEY = "apron-rush/room/1";

export interface Seat {
  code: string;
  secret: string;
}

export function keptSeat(): Seat | null {
  try {
    const { code, secret } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    return typeof code === "string" && typeof secret === "string" ? { code, secret } : null;
  } catch {
    return null;
  }
}

export function keepSeat(seat: Seat | null): void {
  try {
    if (seat) sessionStorage.setItem(KEY, JSON.stringify(seat));
    else sessionStorage.removeItem(KEY);
  } catch {
    // Without storage, a reload leaves the room.
  }
}
