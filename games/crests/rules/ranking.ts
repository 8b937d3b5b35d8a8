import { type Ranking, without } from "moulin/game";

/** On a shared device nobody knows who moved. Whoever is alone online plays the computer like anyone else. */
export const crestsRanking: Ranking = {
  contests({ options, computers }) {
    if (options.opponent === "device") return [];
    return computers.includes(true)
      ? [{ measure: "computer-wins", options: without(options, "opponent") }]
      : [{ measure: "wins", options: without(options, "opponent", "strength") }];
  },
};
