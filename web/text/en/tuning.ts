// The tuning bench's table. Its English is in the INI files of assets/, so there is nothing to look up.

export interface TuningWords {
  /** Sections, choices and the unit "ratio". */
  terms: Record<string, string>;
  /** By "section.key". */
  rows: Record<string, [name: string, meaning: string]>;
}

export const tuning: TuningWords = { terms: {}, rows: {} };
