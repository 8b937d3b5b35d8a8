import type { Translated } from "moulin/game/text";
import { count, number } from "moulin/game/text/pt-BR";
import { hasOutlasted } from "../../manifest.ts";
import type * as en from "../en/lobby.ts";
import { exampleMap } from "../example.ts";
import { nameOf, overBudgetText, TITLES } from "./maps.ts";

const choices = Object.entries(TITLES).map(([id, { name, goal }]) => [id, { name, hint: goal }] as const);

export const gameText: Translated<typeof en.gameText> = {
  name: "Arcade",
  tagline: "Desafie seus amigos em um jogo de bolso, ou crie o seu na Oficina.",
  options: { map: { label: "Jogo", choices: Object.fromEntries(choices) } },
  headline({ outcome, facts: { cause, score, runs } = {} }) {
    if (cause === "actors" || cause === "operations") return overBudgetText(cause, Number(runs));
    if (outcome === "ranked") return null;
    const points = count(score, "ponto");
    if (outcome === "won") return `Vitória, com ${points}!`;
    if (cause === "lives") return `Sem vidas, com ${points}`;
    return cause === "rule" ? `Fim de jogo, com ${points}` : `Tempo esgotado, com ${points}`;
  },
  standing(standing, result) {
    const { score = 0, timeMs } = standing;
    if (hasOutlasted(standing, result)) return `${count(score, "ponto")}, durou mais`;
    return `${count(score, "ponto")}${timeMs === null ? "" : ` em ${number(Math.round(timeMs / 10) / 100)} s`}`;
  },
  file: {
    noun: "mapa",
    help: "Cole ou envie o arquivo JSON de um mapa. Para criar seu próprio jogo, use a Oficina.",
    example: exampleMap("Cata-maçã"),
    describe: ({ name, roles }) =>
      `${nameOf(String(name))}, ${Number(roles) > 1 ? `para uma equipe de até ${roles}` : "para jogar solo ou em corrida"}`,
  },
};
