// The suitcase on the title screen. Put it beside the menu, as a child of #page, not inside a board. It lies beneath its
// siblings, so a wrapper that fills the screen needs `pointer-events: none`. The game behind it is game.tsx: a modal
// dialog, which keeps key presses to itself.
import "./luggage.css";

export { Drifter as Suitcase } from "./drifter.tsx";
