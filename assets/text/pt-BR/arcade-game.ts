import { hasOutlasted } from "../../../games/arcade/manifest.ts";
import { shareOfBudget } from "../../../games/arcade/rules/budget.ts";
import type * as en from "../arcade-game.ts";
import { type Titles, titleIn } from "../kit/bills.ts";
import type { Translated } from "../kit/translated.ts";
import { arcadeFileText, titleOf } from "./arcade-file.ts";
import { count, number } from "./grammar.ts";

const TITLES: Titles = {
  crossing: {
    name: "Rua da Feira",
    goal: "Chegue às bandeiras por 5 pontos e pegue moedas no caminho. Faça 60!",
  },
  breaker: { name: "A Muralha", goal: "Quebre 28 tijolos. As pontas da tábua mandam para os lados." },
  catcher: { name: "A Colheita", goal: "Maçã vale 1, estrela vale 3. Fuja das bombas. Faça 80!" },
  duo: { name: "Ronda Noturna", goal: "Dois arqueiros, um rebanho. Protejam as ovelhas e façam 120!" },
};

export const billOf: typeof en.billOf = (map) => titleIn(TITLES, { name: titleOf(map.name), goal: map.goal });

export const overBudgetText: typeof en.overBudgetText = (limit, runs = 1) => {
  const share = shareOfBudget(runs);
  const budget =
    limit === "actors"
      ? count(share.actors, "ator em jogo", "atores em jogo")
      : `${count(share.operations, "operação", "operações")} por quadro`;
  return `O mapa passou do limite de ${budget}${runs > 1 ? ` para cada um dos ${runs} jogadores` : ""}`;
};

const choices = Object.entries(TITLES).map(([id, { name, goal }]) => [id, { name, hint: goal }] as const);

export const arcadeGameText: Translated<typeof en.arcadeGameText> = {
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
  file: arcadeFileText,
};
