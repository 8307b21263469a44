// The ways into the editor. The words of its own screen are in drawing.ts.
export const editor = { title: "Editor", back: "Back to the editor" };
