import { formatTime } from "../../../shared/format-time.ts";
import type { Measure } from "../../../shared/games/contract.ts";
import type { LocalisedGame } from "../../../shared/games/registry.ts";
import { countsWins, MOST_PAUSES, type RecordBoard } from "../../../shared/records.ts";
import { type ConditionWords, conditionsOf, type Quote } from "../common/boards.ts";
import type { Translated } from "../common/translated.ts";
import type * as en from "../en/records.ts";
import { count, number, ordinal } from "./grammar.ts";

const MEASURES: Readonly<Record<Measure, string>> = {
  time: "Melhor tempo",
  score: "Melhor pontuação",
  turns: "Menos turnos",
  wins: "Vitórias",
  "computer-wins": "Vitórias contra o robô",
};

const CONDITIONS: ConditionWords = {
  option: (label, choice) => `${label}: ${choice}`,
  unnamed: (noun) => `${noun.charAt(0).toUpperCase()}${noun.slice(1)} sem nome`,
  party: (size) => (size === 1 ? "Solo" : `Equipe de ${size}`),
  rules: (version) => `Regras na versão ${version}`,
};

const conditions = (board: RecordBoard, game: LocalisedGame, quote: Quote): string[] =>
  conditionsOf(board, game, CONDITIONS, quote);
const matches = (amount: number): string => count(amount, "partida");

export const recordsText: Translated<typeof en.recordsText> = {
  title: "Recordes",
  leaderboard: "Ranking",
  stats: "Estatísticas",
  myStats: "Meus números",
  game: "Jogo",
  board: "Tabela",
  period: "Período",
  player: "Jogador",
  periods: { week: "Semana", all: "Geral" },
  allGames: "Todos os jogos",
  previousBoard: "Tabela anterior",
  nextBoard: "Próxima tabela",
  dailyTimes: "Tempos do desafio do dia",
  whatCounts: "O que conta?",
  someoneElse: "Ver as estatísticas de alguém",
  loading: "Buscando os recordes…",
  retry: "Tentar de novo",
  you: "você",
  noPlace: "–",
  place: number,
  matches,
  measure: ({ measure }) => MEASURES[measure],
  conditions: (board, game, quote) => conditions(board, game, quote).join(" · "),
  boardName: (board, game, quote) => [MEASURES[board.measure], ...conditions(board, game, quote)].join(" · "),
  figure({ measure }, { figure, plays }) {
    if (countsWins(measure)) return `${count(figure, "vitória")} em ${number(plays)}`;
    return measure === "time" ? formatTime(figure) : count(figure, measure === "turns" ? "turno" : "ponto");
  },
  placeAmong: (place, players) =>
    place === null ? "ainda sem vitória" : `${ordinal(place)} de ${number(players)}`,
  career: ({ plays, wins }) =>
    wins === 0
      ? matches(plays)
      : `${matches(plays)}, ${count(wins, "vitória ranqueada", "vitórias ranqueadas")}`,
  field: ({ measure }, players, period) =>
    `${count(players, "jogador", "jogadores")}${period === "week" ? " desde segunda, 0h UTC" : ""}${countsWins(measure) ? " · Só entra no ranking quem já venceu" : ""}`,
  boardOf: (position, boards) => `Tabela ${position} de ${boards}`,
  noBoards: (game) =>
    `Ainda não há recordes${game ? ` de ${game}` : ""} aqui. Termine uma partida ranqueada em uma sala aberta aqui, e o primeiro é seu!`,
  emptyBoard: (period) => `O primeiro lugar está vago${period === "week" ? " esta semana" : ""}. Vá buscar!`,
  nothing: "Ainda não há nada aqui.",
  elsewhere:
    "Estes são os recordes do lugar de onde você entrou. Esta sala fica em outro, e suas partidas não contam para eles.",
  notPlaced: "Você ainda não está nesta tabela. Basta uma partida.",
  noStats: (isOwn, period) =>
    `Nenhuma partida concluída aqui ${period === "week" ? "esta semana" : "ainda"}. ${isOwn ? "Jogue uma, e ela aparece!" : "Chame essa pessoa para jogar!"}`,
  noSuchBoard:
    "Nenhuma tabela aqui tem esse nome. Escolha uma das sugestões, ou deixe em branco para ver a mais jogada.",
  smallPrint: `Fora do ranking: jogadas desfeitas, ajuda de robô, mesma tela, desafios do dia, mais de ${MOST_PAUSES} pausas, ou vitória sem adversário humano.`,
  unranked: {
    undo: "Sem recorde desta vez: uma jogada foi desfeita.",
    retry: "Sem recorde desta vez: um nível foi reiniciado.",
    resumed: "Sem recorde desta vez: a partida veio de um jogo salvo antigo.",
    "stand-in": "Sem recorde desta vez: um robô jogou no seu lugar.",
    away: "Sem recorde desta vez: você ficou fora por um tempo.",
    "computer-teammate": "Sem recorde desta vez: havia um robô na sua equipe.",
    "absent-teammate": "Sem recorde desta vez: alguém da equipe ficou fora por um tempo.",
    pauses: `Sem melhor tempo ou pontuação desta vez: mais de ${MOST_PAUSES} pausas.`,
    "given-up": "Sem recorde desta vez: a partida foi abandonada antes de começar de verdade.",
    guest: "Aqui, visitantes jogam por diversão: recordes pedem uma conta do Discord.",
  },
  commands: {
    leaderboard: "Veja quem são os melhores aqui, na semana e no geral",
    stats: "Veja suas partidas, vitórias e posições aqui, ou as de outra pessoa",
    game: "Qual jogo",
    board: "Qual modo, opções ou mapa. Em branco, o mais jogado",
    period: "Esta semana, desde segunda em UTC, ou desde sempre",
    member: "De quem são as estatísticas. Em branco, as suas",
  },
};
