import { type Ranking, timeOf, without } from "moulin/game";

/** Random mazes of one size are alike, whoever else runs. A team shares its map, so its size matters. */
export const mazeRanking: Ranking = {
  contests({ options: chosen, computers }, { outcome, durationMs }) {
    const options = without(chosen, "computers");
    if (outcome === "ranked")
      return [
        { measure: "time", options, figureOf: timeOf },
        { measure: "wins", options },
      ];
    const figureOf = (): number | null => (outcome === "won" ? durationMs : null);
    return [{ measure: "time", options, team: computers.length, figureOf }];
  },
};
