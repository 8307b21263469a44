// From a row of a board to a time trial against its ghost.
import { AS_DRAWN } from "../engine/exports.ts";
import { shippedId } from "../levels/level.ts";
import { ApiError, askServer, callServer } from "../platform/api.ts";
import { text } from "../text/index.ts";
import type { ListedRun } from "./api.ts";
import type { BoardNeeds } from "./needs.ts";
import { words } from "./text.ts";

let presses = 0;

export async function raceRun(needs: BoardNeeds, id: string): Promise<void> {
  const { engine, levelList, launcher, ghosts, drives, flights, notices, navigation } = needs;
  const [press, screen] = [++presses, navigation.name.value];
  const path = `runs/${encodeURIComponent(id)}`;
  try {
    const [run, file] = await Promise.all([
      askServer<ListedRun>(path),
      callServer(`${path}/ghost`).then((ghost) => ghost.arrayBuffer()),
    ]);
    const read = engine.readReplay(new Uint8Array(file), run.name);
    if (press !== presses || navigation.name.value !== screen) return;
    if (!read.bytes) return notices.fault(read.error);
    const ghost = { ...read, name: run.name, rules: run.rules };
    const options = { ...AS_DRAWN, reverse: run.reverse, mirror: run.mirror };
    if (run.day !== null) {
      ghosts.invite(ghost, { level: flights.levelOf(run.day), origin: { options } }, true);
      return flights.fly(run.day);
    }
    const level = levelList.levels.value.find((each) => shippedId(each) === run.level);
    if (!level) return notices.fault(text.replay.noTrack(run.trackName));
    const course = await launcher.visit(level, options);
    if (!course || press !== presses) return;
    ghosts.invite(ghost, course, true);
    drives.challenge(course, { rules: run.rules, cart: needs.chooser.choices.value.cart });
  } catch (error) {
    notices.fault(
      error instanceof ApiError && error.status >= 400 && error.status < 500 ? words.gone : words.unreachable,
    );
  }
}
