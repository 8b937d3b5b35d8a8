import { count } from "moulin/game/text/fr";
import { shareOfBudget } from "../../rules/budget.ts";
import { UNTITLED } from "../../rules/maps/titles.ts";
import type * as en from "../en/maps.ts";
import { type Titles, titleIn } from "../titles.ts";

export const nameOf = (name: string): string => (name === UNTITLED ? "Sans titre" : name);

export const TITLES: Titles = {
  crossing: {
    name: "Route du marché",
    goal: "Atteins les drapeaux pour 5 points, et ramasse les pièces. Objectif : 60 !",
  },
  breaker: { name: "Le Rempart", goal: "Casse 28 briques. Les bouts de la planche visent de côté." },
  catcher: { name: "La Récolte", goal: "Une pomme vaut 1, une étoile 3. Gare aux bombes. Objectif : 80 !" },
  duo: { name: "Ronde de nuit", goal: "Deux archers, un troupeau. Protégez les moutons, et marquez 120 !" },
};

export const titleOf: typeof en.titleOf = (map) =>
  titleIn(TITLES, { name: nameOf(map.name), goal: map.goal });

export const overBudgetText: typeof en.overBudgetText = (limit, runs = 1) => {
  const share = shareOfBudget(runs);
  const budget =
    limit === "actors"
      ? count(share.actors, "acteur en jeu", "acteurs en jeu")
      : `${count(share.operations, "opération")} par image`;
  return `La carte a dépassé son budget de ${budget}${runs > 1 ? ` pour chacun des ${runs} joueurs` : ""}`;
};
