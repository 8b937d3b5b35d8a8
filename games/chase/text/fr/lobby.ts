import type { Translated } from "moulin/game/text";
import { count } from "moulin/game/text/fr";
import type * as en from "../en/lobby.ts";
import { EXAMPLE_LEVEL } from "../example.ts";

export const gameText: Translated<typeof en.gameText> = {
  name: "Grenier hanté",
  tagline: "Mange tout le grain, et évite les spectres en sac de farine.",
  options: {
    mode: {
      label: "Mode",
      choices: {
        arcade: { name: "Coop", hint: "Jusqu’à quatre souris vident le grenier ensemble." },
        versus: { name: "Versus", hint: "Chacun son tour joue la souris, les autres mènent les spectres." },
        puzzle: { name: "Casse-tête", hint: "En solo. Les spectres bougent avec toi, et tu peux annuler." },
      },
    },
    ghosts: {
      label: "Spectres",
      choices: {
        cunning: {
          name: "Rusés",
          hint: "Quatre caractères : l’un traque, l’un guette, l’un contourne, l’un hésite.",
        },
        random: { name: "Errants", hint: "Ils vont où bon leur semble." },
        aggressive: { name: "Féroces", hint: "Ils foncent sur toi par le plus court chemin, sans répit." },
        fleeing: { name: "Fuyards", hint: "Ils t’évitent, mais en toucher un coûte quand même une vie." },
      },
    },
    partners: {
      label: "Souris de l’ordi",
      choices: {
        none: { name: "Aucune", hint: "Seuls des humains jouent." },
        one: { name: "Une", hint: "Une alliée te rejoint, s’il reste une place." },
        fill: { name: "Compléter", hint: "Elles portent l’équipe à quatre." },
      },
    },
  },
  headline({ outcome, facts = {} }) {
    if (outcome === "ranked") return null;
    if (outcome === "won")
      return `Tout est mangé${facts.turns === undefined ? "" : `, en ${count(facts.turns, "tour")}`} !`;
    if (facts.levels === 1) return `Les spectres gagnent, à ${count(facts.foodLeft, "grain")} près`;
    return `Les spectres gagnent au niveau ${facts.level} sur ${facts.levels}`;
  },
  standing: ({ score = 0 }) => count(score, "point"),
  file: {
    noun: "niveau",
    isGrid: true,
    help: "Dessine-le en texte, une ligne par rangée : # mur, o grain, + lanterne, P ton départ, F spectre. Un fichier .lay marche aussi.",
    example: EXAMPLE_LEVEL,
    describe: ({ columns, rows, food, powerUps, ghosts }) =>
      `${columns} × ${rows}, avec ${count(food, "grain")}, ${count(powerUps, "lanterne")} et ${count(ghosts, "spectre")}`,
  },
  progress: ({ level, levels, score, turns }) =>
    `${levels === 1 ? "" : `Niveau ${level} sur ${levels}, `}${count(score, "point")} après ${count(turns, "tour")}`,
};
