// Where the game's server is, and where links to the game point. docs/hosts/hosting.md says how a host sets them.

function setting(name: string): string | null {
  const given = document.querySelector<HTMLMetaElement>(`meta[name="apron-${name}"]`)?.content;
  return given ? new URL(given, location.href).href : null;
}

/** It ends in a slash. Null if the site has none. */
export const serverAddress = (): string | null => setting("server");

/** The game's address for a friend, who may have another language. */
export function gameAddress(): string {
  const address = new URL(setting("address") ?? location.href);
  address.hash = "";
  if (address.searchParams.has("lang")) address.searchParams.delete("lang");
  return address.href;
}

/** Of a room or a listed run. Unless the host says otherwise it leads to the server, which gives a chat its card. */
export function linkTo(kind: "room" | "run", id: string): string {
  const address = new URL(setting("address") ?? serverAddress() ?? location.href);
  address.searchParams.set(kind, id);
  return address.href;
}

/** Takes it out of the page's address, so that it is acted on once. */
export function takeLinked(kind: "room" | "run"): string | null {
  const address = new URL(location.href);
  const id = address.searchParams.get(kind);
  address.searchParams.delete(kind);
  if (id !== null) history.replaceState(history.state, "", address);
  return id;
}
