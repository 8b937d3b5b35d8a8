import { signal } from "@preact/signals";
import type { Direction } from "../../../shared/games/grid.ts";
import { watchGamepads } from "./gamepad.ts";
import { type Device, type DeviceListener, type Hold, mergeHolds, withHold } from "./held.ts";
import { listenToKeyboard } from "./keyboard.ts";
import { listenToTouch } from "./touch.ts";

/** The device used last, so that hints name the right controls. */
export const device = signal<Device>(matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard");

export interface ControlHandlers {
  /** Called only when the pair changes. */
  steer?(wanted: Direction, fallback: Direction): void;
  /** Called once for each key, swipe, bend of a drag or swing of a stick, and never for a release. */
  press?(direction: Direction): void;
  act?(): void;
  /** A gamepad's second button. */
  back?(): void;
}

/** Keyboard, touch and gamepad as one. It starts disabled. */
export class Controls {
  readonly #handlers: ControlHandlers;
  #listening: AbortController | null = null;
  #pollGamepads: (() => void) | null = null;
  #holds: readonly Hold[] = [];

  constructor(handlers: ControlHandlers) {
    this.#handlers = handlers;
  }

  /** Lets go of everything, then listens afresh. Touches count anywhere on `surface`. */
  enable(surface: HTMLElement): void {
    this.disable();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    listenToKeyboard(this.#listener("keyboard"), signal);
    listenToTouch(surface, this.#listener("touch"), signal);
    this.#pollGamepads = watchGamepads(this.#listener("gamepad"));
    // A key released while the page is not in front is never reported.
    addEventListener("blur", () => this.enable(surface), { signal });
    document.addEventListener("visibilitychange", () => this.enable(surface), { signal });
  }

  disable(): void {
    this.#listening?.abort();
    this.#pollGamepads = null;
    this.#setHolds([]);
  }

  /** Call on every frame. */
  poll(): void {
    this.#pollGamepads?.();
  }

  #listener(source: Device): DeviceListener {
    return {
      hold: (directions): void => {
        device.value = source;
        this.#setHolds(withHold(this.#holds, { device: source, directions }));
      },
      press: (direction): void => this.#handlers.press?.(direction),
      back: (): void => this.#handlers.back?.(),
      act: (): void => {
        device.value = source;
        this.#handlers.act?.();
      },
    };
  }

  #setHolds(holds: readonly Hold[]): void {
    const [before, after] = [mergeHolds(this.#holds), mergeHolds(holds)];
    this.#holds = holds;
    if (before.join() !== after.join()) this.#handlers.steer?.(...after);
  }
}
