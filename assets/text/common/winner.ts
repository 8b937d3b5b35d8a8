import type { MatchResult } from "../../../shared/games/contract.ts";
import { winnersOf } from "../../../shared/games/standings.ts";

export interface WinnerWords {
  readonly tie: string;
  readonly stoppedEarly: string;
  readonly youWin: string;
  wins(name: string): string;
  standInWins(name: string): string;
}

/** Says who won a contest. `ownSeat` is that of the reader, who is then "you". */
export function winnerSentence(
  words: WinnerWords,
  result: MatchResult,
  seats: readonly { readonly name: string; readonly isPerson: boolean }[],
  ownSeat?: number,
): string {
  const [winner, equal] = winnersOf(result);
  const seat = winner && seats[winner.seat];
  const isStopped = result.stoppedBy !== undefined;
  if (winner === undefined || seat === undefined || equal !== undefined)
    return isStopped ? words.stoppedEarly : words.tie;
  if (isStopped && winner.byComputer && winner.timeMs === null) return words.stoppedEarly;
  if (winner.byComputer && seat.isPerson) return words.standInWins(seat.name);
  return winner.seat === ownSeat ? words.youWin : words.wins(seat.name);
}
