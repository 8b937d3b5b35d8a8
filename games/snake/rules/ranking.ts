import { type Ranking, scoreOf, without } from "moulin/game";

/** A score in rounds depends on the rivals, so it is ranked only against the same computers. */
export const snakeRanking: Ranking = {
  contests({ options, computers }) {
    const orchard = without(options, "computers", "skill");
    if (computers.length === 1) return [{ measure: "score", options: orchard, team: 1, figureOf: scoreOf }];
    const people = computers.filter((isComputer) => !isComputer).length;
    return [
      people === 1 ? { measure: "score", options, figureOf: scoreOf } : { measure: "wins", options: orchard },
    ];
  },
};
