// Turns keys going down and up into the presses that a run takes.
import type { Plan } from "./plan.ts";

/** Every key that a map can bind, by its Tk name. */
export const KEYS: readonly string[] = [
  ..."abcdefghijklmnopqrstuvwxyz0123456789",
  ...["space", "Return", "Up", "Down", "Left", "Right"],
];

/** A held key that makes a piece hop fires once in this many frames. */
const HOP_FRAMES = 6;

export const RELEASE_ALL = 0;
export const INPUT_COUNT = 1 + 2 * KEYS.length;

/** The input for one of `KEYS` going down or up. */
export function keyInput(key: string, isDown: boolean): number {
  return 1 + 2 * KEYS.indexOf(key) + (isDown ? 0 : 1);
}

/** The keys that are down, in the order they went down, and the frames since each last fired. */
export type HeldKeys = readonly (readonly [key: string, idleFrames: number])[];

export interface Keystrokes {
  readonly held: HeldKeys;
  readonly fired: readonly string[];
}

/** One frame of one player's keys. A key fires as it goes down, and then repeats, but never twice in a frame. */
export function strikeKeys(
  plan: Plan,
  before: HeldKeys,
  inputs: readonly number[],
  roles: readonly number[] = plan.roles,
): Keystrokes {
  const { keys } = plan;
  const held = new Map(before);
  const fired = new Set<string>();
  for (const input of inputs) {
    if (input === RELEASE_ALL) held.clear();
    const key = KEYS[(input - 1) >> 1];
    if (key === undefined || !keys.has(key)) continue;
    if (input !== keyInput(key, true)) held.delete(key);
    else if (!held.has(key)) {
      held.set(key, 0);
      fired.add(key);
    }
  }
  for (const [key, idleFrames] of held) {
    const isHop = roles.some((type) => keys.get(key)?.hoppers.has(type));
    if (!isHop || idleFrames + 1 >= HOP_FRAMES) fired.add(key);
    held.set(key, fired.has(key) ? 0 : idleFrames + 1);
  }
  return { held: [...held], fired: [...fired] };
}
