// What the preview shows: a map at rest, or a run of it on this device.
import { signal } from "@preact/signals";
import { type HeldKeys, keyInput, strikeKeys } from "../rules/keys.ts";
import type { ArcadeMap } from "../rules/map.ts";
import { type Plan, planOf } from "../rules/plan.ts";
import { advanceRun, startRun } from "../rules/run.ts";
import { FRAME_MS, type Run } from "../rules/state.ts";
import type { Sight } from "../view/interpolation.ts";
import { without } from "./edits.ts";
import { onScreen, spawnPoints } from "./points.ts";

/** After a longer gap, as in a hidden tab, the run goes on from where it was. */
const MAX_CATCH_UP_MS = 5 * FRAME_MS;

/** One actor on every spawn point, with those of one type in front. */
export function stillOf(original: ArcadeMap, front: number): { map: ArcadeMap; sight: Sight } {
  const map = {
    ...original,
    actors: [...without(original.actors, front), ...original.actors.slice(front, front + 1)],
  };
  const actors = map.actors.map(({ spawn, components: { heading } }) =>
    spawnPoints(spawn).map((point, id) => ({
      ...onScreen(point, map.screen),
      id,
      heading,
      color: id % spawn.colors.length,
    })),
  );
  const run = { ...startRun(planOf(map), 0), frame: 0, actors };
  return { map, sight: { from: run, to: run, progress: 0 } };
}

export class TestRun {
  /** The last state, once the run has ended. */
  readonly ended = signal<Run | null>(null);
  readonly #plan: Plan;
  readonly #seed: number;
  #from: Run;
  #to: Run;
  #down: readonly string[] = [];
  #inputs: number[] = [];
  #held: HeldKeys = [];
  #frameAtMs = Number.NEGATIVE_INFINITY;

  constructor(map: ArcadeMap, seed: number) {
    this.#plan = planOf(map);
    this.#seed = seed;
    this.#to = startRun(this.#plan, seed);
    this.#from = this.#to;
  }

  hold(keys: readonly string[]): void {
    for (const key of this.#down) if (!keys.includes(key)) this.#inputs.push(keyInput(key, false));
    for (const key of keys) if (!this.#down.includes(key)) this.#inputs.push(keyInput(key, true));
    this.#down = keys;
  }

  look(nowMs: number): Sight {
    this.#frameAtMs = Math.max(this.#frameAtMs, nowMs - MAX_CATCH_UP_MS);
    for (; this.#frameAtMs + FRAME_MS <= nowMs; this.#frameAtMs += FRAME_MS) this.#playFrame();
    const progress = (nowMs - this.#frameAtMs) / FRAME_MS;
    return { from: this.#from, to: this.#to, progress, channel: this.#seed };
  }

  #playFrame(): void {
    const { held, fired } = strikeKeys(this.#plan, this.#held, this.#inputs.splice(0));
    this.#held = held;
    this.#from = this.#to;
    this.#to = advanceRun(
      this.#plan,
      this.#to,
      fired.map((key) => ({ key })),
    );
    if (this.#from.ending !== null) this.ended.value = this.#from;
  }
}
