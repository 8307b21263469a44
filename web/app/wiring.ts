// Makes each part of the page, after the parts that it needs.
import { effect } from "@preact/signals";
import { BenchTable } from "../bench/bench.ts";
import { Career } from "../career/career.ts";
import { Flights } from "../career/flights.ts";
import type { Command } from "../input/index.ts";
import { Notices } from "../kit/notices.ts";
import { LevelList } from "../levels/level-list.ts";
import { LevelLoader } from "../levels/level-loader.ts";
import { OwnTracks } from "../library/own-tracks.ts";
import { Shelf } from "../library/shelf.ts";
import { Party } from "../party/party.ts";
import { Chooser } from "../play/choices.ts";
import { connectInput } from "../play/connect-input.ts";
import { Cups } from "../play/cups.ts";
import { Drives } from "../play/drives.ts";
import { Ghosts } from "../play/ghosts.ts";
import { Launcher } from "../play/launcher.ts";
import { Navigation } from "../play/navigation.ts";
import { Records } from "../play/records.ts";
import type { Services, Uses } from "../play/services.ts";
import { OpenedLinks } from "../replay/opened-links.ts";
import { RecentReplays } from "../replay/recent.ts";
import { Replays } from "../replay/replays.ts";
import type { Sound } from "../sound/index.ts";

type Given = Uses<"engine" | "loop" | "levelWorker" | "progress"> & { sound: Sound };

export interface Parts extends Given, Services {
  bench: BenchTable;
  party: Party;
  recent: RecentReplays;
  openedLinks: OpenedLinks;
  replays: Replays;
  shelf: Shelf;
  ownTracks: OwnTracks;
  career: Career;
  flights: Flights;
}

/** `command` is told of each command that a key or a pad gives. */
export function wire(given: Given, command: (command: Command) => void): Parts {
  const { engine, loop, levelWorker, progress } = given;
  const base = {
    ...given,
    notices: new Notices(),
    navigation: new Navigation(),
    chooser: new Chooser(
      progress,
      engine.shippedCarts("classic").map(({ name }) => name),
    ),
    levelList: new LevelList(levelWorker),
    loader: new LevelLoader(levelWorker),
    records: new Records(progress, engine, levelWorker, loop),
    bench: new BenchTable(new engine.TuningBench(), loop),
    recent: new RecentReplays(),
    shelf: new Shelf(),
  };
  const input = connectInput(base, command);
  const party = new Party({ ...base, input });
  const cups = new Cups(progress, engine, base.levelList, party.size);
  const core = { ...base, input, party, cups, ghosts: new Ghosts(base), openedLinks: new OpenedLinks(base) };
  const drives = new Drives(core);
  const play = { ...core, drives, launcher: new Launcher({ ...core, drives }) };
  const replays = new Replays(play);
  const ownTracks = new OwnTracks({ ...play, replays });
  progress.backupParts.push(core.ghosts.bests.backupPart, ownTracks.backupPart, base.recent.backupPart);
  // So that the menu's reminder of changed tuning is about the chosen cart and rules.
  effect(() => {
    const { cart, rules } = base.chooser.choices.value;
    if (base.navigation.atHome.value) base.bench.numbersFor(cart, rules);
  });
  return { ...play, replays, ownTracks, career: new Career(play), flights: new Flights(play) };
}
