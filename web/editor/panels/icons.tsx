// The editor's icons: lines in a square of 24.
import type { VNode } from "preact";

const PATHS = {
  move: "M6 3.5 19 12l-6 1.5L10 19.5Z",
  road: "M5 16.5C5 6 19 18 19 7.5M5 16.5a2.2 2.2 0 1 0 .01 0M19 3.1a2.2 2.2 0 1 0 .01 0",
  brush: "M20 4c-4 2-8 6-10 9l2 2c3-2 6-7 8-11ZM10 13c-5 0-3 5-6.5 7 5 1 9-1 8.5-5",
  line: "M6.5 17.5l11-11M3.5 17.5h3v3h-3ZM17.5 3.5h3v3h-3Z",
  fill: "M8 3l9 9-7 7-7-7 7-7M3.5 12.5h13M20 15c1 2 1.7 2.7 1.7 3.7a1.7 1.7 0 0 1-3.4 0c0-1 .7-1.7 1.7-3.7Z",
  eraser: "M9 20l-5.5-5.5L14 4l7 7-9 9ZM8.5 9.5l7 7M9 20h12",
  place: "M10.3 3.5h3.4L18 20H6ZM3.5 20h17M8.8 9.5h6.4M7.6 14.5h8.8",
  traffic: "M2.5 16V7h16l3 4v5ZM2.5 11h19M8 7v4M13.5 7v4M7 16.5v2M17 16.5v2",
  undo: "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5 5 0 0 1 0 10H9",
  redo: "M15.5 4.5 20 9l-4.5 4.5M20 9H9.5a5 5 0 0 0 0 10H15",
  back: "M14.5 5l-7 7 7 7",
  tracks: "M4 4h6.5v6.5H4ZM13.5 4H20v6.5h-6.5ZM4 13.5h6.5V20H4ZM13.5 13.5H20V20h-6.5Z",
  drive: "M12 3.5a8.5 8.5 0 1 0 .01 0M4 10.5c5-1.5 11-1.5 16 0M12 13v7.5M6.5 10.5c1 3.5 10 3.5 11 0",
  race: "M5 21V4h15v10H5M10 4v10M15 4v10M5 9h15",
  send: "M21 3.5 3 10.5l7 3 3 7ZM21 3.5l-11 10",
  zoomIn: "M5 12h14M12 5v14",
  zoomOut: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  keys: "M2.5 6h19v12h-19ZM6.5 10h.01M10.2 10h.01M13.8 10h.01M17.5 10h.01M7.5 14.3h9",
  settings: "M4 7h8M16 7h4M4 17h4M12 17h8M14 5a2 2 0 1 0 .01 0M10 15a2 2 0 1 0 .01 0",
  bin: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  close: "M6 6l12 12M18 6 6 18",
  oval: "M8 7h8a5 5 0 0 1 0 10H8A5 5 0 0 1 8 7Z",
  eight: "M12 12C7 4 2.5 8 2.5 12S7 20 12 12s9.5-4 9.5 0S17 20 12 12Z",
  clover: "M12 3.5c4 0 2.5 5 4.5 7.5s6 3.5 4 7-5.5 0-8.5 0-6.5 3.5-8.5 0 2-4.5 4-7S8 3.5 12 3.5Z",
  start: "M5 21V4h15v10H5M10 4v10M15 4v10M5 9h15",
  ramp: "M3 19h18V9ZM4 11c3-5 7-7 12-7M13.5 2 16 4l-2 2.5",
  boost: "M5 5l7 7-7 7M13 5l7 7-7 7",
  belt: "M3 7h18M3 17h18M7 12h10M14 9.5l3 2.5-3 2.5",
  fork: "M12 21v-8M12 13 5.5 4M12 13l6.5-9",
  flyover: "M2.5 9h19M2.5 15h19M9 2.5V6M15 2.5V6M9 18v3.5M15 18v3.5",
  waypoint: "M12 21c-9-10-6-17.5 0-17.5S21 11 12 21ZM12 8a2 2 0 1 0 .01 0",
};

export type IconName = keyof typeof PATHS;

export const hasIcon = (name: string): name is IconName => Object.hasOwn(PATHS, name);

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="editor-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
