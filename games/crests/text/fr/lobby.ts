import type { OptionText, Translated } from "moulin/game/text";
import { TURN_LIMITS_MS } from "../../manifest.ts";
import type { Ending } from "../../rules/state.ts";
import type * as en from "../en/lobby.ts";

export const ENDING_WORDS: typeof en.ENDING_WORDS = {
  connection: "gagne (chaîne)",
  loop: "gagne (anneau)",
  blocked: "gagne (blocage)",
  resigned: "gagne (abandon)",
  timeout: "gagne (temps)",
  draw: "match nul",
};

function clockChoice(limitMs: number): OptionText["choices"][string] {
  const seconds = limitMs / 1000;
  return { name: `${seconds} s`, hint: `Joue chaque coup en ${seconds} secondes, ou tu perds la partie.` };
}

export const gameText: Translated<typeof en.gameText> = {
  name: "Blasons",
  tagline: "Suis le dernier blason. Relie deux côtés, encercle, ou bloque l’autre.",
  options: {
    opponent: {
      label: "Adversaire",
      choices: {
        online: { name: "En ligne", hint: "Vous jouez à deux. S’il n’y a que toi, l’ordi te rejoint." },
        device: { name: "Même écran", hint: "Deux personnes jouent tour à tour sur cet écran." },
        computer: { name: "Ordi", hint: "Tu affrontes l’ordi, et tu peux annuler." },
      },
    },
    strength: {
      label: "Ordi",
      choices: {
        easy: { name: "Facile", hint: "Il te suit partout, sans jamais prévoir." },
        medium: { name: "Moyen", hint: "Il voit quelques coups d’avance. Avec du soin, tu peux le battre." },
        hard: { name: "Difficile", hint: "Il réfléchit une seconde, et joue la fin à la perfection." },
      },
    },
    clock: {
      label: "Pendule",
      choices: {
        off: { name: "Sans", hint: "Prends tout ton temps." },
        fast: clockChoice(TURN_LIMITS_MS.fast),
        steady: clockChoice(TURN_LIMITS_MS.steady),
        slow: clockChoice(TURN_LIMITS_MS.slow),
      },
    },
  },
  headline: ({ facts }) => (facts?.ending === "draw" ? "Le plateau est plein : match nul" : null),
  standing: ({ rank }, { facts }) => (rank === 1 ? ENDING_WORDS[facts?.ending as Ending["kind"]] : "perd"),
};
