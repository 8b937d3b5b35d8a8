import { type Contest, type Ranking, scoreOf, timeOf, without } from "moulin/game";

/** A racer has a run of their own, like someone alone. Many maps end at a set score, so a win is timed too. */
export const arcadeRanking: Ranking = {
  hidesStandIns: true,
  contests({ options: chosen, file, computers: { length: seats } }, { outcome }) {
    const options = file === undefined ? chosen : without(chosen, "map");
    const isRace = outcome === "ranked";
    const team = isRace || seats === 1 ? undefined : seats;
    const bests: Contest[] = [
      { measure: "score", options, team, figureOf: scoreOf },
      { measure: "time", options, team, figureOf: timeOf },
    ];
    return isRace ? [...bests, { measure: "wins", options }] : bests;
  },
};
