// What only local play shows. It is loaded when the joining board is first opened.
import "./join.css";
import "./split-hud.css";

export { JoinBoard } from "./join.tsx";
export { LostPads, PartyLine } from "./parts.tsx";
export { SplitHud } from "./split-hud.tsx";
