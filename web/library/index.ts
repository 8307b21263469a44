// The library of the player's tracks. Reach this file with `import()`: a first race does not need it.
//
//   const draft = await openDraft(needs, opening); for the editor, whenever `navigation.editing` has a new Opening
//   draft.changed(() => document.save());          at every change; see draft.ts for the rest
//
//   <MyTracks>, <SendPanel>    modal dialogs over the editor
//   <SaveState>                whether the draft is saved, and what to do if it cannot be

export { backUpTracks, restoreTracks } from "./backup.ts";
export type { PanelProps } from "./dialog.tsx";
export { type Draft, openDraft } from "./draft.ts";
export { MyTracks } from "./my-tracks.tsx";
export { openLink, shelveLinks } from "./open-link.tsx";
export { artOf } from "./pictures.ts";
export { keepForPlayer, SaveState } from "./save-state.tsx";
export { challengeLink, SendPanel, showSend } from "./send.tsx";
export { documentOf, levelFiles, recover } from "./tracks.ts";
