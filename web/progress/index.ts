// The player's progress: records, medals, cups, settings and the luggage game's best score.
//
//   const progress = await Progress.open();   // Once. It never throws, and waits 1.5 s at most.
//
// After that everything is synchronous and in memory; writing happens later, when the page is idle. A component or an
// effect that reads from the store follows its changes, those of other tabs and of imports too. Anything else can
// `subscribe`. A value that could not be read back, such as a time of 0 or NaN, is logged and ignored.
//
//   Records    record(key)                      the best lap, total and medal for exactly that RecordKey, or null
//              records({ rules, level, ... })   all that match; `trackHash` and `physics` set `outdated`, and filter nothing
//              medal({ rules, level, ... })     the best medal among those that match
//              submit(key, { lap: { seconds, splits }, totalSeconds, medal })   any of the three; says which improved
//   Trophies   cupResult(rules, cup, skill), submitCup(rules, cup, skill, place)
//   Cups       cupsUnderWay(), savedCup(cup), saveCup(cup, state)
//   Rule sets  hasClassicFromVersion1()
//   Settings   setting(name, fallback), setSetting(name, value)      Set only what the player has changed.
//   Career     stars(shift), submitStars(shift, stars), flights(), submitFlight(flight)
//   Luggage    luggageBest(), submitLuggage(score)
//   Trouble    notices (a signal), dismiss(notice)
//   Backup     backupParts, to which whatever is stored elsewhere adds one BackupPart
//
//   <ProgressNotices progress={progress} />   the notices as plates, for the page's `.notices` box
//   <ProgressPanel progress={progress} />     export and import, for any board
//

export type { BackupPart, Restored } from "./backup-part.ts";
export { ProgressNotices, ProgressPanel } from "./panel.tsx";
export type {
  CupInProgress,
  CupResult,
  Flight,
  Improved,
  Medal,
  RecordKey,
  RuleSet,
  Setting,
  TrackRecord,
} from "./save.ts";
export { MEDALS, RULE_SETS } from "./save.ts";
export { type ListedRecord, type Notice, Progress, type Run } from "./store.ts";
