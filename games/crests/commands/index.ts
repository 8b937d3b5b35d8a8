import { type Command, InvalidArgumentError } from "commander";
import { addCommand, JSON_OPTION } from "moulin/game/command";
import type { SolveOptions } from "./solve.ts";
import { solveText as text } from "./text.ts";

function readSeconds(given: string): number {
  if (/^\d*\.?\d+$/.test(given) && Number(given) > 0) return Number(given);
  throw new InvalidArgumentError(text.notPositive);
}

export function addCommands(program: Command): void {
  addCommand(program, "solve <FILE>", text, async (path: string, options: SolveOptions) =>
    (await import("./solve.ts")).runSolve(path, options),
  )
    .option(...JSON_OPTION)
    .option("--seconds <N>", text.seconds, readSeconds);
}
