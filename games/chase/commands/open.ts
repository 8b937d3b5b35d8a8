// From the command line to a game, new or resumed.

import { randomInt } from "node:crypto";
import { BadFile, readGameFile, TurnLog } from "moulin/game/command";
import { game } from "../game.ts";
import { puzzleRules } from "../rules/puzzle.ts";
import type { ChaseState } from "../rules/state.ts";
import type { ChaseWorld } from "../rules/world.ts";
import { loadGame } from "./save-file.ts";
import { saveText } from "./text.ts";

const SEEDS = 2 ** 31;

export type Puzzle = TurnLog<ChaseWorld, ChaseState>;

/** What was asked for by name. The rest is left to a save, or to the defaults. */
interface Choices {
  readonly ghosts: string | undefined;
  readonly seed: number | undefined;
  readonly level: string | undefined;
}

export interface PlayOptions extends Partial<Choices> {
  readonly save?: string;
}

function newPuzzle({ ghosts, seed = randomInt(SEEDS), level }: Choices): Puzzle {
  const { rulesVersion, defaultOptions } = game;
  const options = { ...defaultOptions, mode: "puzzle", ...(ghosts && { ghosts }) };
  return new TurnLog(puzzleRules, {
    gameId: game.id,
    rulesVersion,
    seed,
    options,
    computers: [false],
    file: level,
  });
}

export async function openPuzzle({ ghosts, seed, level, save: path }: PlayOptions): Promise<Puzzle> {
  const asked = {
    ghosts,
    seed,
    level: level === undefined ? undefined : (await readGameFile(level, [game])).cleanText,
  };
  // The puzzle is this game's only turn-based mode, so no other save gets through.
  const saved = path === undefined ? null : ((await loadGame(path)) as Puzzle | null);
  if (path === undefined || saved === null) return newPuzzle(asked);
  const kept: Choices = { ghosts: saved.world.ghosts, seed: saved.setup.seed, level: saved.setup.file };
  const clash = (["level", "ghosts", "seed"] as const).find(
    (name) => (asked[name] ?? kept[name]) !== kept[name],
  );
  if (clash) throw new BadFile(path, [{ message: saveText.clash(clash) }]);
  return saved;
}
