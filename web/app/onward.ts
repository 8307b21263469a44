// The ways on from the results, the likeliest first.
import { titleOf } from "../career/stars.tsx";
import type { Onward } from "../play/results-board.tsx";
import { text } from "../text/index.ts";
import { currentVisit, online } from "./networked.ts";
import type { Parts } from "./wiring.ts";

const { keys, results } = text;

export function onwardOf({ loop, launcher, drives, cups, career, navigation }: Parts): Onward[] {
  const again = { label: results.again, shortcut: keys.backspace, go: () => drives.restart() };
  const leadingOn = (label: string, go: () => void): Onward => ({ label, shortcut: keys.nextKey, go });
  const [visit, rooms] = [currentVisit(), online.loaded.value];
  if (visit && rooms) return [rooms.rematch(visit)];
  if (loop.field.value?.inRoom)
    return [
      {
        label: text.door.online,
        go: () => {
          launcher.showMenu();
          navigation.go({ name: "online" });
        },
      },
    ];
  const cup = cups.after.value;
  if (cup) return [leadingOn(cups.over(cup) ? text.cups.podium : text.cups.nextRound, () => launcher.next()), again];
  if (navigation.editing.value) return [again];

  const state = loop.state.value;
  const shift = career.current.value;
  if (shift) {
    const next = career.next(shift);
    if (!next) return [again];
    const on = leadingOn(text.career.next(titleOf(next)), () => career.begin(next));
    return state?.stars.some(({ won }) => won) ? [on, again] : [again, on];
  }
  if (drives.assignment.value)
    return state?.counts && state.recorded
      ? [again, { label: text.flight.share, go: () => navigation.open("share") }]
      : [again];

  const next = leadingOn(results.next, () => launcher.next());
  const skill = loop.harderRivals();
  const harder = skill && {
    label: results.harder(text.menu.skills[skill]),
    go: (): void => {
      launcher.change({ skill });
      drives.restart();
    },
  };
  const won = loop.field.value?.mode !== "trial" && state?.people.some(({ place }) => place === 1);
  if (harder) return [harder, next, again];
  return won ? [next, again] : [again, next];
}
