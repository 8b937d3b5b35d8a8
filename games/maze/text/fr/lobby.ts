import { formatTime, type Translated } from "moulin/game/text";
import type * as en from "../en/lobby.ts";

export const gameText: Translated<typeof en.gameText> = {
  name: "Course au moulin",
  tagline: "Traverse le labyrinthe de l’île jusqu’au moulin.",
  options: {
    mode: {
      label: "Mode",
      choices: {
        race: { name: "Course", hint: "Le premier arrivé gagne, et lance le compte à rebours." },
        together: { name: "Ensemble", hint: "Un plan commun. Vous gagnez quand tout le monde est arrivé." },
      },
    },
    size: {
      label: "Labyrinthe",
      choices: {
        small: { name: "Petit", hint: "10 × 10, un sprint." },
        medium: { name: "Moyen", hint: "18 × 18, environ une minute." },
        large: { name: "Grand", hint: "30 × 30, une vraie expédition." },
      },
    },
    computers: {
      label: "Coureurs de l’ordi",
      choices: {
        none: { name: "Aucun", hint: "Seuls des humains jouent." },
        fill: { name: "Un peu", hint: "Ils portent le groupe à quatre." },
        crowd: { name: "La foule", hint: "Ils prennent toutes les places libres, jusqu’à 25." },
      },
    },
    pickups: {
      label: "Bonus",
      choices: {
        off: { name: "Sans", hint: "Rien que toi et le labyrinthe." },
        on: { name: "Avec", hint: "Des bottes, des lanternes et, en course, une herse à baisser." },
      },
    },
  },
  headline({ outcome, durationMs, hasNoWinner }) {
    if (outcome === "won") return `Tous arrivés en ${formatTime(durationMs)} !`;
    if (outcome === "lost") return "Temps écoulé";
    return hasNoWinner ? "Personne n’est arrivé à temps" : null;
  },
  standing: ({ timeMs }) => (timeMs === null ? "n’a pas fini" : formatTime(timeMs)),
};
