import { count } from "moulin/game/text/pt-BR";
import { shareOfBudget } from "../../rules/budget.ts";
import { UNTITLED } from "../../rules/maps/titles.ts";
import type * as en from "../en/maps.ts";
import { type Titles, titleIn } from "../titles.ts";

export const nameOf = (name: string): string => (name === UNTITLED ? "Sem título" : name);

export const TITLES: Titles = {
  crossing: {
    name: "Rua da Feira",
    goal: "Chegue às bandeiras por 5 pontos e pegue moedas no caminho. Faça 60!",
  },
  breaker: { name: "A Muralha", goal: "Quebre 28 tijolos. As pontas da tábua mandam para os lados." },
  catcher: { name: "A Colheita", goal: "Maçã vale 1, estrela vale 3. Fuja das bombas. Faça 80!" },
  duo: { name: "Ronda Noturna", goal: "Dois arqueiros, um rebanho. Protejam as ovelhas e façam 120!" },
};

export const titleOf: typeof en.titleOf = (map) =>
  titleIn(TITLES, { name: nameOf(map.name), goal: map.goal });

export const overBudgetText: typeof en.overBudgetText = (limit, runs = 1) => {
  const share = shareOfBudget(runs);
  const budget =
    limit === "actors"
      ? count(share.actors, "ator em jogo", "atores em jogo")
      : `${count(share.operations, "operação", "operações")} por quadro`;
  return `O mapa passou do limite de ${budget}${runs > 1 ? ` para cada um dos ${runs} jogadores` : ""}`;
};
