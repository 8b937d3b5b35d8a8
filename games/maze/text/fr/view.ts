import { inSentence, type Translated } from "moulin/game/text";
import { ordinal } from "moulin/game/text/fr";
import type * as en from "../en/view.ts";

export const mazeText: Translated<typeof en.mazeText> = {
  stage: "Le labyrinthe",
  daily: {
    counts: "Défi du jour",
    practice: "Entraînement",
    ghost: (name) => `Fantôme de ${inSentence(name)}`,
  },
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
