import type { Command } from "commander";
import { BUILT_IN_IDS, inFolder } from "./index.ts";

const adders = import.meta.glob<(program: Command) => void>("./*/commands/index.ts", {
  eager: true,
  import: "addCommands",
});

/** Adds the terminal commands that the built-in games bring. */
export function addGameCommands(program: Command): void {
  for (const id of BUILT_IN_IDS) inFolder(adders, id)?.(program);
}
