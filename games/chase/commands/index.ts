import { Argument, type Command, Option } from "commander";
import { addCommand, wholeNumberUpTo } from "moulin/game/command";
import { GHOST_CHOICES, manifest } from "../manifest.ts";
import type { PlayOptions } from "./open.ts";
import { playText as text } from "./text.ts";

export function addCommands(program: Command): void {
  addCommand(program, "play", text, async (_game: string, options: PlayOptions) =>
    (await import("./play.ts")).runPlay(options),
  )
    .addArgument(new Argument("<GAME>").choices([manifest.id]))
    .option("--level <FILE>", text.flags.level)
    .addOption(new Option("--ghosts <KIND>", text.flags.ghosts).choices(GHOST_CHOICES))
    .option("--seed <N>", text.flags.seed, wholeNumberUpTo(2 ** 31 - 1))
    .option("--save <FILE>", text.flags.save);
}
