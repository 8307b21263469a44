// Replays, ghosts and links.
import { number } from "./grammar.ts";

export const replay = {
  watch: "Watch replay",
  watchKey: "V",
  download: "Download replay",
  open: "Open a replay",
  recent: "Recent replays",
  aboutRecent: "The replays of your last ten races are kept here.",
  unnamed: "Player",
  verified: "Verified",
  unverified: "From an earlier version · unverified",
  changedTerms: "Changed tuning, start or items",
  checking: "Verifying the replay…",
  refused: (why: string): string => `The replay is refused. ${why}`,
  tooLarge: (file: string, megabytes: number): string => `${file} is larger than the limit of ${megabytes} MB.`,
  noTrack: (name: string): string =>
    `The replay is of “${name}”, a track that is not here. Open that track's picture, and then the replay again.`,
  viewer: {
    title: "Replay",
    play: "Play",
    pause: "Pause",
    position: "Position",
    speed: "Speed",
    times: (speed: number): string => (speed < 1 ? `1/${1 / speed}` : `${speed}×`),
    follow: "Cart to follow",
    keys: "Keys of the followed cart",
    takeOver: "Take over",
    race: "Race this ghost",
    save: "Download",
    takenOver: "Not a record: this race was taken over from a replay.",
    legend: [
      ["Space", "Pause"],
      ["← →", "5 seconds"],
      [", .", "One frame"],
      ["↑ ↓", "Speed"],
      ["C", "Next cart"],
    ] as [keys: string, action: string][],
  },
  ghosts: {
    title: "Ghosts",
    best: "Your best",
    friend: "Friend",
    lap: (time: string): string => `lap ${time}`,
    challenge: (name: string, time: string): string => `Verified: ${name} drove ${time}. Beat it!`,
    notSaved: "The ghost of your best run could not be saved, so it lasts only until this page is closed.",
    against: "Compare with",
    map: (name: string): string => `Where time was won and lost against ${name}`,
    won: "Time won",
    lost: "Time lost",
  },
  share: {
    title: "Share",
    about: (time: string, track: string): string =>
      `Whoever opens this link races your ${time} on ${track}. The whole run is in the link: nothing is uploaded.`,
    name: "Your name (optional)",
    link: "Challenge link",
    copy: "Copy link",
    copied: "Copied.",
    copyByHand: "The browser would not copy it. It is selected: copy it yourself.",
    tooLong: (length: number, most: number): string =>
      `This link has ${number(length)} characters, and a chat message often takes only ${number(most)}. ` +
      "Send the file instead: your friend drops it on the game.",
    file: "Download file",
  },
};
