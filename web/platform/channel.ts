/** A channel to the game's other tabs. Where storage is forbidden, that may be too. */
export function openChannel(name: string): BroadcastChannel | null {
  try {
    return new BroadcastChannel(name);
  } catch {
    return null;
  }
}
