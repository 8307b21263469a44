// What comes from outside, as a file or a link, goes to the feature that it is for.
import { type Replay, withoutFiles } from "../engine/exports.ts";
import { isZip } from "../levels/level.ts";
import { broughtLevel } from "../library/brought.ts";
import { withLibrary } from "../library/own-tracks.ts";
import { gameAddress } from "../platform/addresses.ts";
import { isTrackLink } from "../replay/opened-links.ts";
import { isReplayFile } from "../replay/replays.ts";
import { text } from "../text/index.ts";
import { currentVisit } from "./networked.ts";
import type { Parts } from "./wiring.ts";

export function openFiles({ navigation, launcher, replays, notices, loop, levelList }: Parts, files: File[]): void {
  const replay = files.find(isReplayFile);
  const visit = currentVisit();
  if (visit) {
    visit.offer(broughtLevel(files));
  } else if (navigation.editing.value || files.some(isZip)) {
    launcher.edit({ kind: "files", files });
  } else if (replay) {
    void replays.openFile(replay);
  } else {
    const level = broughtLevel(files);
    if (!level) {
      notices.fault(text.notices.noPicture);
      return;
    }
    loop.setPaused(true);
    replays.stopWatching();
    levelList.receive(level);
    void launcher.choose(level, "drive");
  }
}

/** Opens the link that the page was loaded with or had before a reload, and any that is later put in its address or pasted on it. */
export function listenForLinks(parts: Parts): void {
  const { engine, replays, openedLinks } = parts;
  const isLink = (link: string): boolean => isTrackLink(link) || engine.isLink(link);
  const open = (link: string): void => {
    currentVisit()?.leave();
    void (isTrackLink(link) ? withLibrary(parts, (library) => library.openLink(parts, link)) : replays.openLink(link));
  };
  const fromAddress = (): void => {
    const { hash } = location;
    if (!isLink(hash)) return;
    // Otherwise the same link, pasted again, would not be noticed.
    history.replaceState(history.state, "", location.href.slice(0, -hash.length));
    open(hash);
  };
  addEventListener("hashchange", fromAddress);
  addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    const typing = event.target instanceof Element && event.target.matches("[type=text], [type=search], textarea");
    if (!typing && isLink(pasted)) open(pasted);
  });
  const { found } = openedLinks;
  openedLinks.keep();
  if (found.tracks.length > 0) void withLibrary(parts, (library) => library.shelveLinks(parts, found.tracks));
  if (isLink(location.hash)) fromAddress();
  else if (found.open) open(found.open);
}

/** A challenge to the drive that has just ended. A track from the editor goes as its document, not as a picture. */
export async function challengeLink(parts: Parts, replay: Replay): Promise<string> {
  const { driven } = parts.drives;
  const track = driven?.level.track;
  if (!track) return gameAddress() + parts.engine.linkOf(replay.bytes);
  const run = parts.loop.replay(withoutFiles(driven.origin), "");
  if (!run.bytes) throw new Error(run.error);
  return (await import("../library/index.ts")).challengeLink(parts, track, run);
}
