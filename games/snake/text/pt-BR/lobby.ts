import type { Translated } from "moulin/game/text";
import { count } from "moulin/game/text/pt-BR";
import type * as en from "../en/lobby.ts";

export const gameText: Translated<typeof en.gameText> = {
  name: "Serpente do Pomar",
  tagline: "Coma maçãs e cresça. O clássico solo, ou três rodadas rápidas para até oito.",
  options: {
    speed: {
      label: "Velocidade",
      choices: {
        slow: { name: "Lenta", hint: "Dá tempo de pensar." },
        normal: { name: "Normal", hint: "Um bom ritmo." },
        fast: { name: "Rápida", hint: "Dez casas por segundo." },
      },
    },
    edges: {
      label: "Bordas",
      choices: {
        wrap: { name: "Abertas", hint: "Saia por um lado e volte pelo outro." },
        walls: { name: "Muros", hint: "A borda é tão mortal quanto uma serpente." },
      },
    },
    computers: {
      label: "Serpentes robôs",
      choices: {
        none: { name: "Nenhuma", hint: "Só pessoas jogam. Solo, é o clássico." },
        one: { name: "Uma", hint: "Uma entra, se houver vaga. Solo, é um duelo." },
        fill: { name: "Algumas", hint: "Completam o grupo até quatro." },
        crowd: { name: "Multidão", hint: "Ocupam todas as vagas livres, até oito." },
      },
    },
    skill: {
      label: "Habilidade delas",
      choices: {
        gentle: { name: "Mansas", hint: "Vivem distraídas, e se enrolam sozinhas." },
        cunning: { name: "Astutas", hint: "Pensam à frente, e chegam antes às maçãs." },
      },
    },
  },
  headline({ outcome, facts }) {
    if (outcome === "ranked") return null;
    if (outcome === "won") return "A serpente ocupa o pomar inteiro!";
    return `${facts?.ending === "starved" ? "Morreu de fome" : "Bateu"} após ${count(facts?.apples, "maçã")}`;
  },
  standing: ({ score = 0 }) => count(score, "ponto"),
};
