// Where a cup that is under way is kept: one for a player alone, and one for each size of party.
// See docs/formats/storage.md.
import { readCupInProgress } from "../progress/format.ts";
import type { CupInProgress, Progress } from "../progress/index.ts";

/** Another version of the value would have another name, so that neither overwrites the other. */
const settingFor = (people: number): string => `partyCup/1/${people}`;

export function peopleIn({ options }: CupInProgress): number {
  return typeof options.people === "number" ? options.people : 1;
}

/** One that is damaged reads as none. */
export function storedCup(progress: Progress, people: number): CupInProgress | null {
  if (people === 1) return progress.cupInProgress();
  try {
    const cup = readCupInProgress(JSON.parse(progress.setting(settingFor(people), "null")), "");
    return cup && peopleIn(cup) === people ? cup : null;
  } catch {
    return null;
  }
}

export function storeCup(progress: Progress, people: number, cup: CupInProgress | null): void {
  if (people === 1) progress.setCupInProgress(cup);
  else progress.setSetting(settingFor(people), JSON.stringify(cup));
}
