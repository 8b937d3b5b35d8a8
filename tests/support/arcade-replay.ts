// Runs in Node as it is, and in a browser once it is bundled.
import { arcadeRules as rules } from "../../games/arcade/rules/index.ts";
import { checksum } from "../../shared/netcode/checksum.ts";

/** The checksum after each tick of a recording. */
export function checksumsOf({ setup, ticks, events }) {
  const world = rules.createWorld(setup);
  let state = rules.createState(world, setup);
  return Array.from({ length: ticks }, (_, tick) => {
    state = rules.step(world, state, events[tick + 1] ?? []);
    return checksum(state);
  });
}
