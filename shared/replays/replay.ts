import type { FileProblem } from "../files/format.ts";
import type { GameId, MatchResult, Rules } from "../games/contract.ts";
import { stoppedResult } from "../games/standings.ts";
import { IllegalStep } from "../netcode/log-cursor.ts";
import type { MatchLog } from "../netcode/match-log.ts";

/** A finished match, and the rules under which it was played. */
export interface Replay extends MatchLog {
  readonly gameId: GameId;
  readonly rules: Rules;
  /** As it was recorded. */
  readonly result: MatchResult;
  /** By seat, and untrusted. Null for a computer, and where the name is not known. */
  readonly names: readonly (string | null)[];
}

export type ReplayProblemCode =
  | "too-large"
  | "not-unicode"
  | "empty"
  | "not-json"
  | "not-replay"
  | "newer-format"
  | "bad-value"
  | "unknown-game"
  | "newer-rules"
  | "other-rules"
  | "bad-option"
  | "bad-setup"
  | "too-many-seats"
  | "bad-inner-file"
  | "too-long"
  | "ragged"
  | "out-of-order"
  | "illegal-input"
  | "illegal-move"
  | "unfinished"
  | "other-result";

/** A replay that cannot be played, or that does not play as it says. */
export class BadReplay extends Error {
  readonly problem: FileProblem<ReplayProblemCode>;

  constructor(
    code: ReplayProblemCode,
    values: readonly (string | number)[] = [],
    place: Pick<FileProblem, "line" | "column" | "path"> = {},
  ) {
    super(code);
    this.problem = { code, values: values.map(String), ...place };
  }
}

/** Turns an `IllegalStep` of this replay into its `BadReplay`, and leaves any other error as it is. */
export function blame({ rules }: Replay, error: unknown): unknown {
  if (!(error instanceof IllegalStep)) return error;
  const code = rules.kind === "realtime" ? "illegal-input" : "illegal-move";
  return new BadReplay(code, [error.step, error.reason], { path: `entries[${error.index}]` });
}

const isNested = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;
const quoted = (value: unknown): string => (JSON.stringify(value) ?? "nothing").slice(0, 60);

/** Only what was recorded is compared, so a result may gain a field without new rules. */
function compare(recorded: unknown, reached: unknown, path: string): void {
  if (!isNested(recorded) || !isNested(reached) || recorded.length !== reached.length) {
    if (recorded !== reached)
      throw new BadReplay("other-result", [quoted(recorded), quoted(reached)], { path });
    return;
  }
  for (const [key, value] of Object.entries(recorded))
    compare(value, reached[key], Array.isArray(recorded) ? `${path}[${key}]` : `${path}.${key}`);
}

function resultAt(
  { rules, result: { stoppedBy } }: Replay,
  world: unknown,
  state: unknown,
): MatchResult | null {
  if (rules.kind === "turns" || stoppedBy === undefined) return rules.result(world, state);
  const soFar = rules.resultSoFar(world, state);
  return soFar && stoppedResult(soFar, stoppedBy);
}

/** Returns the result of the log's last state. Throws a `BadReplay` unless that is the recorded one. */
export function confirmResult(replay: Replay, world: unknown, state: unknown): MatchResult {
  const reached = resultAt(replay, world, state);
  if (reached === null) throw new BadReplay("unfinished");
  // Whatever someone who was forgotten had typed has gone from the log, and so from these.
  const { checksum: _checksum, memory: _memory, ...recorded } = replay.result;
  compare(recorded, reached, "result");
  return reached;
}
