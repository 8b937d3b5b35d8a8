import { narrator } from "../../assets/text/common/replays.ts";
import { activityText } from "../../assets/text/en/activity.ts";
import { computerName } from "../../assets/text/en/games.ts";
import { sharedSeatName } from "../../assets/text/en/names.ts";
import { replayProblem } from "../../assets/text/en/replays.ts";
import { replayTerminalText } from "../../assets/text/terminal/replay.ts";
import { formatTime } from "../../shared/format-time.ts";
import type { Games } from "../../shared/games/registry.ts";
import type { GameText } from "../../shared/games/text.ts";
import { checkReplay, gameOfReplay, MAX_REPLAY_BYTES, readReplayFile } from "../../shared/replays/file.ts";
import { BadReplay, type Replay } from "../../shared/replays/replay.ts";
import { type Verified, verifyReplay } from "../../shared/replays/verify.ts";
import { printable } from "../printable.ts";
import { BadFile } from "./bad-file.ts";
import { Exit, type Switches } from "./command.ts";
import { readText } from "./files.ts";

const text = replayTerminalText;
const { seatNames, replayHeadline } = narrator({
  results: activityText.results,
  computerName,
  sharedSeatName,
});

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

function asText(replay: Replay, { run, result }: Verified, words: GameText): string[] {
  const { rules, setup } = replay;
  const names = seatNames(replay);
  return [
    rules.kind !== "realtime"
      ? text.turns(words.name, setup.rulesVersion, run.step)
      : text.ticks(words.name, setup.rulesVersion, formatTime((1000 * run.step) / rules.ticksPerSecond)),
    // The marks that set a name apart on a page would be spelled out here.
    replayHeadline(words, replay, result).replace(/[\u2068\u2069]/g, ""),
    ...result.standings.map((each) =>
      text.standing(each.rank, names[each.seat] ?? "", words.standing(each, result)),
    ),
    text.confirmed,
  ];
}

export async function runReplay(path: string, options: Switches, games: Games): Promise<Exit> {
  const source = await readText(path, MAX_REPLAY_BYTES);
  const file = inFile(path, () => readReplayFile(source));
  const game = inFile(path, () => gameOfReplay(games, file.setup.gameId));
  const replay = inFile(path, () => checkReplay(game, file));
  const verified = inFile(path, () => verifyReplay(replay));
  console.log(
    (options.json ? asJson : asText)(replay, verified, game.translations.en).map(printable).join("\n"),
  );
  return Exit.success;
}
