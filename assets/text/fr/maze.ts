import { formatTime } from "../../../shared/format-time.ts";
import type { Translated } from "../kit/translated.ts";
import type * as en from "../maze.ts";
import { ordinal } from "./grammar.ts";
import { inSentence } from "./names.ts";

export { ordinal };

export const mazeGameText: Translated<typeof en.mazeGameText> = {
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

export const mazeText: Translated<typeof en.mazeText> = {
  stage: "Le labyrinthe",
  minimap: "Plan de ce qui a été exploré",
  timer: "Temps",
  ping: "Signaler",
  yourKnight: "Voici ton chevalier.",
  goal: { race: "Cours au moulin !", together: "Tous au moulin !" },
  controls: {
    keyboard: "Flèches ou ZQSD pour courir, Espace pour signaler",
    touch: "Glisse pour courir, touche le repère pour signaler",
    gamepad: "Stick ou croix pour courir, A pour signaler",
  },
  pickups: {
    boots: "Bottes de sept lieues !",
    lantern: "Suis la lumière !",
    shared: {
      boots: (name) => `Bottes de ${inSentence(name)}`,
      lantern: (name) => `Lumière de ${inSentence(name)}`,
    },
    barred: (name) => `Herse de ${inSentence(name)}`,
    dropButton: "Baisser la herse",
    drop: {
      keyboard: "Espace la baisse derrière toi",
      touch: "Touche pour la baisser",
      gamepad: "A la baisse derrière toi",
    },
    tooSoon: "Trop près d’une autre herse",
  },
  arrivals: (arrived, total) => `${arrived} sur ${total} au moulin`,
  closing: (seconds) => `Fermeture dans ${seconds}`,
  spectating: "Tu regardes cette course.",
  youPlaced: (place) => (place === 1 ? "Tu gagnes !" : `Tu finis ${ordinal(place)} !`),
  youArrived: "Tu y es !",
  allArrived: "Tous arrivés !",
  placed: (name, place) => `${inSentence(name)} finit ${place === 1 ? "en tête" : ordinal(place)}`,
  arrived: (name) => `${inSentence(name)} est au moulin`,
};
