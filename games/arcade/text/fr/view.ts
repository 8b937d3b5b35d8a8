import type { Translated } from "moulin/game/text";
import { count } from "moulin/game/text/fr";
import type * as en from "../en/view.ts";

/** A map's letters are places on a US keyboard. A French one prints these there. */
const AZERTY = { w: "Z", a: "Q", z: "W", q: "A", m: "," };

export const arcadeText: Translated<typeof en.arcadeText> = {
  stage: "La borne d’arcade",
  score: (score, target) => (target === null ? `${score}` : `${score}/${target}`),
  lives: (lives) => count(lives, "vie restante", "vies restantes"),
  timer: "Temps restant",
  scores: "Scores",
  controls: "Commandes",
  signs: {
    up: "Haut",
    down: "Bas",
    left: "Gauche",
    right: "Droite",
    ahead: "Avancer",
    back: "Reculer",
    turnLeft: "Virer à gauche",
    turnRight: "Virer à droite",
    fire: "Tirer",
  },
  keys: { space: "Espace", Return: "Entrée", Up: "↑", Down: "↓", Left: "←", Right: "→", ...AZERTY },
  arrowsToo: "Ou les flèches",
  gamepad: "Stick ou croix pour bouger, bouton du bas pour tirer",
  spectating: "Tu regardes cette partie.",
  won: "Victoire !",
  timeUp: "Temps écoulé !",
  closing: (seconds) => `Fin dans ${seconds} s`,
  lost: "Perdu",
  marks: { won: "gagné", lost: "perdu" },
};
