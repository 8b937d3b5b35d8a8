import type { Translated } from "moulin/game/text";
import { count } from "moulin/game/text/pt-BR";
import type * as en from "../en/lobby.ts";
import { EXAMPLE_LEVEL } from "../example.ts";

export const gameText: Translated<typeof en.gameText> = {
  name: "Celeiro Sombrio",
  tagline: "Coma todos os grãos e fuja dos fantasmas de saco de farinha.",
  options: {
    mode: {
      label: "Modo",
      choices: {
        arcade: { name: "Cooperativo", hint: "Até quatro ratos limpam o celeiro juntos." },
        versus: { name: "Versus", hint: "Cada um tem sua vez de rato, e os outros guiam os fantasmas." },
        puzzle: { name: "Enigma", hint: "Solo. Os fantasmas andam quando você anda, e dá para desfazer." },
      },
    },
    ghosts: {
      label: "Fantasmas",
      choices: {
        cunning: { name: "Astutos", hint: "Quatro jeitos: um caça, um embosca, um cerca, um é tímido." },
        random: { name: "Errantes", hint: "Vagam por onde bem entendem." },
        aggressive: { name: "Ferozes", hint: "Vêm pelo caminho mais curto, sem dar trégua." },
        fleeing: { name: "Fujões", hint: "Ficam longe, mas encostar em um ainda custa uma vida." },
      },
    },
    partners: {
      label: "Ratos robôs",
      choices: {
        none: { name: "Nenhum", hint: "Só pessoas jogam." },
        one: { name: "Um", hint: "Um parceiro entra, se houver vaga." },
        fill: { name: "Completar", hint: "Completam a equipe até quatro." },
      },
    },
  },
  headline({ outcome, facts = {} }) {
    if (outcome === "ranked") return null;
    if (outcome === "won")
      return `Não sobrou um grão${facts.turns === undefined ? "" : `, em ${count(facts.turns, "turno")}`}!`;
    if (facts.levels === 1) return `Os fantasmas vencem, faltando ${count(facts.foodLeft, "grão")}`;
    return `Os fantasmas vencem no nível ${facts.level} de ${facts.levels}`;
  },
  standing: ({ score = 0 }) => count(score, "ponto"),
  file: {
    noun: "nível",
    isGrid: true,
    help: "Desenhe em texto, uma linha por fileira: # parede, o grão, + lampião, P seu início, F fantasma. Um arquivo .lay também serve.",
    example: EXAMPLE_LEVEL,
    describe: ({ columns, rows, food, powerUps, ghosts }) =>
      `${columns} × ${rows}, com ${count(food, "grão")}, ${count(powerUps, "lampião", "lampiões")} e ${count(ghosts, "fantasma")}`,
  },
  progress: ({ level, levels, score, turns }) =>
    `${levels === 1 ? "" : `Nível ${level} de ${levels}, `}${count(score, "ponto")} após ${count(turns, "turno")}`,
};
