import { Direction } from "../../../shared/games/grid.ts";
import type { DeviceListener } from "./held.ts";
import { stickDirections } from "./stick.ts";

// Buttons of the standard mapping.
export const ACTION_BUTTON = 0;
const BACK_BUTTON = 1;
export const D_PAD = [
  [12, Direction.up],
  [13, Direction.down],
  [14, Direction.left],
  [15, Direction.right],
] as const;

export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The page that frames us may forbid gamepads.
    return [];
  }
}

/** Gamepads send no events, so call the result on every frame. */
export function watchGamepads(listener: DeviceListener): () => void {
  let held: Direction[] = [];
  /** The d-pad's buttons, and each stick's stronger direction. */
  let asked: Direction[] = [];
  // The press that closed a menu is not an action.
  let wasActing = true;
  let wasBacking = true;
  return (): void => {
    const pads = connectedPads();
    // Most players have none.
    if (pads.length === 0 && held.length === 0 && !wasActing && !wasBacking) return;
    const isDown = (button: number): boolean => pads.some((pad) => pad.buttons[button]?.pressed);
    const pressed = D_PAD.filter(([button]) => isDown(button)).map(([, direction]): Direction => direction);
    const sticks = pads.map(({ axes: [x = 0, y = 0] }) => stickDirections({ x, y }, held[0]));
    const next = [
      ...pressed.filter((direction) => !held.includes(direction)),
      ...held.filter((direction) => pressed.includes(direction)),
      ...sticks.flat(),
    ];
    const directions = [...new Set(next)];
    if (directions.join() !== held.join()) listener.hold(directions);
    held = directions;
    const asking = [...pressed, ...sticks.flatMap((stick) => stick.slice(0, 1))];
    for (const direction of asking) if (!asked.includes(direction)) listener.press(direction);
    asked = asking;
    if (isDown(ACTION_BUTTON) && !wasActing) listener.act();
    wasActing = isDown(ACTION_BUTTON);
    if (isDown(BACK_BUTTON) && !wasBacking) listener.back();
    wasBacking = isDown(BACK_BUTTON);
  };
}
