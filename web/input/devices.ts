// The things that a person can drive with, and what can be asked of each.
import type { Key } from "../engine/exports.ts";

/** A pad keeps its number, from 1, through being unplugged. It is not the browser's index. */
export type PadDevice = `pad${number}`;
/** "left" and "right" are the halves of the keyboard. */
export type Device = "keyboard" | "left" | "right" | "touch" | PadDevice;

export type Action = keyof typeof Key;
export const ACTIONS = ["up", "down", "left", "right", "boost", "reset"] as const satisfies Action[];

export type Command = "pause" | "restart" | "inspect" | "next" | "confirm" | "bench" | "step" | "mute" | "watch";

/** On a pad: the bottom and right face buttons, and sideways. On a half: accelerate, brake, and steering. */
export type LobbyButton = "join" | "leave" | "left" | "right";

export const isPad = (device: Device): device is PadDevice => device.startsWith("pad");
export const padNumber = (device: PadDevice): number => Number(device.slice("pad".length));

/** All pads share their settings. */
export type Kind = Exclude<Device, PadDevice> | "pad";
export const kindOf = (device: Device): Kind => (isPad(device) ? "pad" : device);
