import { type Ranking, scoreOf, without } from "moulin/game";
import { PuzzleMove } from "./puzzle.ts";

/** Mice share the grain, so a team is ranked on its total, against teams of its size. */
export const chaseRanking: Ranking = {
  retryMoves: [PuzzleMove.restart],
  contests({ options: chosen, computers }, { outcome, facts }) {
    const options = without(chosen, "partners");
    if (options.mode === "versus") return [{ measure: "wins", options }];
    if (options.mode === "puzzle")
      return [
        { measure: "score", options, figureOf: scoreOf },
        { measure: "turns", options, figureOf: () => (outcome === "won" ? Number(facts?.turns) : null) },
      ];
    return [{ measure: "score", options, team: computers.length, figureOf: () => Number(facts?.score) }];
  },
};
