import { Direction, opposite } from "../../../shared/games/grid.ts";

export type Device = "keyboard" | "touch" | "gamepad";

/** What one device holds, the most wanted direction first. */
export interface Hold {
  readonly device: Device;
  readonly directions: readonly Direction[];
}

/** How a device reports to the controls. */
export interface DeviceListener {
  hold(directions: readonly Direction[]): void;
  /** A direction is asked for anew, and is not just what is left after a release. */
  press(direction: Direction): void;
  act(): void;
  back(): void;
}

/** Replaces a device's hold. The device that changed last comes first. */
export function withHold(holds: readonly Hold[], hold: Hold): Hold[] {
  return [hold, ...holds.filter(({ device }) => device !== hold.device)];
}

/** The direction wanted most, and another at a right angle to try where that one is blocked. */
export function mergeHolds(holds: readonly Hold[]): [wanted: Direction, fallback: Direction] {
  const [wanted = Direction.none, ...others] = holds.flatMap((hold) => hold.directions);
  return [wanted, others.find((other) => other !== wanted && other !== opposite(wanted)) ?? Direction.none];
}
