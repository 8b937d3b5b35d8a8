import { signal } from "@preact/signals";
import { Direction } from "moulin/game";
import {
  ACTION_BUTTON,
  connectedPads,
  D_PAD,
  type Device,
  isMeantForPage,
  stickDirections,
} from "moulin/game/stage";
import { device, useLatest } from "moulin/game/ui";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { ActorType } from "../rules/map.ts";
import { type Cluster, COMPASS, clustersOf, keyAt, keysByCode } from "./pads.ts";

/** Which of a map's keys are held, by keyboard, touch or gamepad. It needs no match. */
export class MapKeys {
  readonly clusters: readonly Cluster[];
  /** By the map's names for them. */
  readonly held = signal<readonly string[]>([]);
  readonly #onChange: (held: readonly string[]) => void;
  readonly #byDevice: Record<Device, readonly string[]> = { keyboard: [], touch: [], gamepad: [] };

  constructor(actors: readonly ActorType[], onChange: (held: readonly string[]) => void) {
    this.clusters = clustersOf(actors);
    this.#onChange = onChange;
  }

  hold(source: Device, keys: readonly string[]): void {
    if (keys.length > 0) device.value = source;
    this.#byDevice[source] = keys;
    const held = [...new Set(Object.values(this.#byDevice).flat())].sort();
    if (held.join() === this.held.peek().join()) return;
    this.held.value = held;
    this.#onChange(held);
  }

  /** Listens to the keyboard and gamepads, and lets go of everything when `signal` aborts. */
  listen(signal: AbortSignal): void {
    const keys = keysByCode(this.clusters);
    const codes = new Set<string>();
    const report = (): void =>
      this.hold(
        "keyboard",
        [...codes].flatMap((code) => keys.get(code) ?? []),
      );
    const letGo = (): void => {
      codes.clear();
      for (const source of ["keyboard", "touch", "gamepad"] as const) this.hold(source, []);
    };
    const onDown = (event: KeyboardEvent): void => {
      const pressesButton = event.code === "Enter" && event.target instanceof HTMLButtonElement;
      if (!keys.has(event.code) || isMeantForPage(event) || pressesButton) return;
      event.preventDefault();
      codes.add(event.code);
      report();
    };
    addEventListener("keydown", onDown, { signal });
    addEventListener("keyup", ({ code }) => codes.delete(code) && report(), { signal });
    // A key released while the page is not in front is never reported.
    addEventListener("blur", letGo, { signal });
    signal.addEventListener("abort", letGo);
    const poll = (): void => {
      if (signal.aborted) return;
      this.hold(
        "gamepad",
        connectedPads().flatMap((pad) => this.#keysOn(pad)),
      );
      requestAnimationFrame(poll);
    };
    poll();
  }

  #keysOn({ axes: [x = 0, y = 0], buttons }: Gamepad): string[] {
    const pressed = D_PAD.filter(([button]) => buttons[button]?.pressed).map(([, direction]) => direction);
    const directions = [...pressed, ...stickDirections({ x, y })];
    const bearings = COMPASS.filter((bearing) => directions.includes(Direction[bearing]));
    const places = buttons[ACTION_BUTTON]?.pressed ? [...bearings, "fire" as const] : bearings;
    return places.flatMap((place) => keyAt(this.clusters, place) ?? []);
  }
}

/** The keys of these actors, listened to while `isEnabled`. Keep `actors` between renders. */
export function useMapKeys(
  actors: readonly ActorType[],
  isEnabled: boolean,
  onChange: (held: readonly string[]) => void,
): MapKeys {
  const latest = useLatest(onChange);
  const keys = useMemo(() => new MapKeys(actors, (held) => latest.current(held)), [actors]);
  useLayoutEffect(() => {
    const life = new AbortController();
    if (isEnabled) keys.listen(life.signal);
    return () => life.abort();
  }, [keys, isEnabled]);
  return keys;
}
