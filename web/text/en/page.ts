// Loading, notices and failures.

export const page = {
  title: "Apron Rush",
  tagline: "Baggage carts. No speed limit.",
  loading: "Loading",
  stalled: "This is taking long. If nothing happens, a file has failed to load: reload the page.",
  reload: "Reload",
  dismiss: "Dismiss",
  close: "Close",
  notices: {
    noPicture:
      "There is no picture among those files. Give a picture, with its level.ini if it has one, or a GPS track.",
    reloaded: (name: string): string => `${name} reloaded.`,
    keptOld: (why: string): string => `Still on the last good save. ${why}`,
    gone: (name: string): string => `The picture of ${name} is no longer in its folder.`,
    noLevels: "There are no tracks here. Open a picture of your own.",
    contextLost: "The browser has taken the graphics away. Waiting for them to come back.",
  },
  errors: {
    undecodable: (file: string): string => `This browser cannot show ${file}. Save it as a PNG or JPEG.`,
    noScript: "Apron Rush needs JavaScript, which is turned off in this browser.",
    noWasm: "Apron Rush needs WebAssembly, which this browser lacks or has turned off. Try a current browser.",
    noWebGl:
      "Apron Rush needs WebGL, which this browser lacks or has turned off. Turn on graphics acceleration, or try another browser.",
    unreachable: (file: string): string => `Could not load ${file}. Check the connection and try again.`,
    refused: (file: string, status: number): string => `Could not load ${file}: the server answered ${status}.`,
    damaged: (file: string): string => `Could not load ${file}: it arrived damaged.`,
    unreadable: (file: string): string => `Could not read ${file}. If it has changed or moved, open it again.`,
    tooLarge: (file: string, megabytes: number): string =>
      `${file} is larger than ${megabytes} MB. Save it smaller, as a PNG.`,
    crashed: (detail: string): string => `The level could not be read, perhaps for lack of memory (${detail}).`,
    stopped: (detail: string): string => `The game has stopped (${detail}).`,
  },
};
