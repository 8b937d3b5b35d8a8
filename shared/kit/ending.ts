// From what a game passes to `end`, to a result and its leaderboards.
import type { Contest, MatchResult, Ranking } from "../games/contract.ts";
import { scoreOf } from "../games/ranking.ts";
import { GameError } from "./define.ts";
import type { Ending, Outline } from "./definition.ts";
import { checkJson, MAX_MEMORY_BYTES } from "./json.ts";

const isList = (list: unknown, isRight: (item: number) => boolean): boolean =>
  Array.isArray(list) && list.every(isRight);

/** Returns a copy, since its lists may be parts of a state that is being changed. */
export function checkEnding(ending: Ending, seats: number): Ending {
  const { scores, winners, won, memory } = Object(ending) as Ending;
  if (scores === undefined && winners === undefined && typeof won !== "boolean")
    throw new GameError("end needs { scores }, { winners } or { won }. A draw is end({ winners: [] }).");
  if (scores !== undefined && !(isList(scores, Number.isFinite) && scores.length === seats))
    throw new GameError(
      `end needs a score for each of the ${seats} seats, and was given ${JSON.stringify(scores)}.`,
    );
  if (
    winners !== undefined &&
    !isList(winners, (seat) => Number.isInteger(seat) && seat >= 0 && seat < seats)
  )
    throw new GameError(
      `end needs winners that are seats from 0 to ${seats - 1}, and was given ${JSON.stringify(winners)}.`,
    );
  if (memory !== undefined) checkJson("memory", memory, MAX_MEMORY_BYTES);
  return JSON.parse(JSON.stringify({ scores, winners, won, memory }));
}

export function resultOf(
  { scores, winners, won, memory }: Ending,
  byComputer: readonly boolean[],
  durationMs: number,
): MatchResult {
  const hasWon = (seat: number): number => Number(winners?.includes(seat) ?? false);
  // Winners are equal among themselves, and so is a team.
  const points = (seat: number): number =>
    won !== undefined || hasWon(seat) || winners?.length === 0 ? 0 : (scores?.[seat] ?? 0);
  const beats = (seat: number, other: number): boolean =>
    (hasWon(seat) - hasWon(other) || points(seat) - points(other)) > 0;
  const standings = byComputer.map((isComputer, seat) => ({
    seat,
    rank: 1 + byComputer.filter((_, other) => beats(other, seat)).length,
    timeMs: null,
    ...(scores && { score: scores[seat] }),
    byComputer: isComputer,
  }));
  // Alone, there is nobody to draw with.
  const hasLost = won === false || (standings.length === 1 && winners?.length === 0);
  const outcome = won ? "won" : hasLost ? "lost" : "ranked";
  return {
    outcome,
    durationMs,
    standings: standings.sort((a, b) => a.rank - b.rank),
    ...(memory && { memory }),
  };
}

export function rankingOf({ ranking }: Outline): Ranking {
  return {
    hidesStandIns: true,
    contests({ options, computers }, { outcome, standings, durationMs }): Contest[] {
      const team = outcome === "ranked" ? undefined : standings.length;
      const hasScores = standings.some(({ score }) => score !== undefined);
      const isContest = outcome === "ranked" && standings.length > 1;
      const people = standings.filter(({ seat }) => !computers[seat]).length;
      const boards = ranking ?? ["wins", "score", ...(hasScores ? [] : ["time"])];
      const contests: (Contest | false)[] = [
        boards.includes("wins") &&
          isContest && { measure: people > 1 ? "wins" : "computer-wins", options: {} },
        boards.includes("score") && hasScores && { measure: "score", options, team, figureOf: scoreOf },
        boards.includes("time") &&
          !isContest &&
          outcome !== "lost" && { measure: "time", options, team, figureOf: () => durationMs },
      ];
      return contests.filter((contest) => contest !== false);
    },
  };
}
