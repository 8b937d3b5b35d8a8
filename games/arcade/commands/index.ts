import { type Command, InvalidArgumentError } from "commander";
import { addCommand, JSON_OPTION, wholeNumberUpTo } from "moulin/game/command";
import { readInputKey } from "../rules/format/values.ts";
import type { PressRange, SimulateOptions } from "./simulate.ts";
import { simulateText as text } from "./text.ts";

/** Over eight hours of play. */
const MAX_FRAME = 1_000_000;
const MAX_SEED = 0xffff_ffff;

function addPress(given: string, earlier: readonly PressRange[] = []): PressRange[] {
  const [, name = "", from, to = from] = /^(.+)@(\d+)(?:-(\d+))?$/.exec(given) ?? [];
  if (from === undefined || Number(to) < Number(from)) throw new InvalidArgumentError(text.badPress);
  const key = readInputKey(name);
  if (key === undefined) throw new InvalidArgumentError(text.badKey(name));
  return [...earlier, { key, from: Number(from), to: Number(to) }];
}

export function addCommands(program: Command): void {
  addCommand(program, "simulate <FILE>", text, async (path: string, options: SimulateOptions) =>
    (await import("./simulate.ts")).runSimulate(path, options),
  )
    .requiredOption("--frames <N>", text.flags.frames, wholeNumberUpTo(MAX_FRAME))
    .option("--seed <S>", text.flags.seed, wholeNumberUpTo(MAX_SEED))
    .option("--press <KEY@FRAME[-FRAME]>", text.flags.press, addPress)
    .option(...JSON_OPTION);
}
