// Full screen, the notices, and files that a newer version has replaced.

export const platform = {
  fullScreen: "Full screen",
  leaveFullScreen: "Leave full screen",
  licences: "Third-party licences",
  partMissing: "Could not load a part of the game. Check the connection.",
  maybeUpdated: "If the game has just been updated, reload the page.",
};
