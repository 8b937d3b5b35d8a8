import {
  BadFile,
  checkReplay,
  inFile,
  isReplayJson,
  type Problem,
  readJson,
  readText,
  replayFileFromJson,
  verifyReplay,
} from "moulin/game/command";
import { z } from "zod";
import { game } from "../game.ts";
import { CELL_COUNT } from "../rules/board.ts";
import { KINDS, type Layout } from "../rules/layout.ts";
import { endingOf, type Position, refuseCell } from "../rules/position.ts";
import { type CrestsState, positionOf } from "../rules/state.ts";
import type { CrestsWorld } from "../rules/world.ts";
import { REFUSAL_SENTENCES } from "../text/en/view.ts";
import { solveText } from "./text.ts";

const text = solveText.problems;
const MAX_BYTES = 64 * 1024;

const below = (bound: number, message: string) =>
  z.number(message).refine((value) => Number.isInteger(value) && value >= 0 && value < bound, message);

const tileSchema = z.object(
  { colour: below(KINDS, text.notKind("colour")), symbol: below(KINDS, text.notKind("symbol")) },
  text.notTile,
);

// Lengths come first, so that a long list of nonsense is one problem and not thousands.
const positionSchema = z.object(
  {
    layout: z
      .array(z.unknown(), text.notLayout)
      .length(CELL_COUNT, text.notLayout)
      .pipe(z.array(tileSchema.nullable())),
    moves: z
      .array(z.unknown(), text.notMoves)
      .transform((moves) => moves.slice(0, CELL_COUNT))
      .pipe(z.array(below(CELL_COUNT, text.notCell))),
  },
  text.notObject,
);

function parseJson(file: string, source: string): unknown {
  if (source.trim() === "") throw new BadFile(file, [{ message: text.empty }]);
  const reading = readJson(source);
  if (reading.ok) return reading.json;
  const { cause, line, column } = reading;
  throw new BadFile(file, [{ message: text.notJson(cause), line, column }]);
}

/** Where an exported game ended. */
function lastPosition(file: string, json: unknown): Position {
  const replay = inFile(file, () => replayFileFromJson(json));
  const { gameId } = replay.setup;
  if (gameId !== game.id) throw new BadFile(file, [{ message: solveText.notCrests(gameId) }]);
  const { run } = inFile(file, () => verifyReplay(checkReplay(game, replay)));
  return positionOf(run.world as CrestsWorld, run.state as CrestsState);
}

/** With 37 entries and none repeated, every tile is there. */
function repeatedTiles(layout: Layout): Problem[] {
  return layout.flatMap((tile, cell) => {
    const first = layout.findIndex(
      (other) => other?.colour === tile?.colour && other?.symbol === tile?.symbol,
    );
    const message = tile === null ? text.repeatedBlack(first) : text.repeatedTile(first);
    return first === cell ? [] : [{ message, path: `layout[${cell}]` }];
  });
}

function firstIllegalMove({ layout, moves }: Position): Problem[] {
  for (const [ply, cell] of moves.entries()) {
    const before = { layout, moves: moves.slice(0, ply) };
    const refusal = endingOf(before) === null ? refuseCell(before, cell) : "match-over";
    if (refusal !== null)
      return [{ message: text.illegal(ply + 1, cell, REFUSAL_SENTENCES[refusal]), path: `moves[${ply}]` }];
  }
  return [];
}

/** Reads `{layout, moves}` or a replay, or throws a `BadFile`. */
export async function readPosition(file: string): Promise<Position> {
  const source = await readText(file, MAX_BYTES);
  const json = parseJson(file, source);
  if (isReplayJson(json)) return lastPosition(file, json);
  const { data: position, error } = positionSchema.safeParse(json);
  if (error) {
    const problems = error.issues.map(({ message, path }) => ({
      message,
      path: z.core.toDotPath(path) || undefined,
    }));
    throw new BadFile(file, problems);
  }
  const repeats = repeatedTiles(position.layout);
  const problems = repeats.length > 0 ? repeats : firstIllegalMove(position);
  if (problems.length > 0) throw new BadFile(file, problems);
  return position;
}
