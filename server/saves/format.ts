// A saved turn-based match: its setup and its moves, as JSON. The database and `moulin play` both keep these.
import { z } from "zod";
import { type Game, type MatchSetup, rulesOf } from "../../shared/games/contract.ts";
import { MAX_MOVES, TurnLog } from "../../shared/netcode/turn-log.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import { checkOptions } from "../matches/options.ts";
import { inSlices } from "../slices.ts";

const SAVE_VERSION = 1;

const count = z.int().min(0);
const saveSchema = z.object({
  version: z.literal(SAVE_VERSION),
  setup: z.object({
    gameId: z.string(),
    rulesVersion: count,
    seed: z.int(),
    options: z.record(z.string(), z.string()),
    computers: z.array(z.boolean()).length(1),
    file: z.string().optional(),
  }),
  moves: z.array(z.tuple([z.literal(0), count])).max(MAX_MOVES),
});

const unreadable = (cause: string): RelayError => new RelayError("bad-save", cause);

export function writeSave({ setup, moves }: TurnLog): string {
  return JSON.stringify({ version: SAVE_VERSION, setup, moves });
}

function parseSave(text: string): z.infer<typeof saveSchema> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw unreadable("This is not a saved game: it is not JSON.");
  }
  const { version } = z.object({ version: z.number() }).safeParse(json).data ?? {};
  if (version !== undefined && version > SAVE_VERSION) throw unreadable("This was saved by a newer Moulin.");
  const parsed = saveSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  throw unreadable(
    `This is not a saved game: its ${parsed.error.issues[0]?.path.join(".") || "shape"} is wrong.`,
  );
}

function openLog(game: Game, setup: MatchSetup): TurnLog {
  const rules = rulesOf(game, setup);
  if (rules === null) throw unreadable("This was saved under other rules than these.");
  checkOptions(game, setup.options, "bad-save");
  if (rules.kind !== "turns") throw unreadable("The saved game is not turn-based.");
  try {
    return new TurnLog(rules, setup);
  } catch {
    throw unreadable("The file inside the saved game is damaged.");
  }
}

/** Plays a save's moves again, so that they can all still be undone. Refuses with `bad-save`. */
export async function readSave(text: string, game: Game): Promise<TurnLog> {
  const { setup, moves } = parseSave(text);
  if (setup.gameId !== game.id) throw unreadable("This was saved by another game.");
  const log = openLog(game, setup);
  await inSlices(moves.entries(), ([index, [seat, move]]) => {
    if (log.refuse(seat, move) !== null)
      throw unreadable(`Move ${index + 1} of the saved game is not legal.`);
    log.take(seat, move);
  });
  return log;
}
