// From the command line to a game, new or resumed.
import { randomInt } from "node:crypto";
import { terminalText } from "../../../assets/text/terminal.ts";
import { BadFile } from "../../../server/cli/bad-file.ts";
import { type Call, UsageError } from "../../../server/cli/command.ts";
import { readGameFile } from "../../../server/cli/files.ts";
import { readWhole } from "../../../server/cli/usage.ts";
import { games } from "../../../shared/games/registry.ts";
import { TurnLog } from "../../../shared/netcode/turn-log.ts";
import { GHOST_CHOICES } from "../manifest.ts";
import { puzzleRules } from "../rules/puzzle.ts";
import type { ChaseState } from "../rules/state.ts";
import type { ChaseWorld } from "../rules/world.ts";
import { loadGame } from "./save-file.ts";

const GAME_ID = "chase";
const SEEDS = 2 ** 31;

export type Puzzle = TurnLog<ChaseWorld, ChaseState>;

/** What was asked for by name. The rest is left to a save, or to the defaults. */
interface Choices {
  readonly ghosts: string | undefined;
  readonly seed: number | undefined;
  readonly level: string | undefined;
}

async function readChoices({ args: [game = ""], flags }: Call): Promise<Choices> {
  const { usage } = terminalText;
  const [ghosts, givenSeed, path] = [flags.get("ghosts"), flags.get("seed"), flags.get("level")];
  if (game !== GAME_ID) throw new UsageError(usage.notOneOf("GAME", [GAME_ID], game));
  if (ghosts !== undefined && !GHOST_CHOICES.some((choice) => choice === ghosts))
    throw new UsageError(usage.notOneOf("--ghosts", GHOST_CHOICES, ghosts));
  const seed = givenSeed === undefined ? undefined : readWhole("--seed", givenSeed, SEEDS - 1);
  const level = path === undefined ? undefined : (await readGameFile(path, [GAME_ID])).cleanText;
  return { ghosts, seed, level };
}

function newPuzzle({ ghosts, seed = randomInt(SEEDS), level }: Choices): Puzzle {
  const { rulesVersion, defaultOptions } = games[GAME_ID];
  const options = { ...defaultOptions, mode: "puzzle", ...(ghosts && { ghosts }) };
  return new TurnLog(puzzleRules, {
    gameId: GAME_ID,
    rulesVersion,
    seed,
    options,
    computers: [false],
    file: level,
  });
}

export async function openPuzzle(call: Call): Promise<Puzzle> {
  const asked = await readChoices(call);
  const path = call.flags.get("save");
  // The puzzle is this game's only turn-based mode, so no other save gets through.
  const saved = path === undefined ? null : ((await loadGame(path, GAME_ID)) as Puzzle | null);
  if (path === undefined || saved === null) return newPuzzle(asked);
  const kept: Choices = { ghosts: saved.world.ghosts, seed: saved.setup.seed, level: saved.setup.file };
  const clash = (["level", "ghosts", "seed"] as const).find(
    (name) => (asked[name] ?? kept[name]) !== kept[name],
  );
  if (clash) throw new BadFile(path, [{ message: terminalText.save.clash(clash) }]);
  return saved;
}
