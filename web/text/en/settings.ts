export const settings = { title: "Settings", effects: "Effects", music: "Music", mute: "Mute" };
