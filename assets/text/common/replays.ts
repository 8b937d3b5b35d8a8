import type { MatchResult } from "../../../shared/games/contract.ts";
import type { GameText } from "../../../shared/games/text.ts";
import type { Replay } from "../../../shared/replays/replay.ts";
import { unnamedSeat } from "./names.ts";
import { type WinnerWords, winnerSentence } from "./winner.ts";

interface ReplayWords {
  readonly results: WinnerWords;
  computerName(seat: number): string;
  sharedSeatName(seat: number): string;
}

interface Narrator {
  /** A name from a replay, which keeps no note of whether it is a nickname. */
  recordedName(name: string): string;
  /** By seat. Someone whose name is left out, or forgotten, goes by a number. */
  seatNames(replay: Replay): string[];
  replayHeadline(game: GameText, replay: Replay, result: MatchResult): string;
}

export function narrator({ results, computerName, sharedSeatName }: ReplayWords): Narrator {
  function recordedName(name: string): string {
    const seat = unnamedSeat(name);
    return seat === null ? name : sharedSeatName(seat);
  }
  const seatNames = ({ names, setup }: Replay): string[] =>
    Array.from({ length: Math.max(names.length, setup.computers.length) }, (_, seat) =>
      recordedName(names[seat] ?? (setup.computers[seat] ? computerName : sharedSeatName)(seat)),
    );
  function replayHeadline(game: GameText, replay: Replay, result: MatchResult): string {
    const seats = seatNames(replay).map((name, seat) => ({ name, isPerson: !replay.setup.computers[seat] }));
    return game.headline(result) ?? winnerSentence(results, result, seats);
  }
  return { recordedName, seatNames, replayHeadline };
}
