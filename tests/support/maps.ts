import { existsSync } from "node:fs";
import { join } from "node:path";
import { gameText as arcadeGameText } from "../../games/arcade/text/en/lobby.ts";

export const ORCHARD = arcadeGameText.file.example;

export const REFERENCE_MAPS = join(process.env.REFERENCE_DIR ?? "", "games", "arcade-maps");
export const hasReferenceMaps = Boolean(process.env.REFERENCE_DIR) && existsSync(REFERENCE_MAPS);
if (!hasReferenceMaps)
  process.stderr.write("Skipping Padloper's own maps: REFERENCE_DIR has no games/arcade-maps.\n");

/** Each with its number of roles. */
export const LOADABLE_MAPS = [
  ["breakout.json", 1],
  ["catcher.json", 1],
  ["frogger.json", 1],
  ["map.json", 1],
  ["history/2024-10-11-breakout-extra-key.json", 1],
  ["history/2022-11-11-frogger-set-heading.json", 1],
  ["history/2022-11-06-frogger-two-players.json", 2],
];

/** The example with values set by path, such as `{ "actors.0.name": "a" }`. Undefined removes a key. */
export function orchardWith(changes) {
  const map = JSON.parse(ORCHARD);
  for (const [path, value] of Object.entries(changes)) {
    const steps = path.split(".");
    const last = steps.pop();
    steps.reduce((holder, step) => holder[step], map)[last] = value;
  }
  return JSON.stringify(map, null, 2);
}
