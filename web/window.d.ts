interface Window {
  /** Copies of what the HUD and the minimap are drawn from, for scripts that drive the page by its keys. */
  apronRush?: {
    state(): import("./engine.ts").RaceState | null;
    outline(): import("./engine.ts").Outline | null;
    /** What the engine has allocated. */
    heapBytes(): number;
  };
}
