import type { Translated } from "moulin/game/text";
import { count, number } from "moulin/game/text/fr";
import { hasOutlasted } from "../../manifest.ts";
import type * as en from "../en/lobby.ts";
import { exampleMap } from "../example.ts";
import { nameOf, overBudgetText, TITLES } from "./maps.ts";

const choices = Object.entries(TITLES).map(([id, { name, goal }]) => [id, { name, hint: goal }] as const);

export const gameText: Translated<typeof en.gameText> = {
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
  file: {
    noun: "carte",
    help: "Colle ou ouvre le fichier JSON d’une carte. Pour créer ton propre jeu, passe par l’Atelier.",
    example: exampleMap("La Cueillette"),
    describe: ({ name, roles }) =>
      `${nameOf(String(name))}, ${Number(roles) > 1 ? `en équipe, jusqu’à ${roles}` : "en solo ou en course"}`,
  },
};
