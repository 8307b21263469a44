// The player's own tracks, as the menu and the boards speak of them.
export const own = {
  tab: "Yours",
  cup: "Your Cup",
  round: (round: number, rounds: number): string => `Your Cup, ${round} of ${rounds}`,
  gate: (track: number): string => `Y${track}`,
  linkGate: "Link",
  aboutCup: (races: number): string =>
    races === 1
      ? "A cup of one track. Draw more, for up to four."
      : `A cup of ${races} tracks, from the chosen one on.`,
  unfinished: "Unfinished",
  finish: "Finish it",
  edit: "Edit",
  remix: "Remix",
  keep: "Keep",
  racingSize: "Racing size",
  trueLength: "True length",
  send: "Send",
  kept: (name: string): string => `“${name}” is now among your tracks.`,
};
