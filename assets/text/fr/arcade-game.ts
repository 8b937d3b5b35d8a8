import { hasOutlasted } from "../../../games/arcade/manifest.ts";
import { shareOfBudget } from "../../../games/arcade/rules/budget.ts";
import type * as en from "../arcade-game.ts";
import { type Titles, titleIn } from "../kit/bills.ts";
import type { Translated } from "../kit/translated.ts";
import { arcadeFileText, titleOf } from "./arcade-file.ts";
import { count, number } from "./grammar.ts";

const TITLES: Titles = {
  crossing: {
    name: "Route du marché",
    goal: "Atteins les drapeaux pour 5 points, et ramasse les pièces. Objectif : 60 !",
  },
  breaker: { name: "Le Rempart", goal: "Casse 28 briques. Les bouts de la planche visent de côté." },
  catcher: { name: "La Récolte", goal: "Une pomme vaut 1, une étoile 3. Gare aux bombes. Objectif : 80 !" },
  duo: { name: "Ronde de nuit", goal: "Deux archers, un troupeau. Protégez les moutons, et marquez 120 !" },
};

export const billOf: typeof en.billOf = (map) => titleIn(TITLES, { name: titleOf(map.name), goal: map.goal });

export const overBudgetText: typeof en.overBudgetText = (limit, runs = 1) => {
  const share = shareOfBudget(runs);
  const budget =
    limit === "actors"
      ? count(share.actors, "acteur en jeu", "acteurs en jeu")
      : `${count(share.operations, "opération")} par image`;
  return `La carte a dépassé son budget de ${budget}${runs > 1 ? ` pour chacun des ${runs} joueurs` : ""}`;
};

const choices = Object.entries(TITLES).map(([id, { name, goal }]) => [id, { name, hint: goal }] as const);

export const arcadeGameText: Translated<typeof en.arcadeGameText> = {
  name: "Arcade",
  tagline: "Défie tes amis sur un jeu de poche, ou crée le tien dans l’Atelier.",
  options: { map: { label: "Jeu", choices: Object.fromEntries(choices) } },
  headline({ outcome, facts: { cause, score, runs } = {} }) {
    if (cause === "actors" || cause === "operations") return overBudgetText(cause, Number(runs));
    if (outcome === "ranked") return null;
    const points = count(score, "point");
    if (outcome === "won") return `Victoire, avec ${points} !`;
    if (cause === "lives") return `Plus de vies, avec ${points}`;
    return cause === "rule" ? `Perdu, avec ${points}` : `Temps écoulé, avec ${points}`;
  },
  standing(standing, result) {
    const { score = 0, timeMs } = standing;
    if (hasOutlasted(standing, result)) return `${count(score, "point")}, a tenu plus longtemps`;
    return `${count(score, "point")}${timeMs === null ? "" : ` en ${number(Math.round(timeMs / 10) / 100)}\u00a0s`}`;
  },
  file: arcadeFileText,
};
