import { inSentence } from "../common/names.ts";
import type { Translated } from "../common/translated.ts";
import type * as en from "../en/tournament.ts";
import { count, others, plural } from "./grammar.ts";

const listed = (names: readonly string[]): string => names.map(inSentence).join(", ");

export const tournamentText: Translated<typeof en.tournamentText> = {
  format: "Formato",
  formats: { single: "Uma partida", tables: "Mesas", knockout: "Mata-mata", arena: "Arena" },
  hints: {
    allPlay: "Todo mundo joga a mesma partida.",
    someWatch: (seats, watching) =>
      `${seats} ${plural(seats, "joga", "jogam")} e ${watching} ${plural(watching, "assiste", "assistem")}.`,
    tables: (tables) => `Todo mundo joga ao mesmo tempo, em ${count(tables, "mesa")}.`,
    byes: (byes) => `${count(byes, "pessoa fica", "pessoas ficam")} de fora desta vez.`,
    knockout: (rounds) => `Quem vence avança: ${count(rounds, "rodada")} até o título.`,
    arena: "Jogue o máximo que puder. A vitória vale 2 pontos, e o empate, 1.",
    needsRivals: "Este modo é para uma pessoa. Escolha outro, ou Mesas.",
  },
  length: "Duração",
  minutes: (minutes) => `${minutes} min`,
  wouldWatch: (people) => `${count(people, "pessoa só assistiria", "pessoas só assistiriam")}.`,
  startTables: (tables) => `Começar ${tables} mesas`,

  allTables: "Todas as mesas",
  table: (id) => `Mesa ${id}`,
  bracket: "Chave",
  standings: "Classificação",
  round: (round, left) => ["Final", "Semifinais", "Quartas de final"][left] ?? `Rodada ${round + 1}`,
  shortRound: (round, left) => ["Final", "Semis"][left] ?? `Rodada ${round + 1}`,
  winnerOf: (id) => `Da mesa ${id}`,
  nobody: "Ninguém",
  computer: "Computador",
  more: others,
  states: {
    live: "Ao vivo",
    next: "A seguir",
    waiting: "Esperando",
    over: "Resultado",
    replay: "Empate: de novo",
    lot: "Por sorteio",
    forfeit: "W.O.",
  },
  won: "Venceu",
  watch: (table) => `Assistir: ${table}`,
  timeLeft: "Tempo restante",
  timeUp: "O tempo acabou. As últimas partidas estão terminando.",
  tally: (wins, draws, losses) =>
    `${count(wins, "vitória")}, ${count(draws, "empate")}, ${count(losses, "derrota")}`,
  resting: "em pausa",
  rest: "Fazer uma pausa",
  rejoin: "Voltar a jogar",

  you: {
    playNext: (rivals) => `Agora você enfrenta ${listed(rivals)}.`,
    playAgain: "Empate! Vocês jogam de novo, e outro empate vai a sorteio.",
    waitFor: (names) => `Esperando a volta de ${listed(names)}.`,
    areThrough: "Você avançou. Seu próximo rival ainda está jogando.",
    haveBye: "Você avança direto. Seu rival ainda está jogando.",
    areOut: "Você está fora. Escolha uma mesa para assistir.",
    forfeited: "Você perdeu por W.O.: não estava aqui, ou não jogou.",
    areUnpaired: "Procurando seu próximo rival…",
    areResting: "Você está em pausa.",
    mayWatch: "Escolha uma mesa para assistir.",
  },
  youAreChampion: "A coroa é sua!",
  champion: (name) => `${inSentence(name)} leva a coroa!`,
  champions: (people) => `${people} pessoas dividem a coroa!`,
  noChampion: "Ninguém leva a coroa.",
  allFinished: "Todas as mesas terminaram.",
  reached: (round, left) =>
    left < 0 ? "Título" : (["Finalista", "Semifinalista", "Quartas de final"][left] ?? `Rodada ${round + 1}`),
  points: (points) => count(points, "ponto"),
  progress: (finished, all) => `${finished} de ${all} ${plural(finished, "terminou", "terminaram")}`,
  endsAt: (time) => `Termina ${time}`,
  versus: " x ",

  stop: "Parar as mesas",
  stopping: {
    title: "Parar todas as mesas?",
    warning: "Ninguém levará a coroa. As partidas terminadas mantêm suas estrelas.",
    yes: "Sim, parar",
  },
};
