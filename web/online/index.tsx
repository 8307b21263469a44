// Rooms. Reach this file with `import()`: it brings Colyseus's client with it.
import type { VNode } from "preact";
import type { Onward } from "../play/results-board.tsx";
import { codeIn, Entrance } from "./entrance.tsx";
import { LobbyBoard, pressLabel } from "./lobby.tsx";
import type { OnlineNeeds } from "./needs.ts";
import { words } from "./text.ts";
import { enter, type Visit, visit } from "./visit.ts";
import "./online.css";

export { RoomNews, RoomPause } from "./lobby.tsx";
export { RoomStandings, SignalButtons } from "./members.tsx";
export { visit };

export function OnlineScreen({ needs }: { needs: OnlineNeeds }): VNode {
  return visit.value ? <LobbyBoard visit={visit.value} /> : <Entrance needs={needs} />;
}

export const join = (needs: OnlineNeeds, code: string): Promise<void> => enter(needs, codeIn(code));

export const rematch = (stay: Visit): Onward => ({ label: pressLabel(stay, words.rematch), go: () => stay.press() });
