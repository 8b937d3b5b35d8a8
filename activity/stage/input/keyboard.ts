import { Direction } from "../../../shared/games/grid.ts";
import type { DeviceListener } from "./held.ts";

/** By physical position, so that WASD is ZQSD on a French keyboard. */
const KEYS: Readonly<Record<string, Direction>> = {
  ArrowUp: Direction.up,
  ArrowRight: Direction.right,
  ArrowDown: Direction.down,
  ArrowLeft: Direction.left,
  KeyW: Direction.up,
  KeyD: Direction.right,
  KeyS: Direction.down,
  KeyA: Direction.left,
};

export function isMeantForPage(event: KeyboardEvent): boolean {
  const fields = event.code === "Space" ? "input, textarea, select, button" : "input, textarea, select";
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  return isShortcut || (event.target instanceof Element && event.target.matches(fields));
}

export function listenToKeyboard(listener: DeviceListener, signal: AbortSignal): void {
  let codes: string[] = [];
  const report = (held: string[]): void => {
    codes = held;
    listener.hold(codes.flatMap((code) => KEYS[code] ?? []));
  };
  const onDown = (event: KeyboardEvent): void => {
    const { code } = event;
    if (isMeantForPage(event) || !(code === "Space" || code in KEYS)) return;
    event.preventDefault();
    const direction = KEYS[code];
    if (direction !== undefined && !codes.includes(code)) {
      report([code, ...codes]);
      listener.press(direction);
    } else if (code === "Space" && !event.repeat) listener.act();
  };
  const onUp = ({ code }: KeyboardEvent): void => {
    if (codes.includes(code)) report(codes.filter((held) => held !== code));
  };
  addEventListener("keydown", onDown, { signal });
  addEventListener("keyup", onUp, { signal });
}
