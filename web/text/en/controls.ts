// The names of keys and buttons, and the way to the Controls board.
export const controls = {
  title: "Controls",
  steer: "Steer",
  aim: "Aim",
  grab: "Catch",
  unplugged: "The gamepad was disconnected.",
  axis: (number: number): string => `Axis ${number}`,
  keyNames: {
    ShiftLeft: "Left Shift",
    ShiftRight: "Right Shift",
    CapsLock: "Caps Lock",
    Delete: "Del",
    Insert: "Ins",
    Home: "Home",
    End: "End",
    PageUp: "PgUp",
    PageDown: "PgDn",
  },
};
