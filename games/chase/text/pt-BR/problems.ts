import { count } from "moulin/game/text/pt-BR";
import type * as en from "../en/problems.ts";

export const levelProblems: typeof en.levelProblems = {
  empty: () => "O nível está vazio. Desenhe um labirinto, com uma linha por fileira.",
  "too-wide": (columns, limit) => `O nível tem ${columns} colunas, e o limite é ${limit}.`,
  "too-tall": (rows, limit) => `O nível tem ${rows} fileiras, e o limite é ${limit}.`,
  tab: () => "Uma tabulação não tem largura fixa. Use espaços.",
  "unknown-character": (character, format) =>
    `Caractere ${character} desconhecido. Use ${format === "ESIR" ? "# o + P F" : "% . o P G"} ou um espaço.`,
  "play-only-character": (character) =>
    `O caractere ${character} só aparece durante o jogo. Use P para o início do jogador e F para o de um fantasma.`,
  "mixed-formats": (character, its, ours) =>
    `O caractere ${character} é do formato ${its}, mas este nível está no formato ${ours}. Use só um.`,
  "capture-layout": () =>
    "Este é um mapa de captura de Berkeley, para duas equipes, que não se joga aqui. Para virar um nível, troque um dos algarismos por P.",
  "no-start": () => "O nível não tem início. Ponha um P onde o jogador começa.",
  "extra-start": (line, column) =>
    `Mais de um início: já há um P na linha ${line}, coluna ${column}. Deixe só um.`,
  "too-many-ghosts": (ghosts, limit) => `O nível tem ${ghosts} inícios de fantasma, e o limite é ${limit}.`,
  "no-food": (character) => `O nível não tem grãos. Adicione pelo menos um “${character}”.`,
  "unreachable-food": (total) =>
    `Não dá para chegar a este grão a partir do início${total === "1" ? "" : ` (${count(total, "grão")} no total)`}. Abra um caminho, ou remova-o.`,
};
