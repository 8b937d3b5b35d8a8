import { gameText } from "../../assets/text/games.ts";
import { replayTerminalText } from "../../assets/text/replay-terminal.ts";
import { replayHeadline, replayProblem, seatNames } from "../../assets/text/replays.ts";
import { formatTime } from "../../shared/format-time.ts";
import { MAX_REPLAY_BYTES, readReplay } from "../../shared/replays/file.ts";
import { BadReplay, type Replay } from "../../shared/replays/replay.ts";
import { type Verified, verifyReplay } from "../../shared/replays/verify.ts";
import { printable } from "../printable.ts";
import { BadFile } from "./bad-file.ts";
import { type Call, Exit } from "./command.ts";
import { readText } from "./files.ts";

const text = replayTerminalText;

/** Runs `work`, and turns its `BadReplay` into a `BadFile`. */
export function inFile<Value>(path: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof BadReplay)) throw error;
    const { line, column, path: place } = error.problem;
    throw new BadFile(path, [{ message: replayProblem(error.problem), line, column, path: place }]);
  }
}

function asJson({ gameId, setup, names }: Replay, { run, result }: Verified): string[] {
  return [
    JSON.stringify({ ok: true, gameId, rulesVersion: setup.rulesVersion, steps: run.step, names, result }),
  ];
}

function asText(replay: Replay, { run, result }: Verified): string[] {
  const { gameId, rules, setup } = replay;
  const words = gameText[gameId];
  const names = seatNames(replay);
  return [
    rules.kind === "turns"
      ? text.turns(words.name, setup.rulesVersion, run.step)
      : text.ticks(words.name, setup.rulesVersion, formatTime((1000 * run.step) / rules.ticksPerSecond)),
    // The marks that set a name apart on a page would be spelled out here.
    replayHeadline(replay, result).replace(/[\u2068\u2069]/g, ""),
    ...result.standings.map((each) =>
      text.standing(each.rank, names[each.seat] ?? "", words.standing(each, result)),
    ),
    text.confirmed,
  ];
}

export async function runReplay({ args: [path = ""], flags }: Call): Promise<Exit> {
  const source = await readText(path, MAX_REPLAY_BYTES);
  const replay = inFile(path, () => readReplay(source));
  const verified = inFile(path, () => verifyReplay(replay));
  console.log((flags.has("json") ? asJson : asText)(replay, verified).map(printable).join("\n"));
  return Exit.success;
}
