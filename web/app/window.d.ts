interface Window {
  /** Copies of what the HUD and the minimap are drawn from, for scripts that drive the page by its keys. */
  apronRush?: {
    state(): import("../engine/exports.ts").RaceState | null;
    outline(): import("../engine/exports.ts").Outline | null;
    /** What the engine has allocated. */
    heapBytes(): number;
  };
}
