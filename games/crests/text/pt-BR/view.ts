import type { Translated } from "moulin/game/text";
import { count } from "moulin/game/text/pt-BR";
import type { Tile } from "../../rules/layout.ts";
import type * as en from "../en/view.ts";

const COLOURS = ["vermelho", "azul", "verde", "dourado", "roxo", "rosa"];
const FEMININE_COLOURS = ["vermelha", "azul", "verde", "dourada", "roxa", "rosa"];
const SYMBOLS = ["torre", "coroa", "estrela", "lua", "espada", "peixe"];
const SIDE_SIGNS = ["dos círculos", "dos triângulos", "das cruzes"];
const STONES = ["pedras escuras e redondas", "pedras claras e quadradas"];

/** These take words that start with a symbol. Only the fish is masculine. */
const isMasculine = (words = ""): boolean => words.startsWith("peixe");
const a = (words = ""): string => `${isMasculine(words) ? "um" : "uma"} ${words}`;
const the = (words: string): string => `${isMasculine(words) ? "o" : "a"} ${words}`;
const capital = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

const subject = (who: en.Who): string => who ?? "Você";
const tile = ({ colour, symbol }: Tile): string =>
  `${SYMBOLS[symbol]} ${(isMasculine(SYMBOLS[symbol]) ? COLOURS : FEMININE_COLOURS)[colour]}`;
const match = ({ colour, symbol }: Tile): string => `${COLOURS[colour]}, ou ${a(SYMBOLS[symbol])}`;
const took = (who: en.Who, what: string): string => `${subject(who)} pegou ${the(what)}.`;

export const REFUSAL_SENTENCES: typeof en.REFUSAL_SENTENCES = {
  "match-over": "A partida acabou.",
  "not-your-turn": "Não é a sua vez.",
  taken: "Essa casa está ocupada.",
  "black-cell": "Ninguém pode ocupar a casa preta.",
  "opening-off-rim": "A primeira pedra vai na borda.",
  "opening-on-corner": "A primeira pedra não pode ir em um canto.",
  "no-match": "Essa peça não tem a cor nem o símbolo da última.",
};

const refusals: Readonly<Record<string, string>> = {
  ...REFUSAL_SENTENCES,
  "not-seated": "Você está assistindo a esta partida.",
};

export const crestsText: Translated<typeof en.crestsText> = {
  stage: "Brasões",
  board: "Tabuleiro",
  players: "Jogadores",
  tile,
  address: (row, place) => `fileira ${row}, casa ${place}`,
  blackCell: "a casa preta",
  stones: (seat) => STONES[seat] ?? "",
  side: (pairs) => `lado ${pairs.map((pair) => SIDE_SIGNS[pair]).join(" e ")}`,
  owner: (who) => (who === null ? "sua pedra" : `pedra de ${who}`),
  free: "livre",
  lastMove: "última jogada",
  playable: "jogável",
  badges: { keeps: "mantém o resultado", throws: "o erro", pointer: "sugerida", played: "jogada a seguir" },

  turn: (who) => (who === null ? "Sua vez" : `Vez de ${who}`),
  thinking: (name) => `${name} está pensando`,
  demand: (last) => (last ? `Jogue ${match(last)}.` : "Comece na borda, fora dos cantos."),
  moved: took,
  refusal: (code) => refusals[code] ?? "O servidor ainda não respondeu. Tente de novo.",
  noMatch: (chosen, last) => `Isso é ${a(tile(chosen))}. Você precisa de ${match(last)}.`,
  goals: {
    title: "Três jeitos de vencer",
    chain: "Ligar lados opostos",
    ring: "Fechar um anel",
    block: "Travar o rival",
  },
  hints: {
    keyboard: "Dois cliques em uma peça acesa, ou Enter duas vezes. Setas movem, N acha uma peça acesa.",
    touch: "Toque em uma peça acesa para escolher, e de novo para jogar.",
    gamepad: "O analógico move, B acha uma peça acesa, A escolhe e joga.",
  },
  confirm: (chosen) => `Escolha ${the(tile(chosen))} de novo para jogar.`,
  secondsLeft: (seconds) => count(seconds, "segundo restante", "segundos restantes"),
  undone: "Jogada desfeita. Antes dela:",
  undo: "Desfazer",
  resign: "Desistir",
  resignQuestion: (who) => ({
    title: "Desistir?",
    warning: `${subject(who)} perde esta partida.`,
    yes: "Desistir",
  }),

  wins: (who) => `${subject(who)} venceu!`,
  draw: "Empate",
  endings: {
    connection: ({ winner, pair }) =>
      `${subject(winner)} ligou dois lados opostos, os ${SIDE_SIGNS[pair]}, com uma ponte de pedras.`,
    loop: ({ winner }) => `${subject(winner)} fechou um anel de pedras em volta de uma casa.`,
    blocked: ({ loser, last }) =>
      `${subject(loser)} ficou sem jogada${last ? `: precisava de ${match(last)}` : ""}.`,
    draw: () => "As 36 pedras foram postas, sem ponte nem anel.",
    resigned: ({ loser }) => `${subject(loser)} desistiu.`,
    timeout: ({ loser }) => `${subject(loser)} ficou sem tempo.`,
  },

  review: {
    title: "Análise",
    close: "Fechar a análise",
    slider: "Jogada",
    back: "Jogada anterior",
    next: "Próxima jogada",
    nextMistake: "Erros",
    move: (number, moves) => `Jogada ${number} de ${moves}`,
    end: "Posição final",
    winning: (who) => `${subject(who)} pode forçar a vitória.`,
    drawn: "O melhor jogo dá empate.",
    unproven: "Não está provado quem vencia aqui.",
    played: took,
    mistake: (who, what, wasWin, keeps) =>
      `Com ${the(what)}, ${who ?? "você"} jogou fora ${wasWin ? "uma vitória provada" : "um empate provado"}. ` +
      `${keeps.length > 2 ? `Qualquer uma das ${keeps.length} peças marcadas` : capital(keeps.map(the).join(" ou "))} manteria o resultado.`,
    working: (proven) => `Resolvendo de trás para frente, por uns segundos: ${count(proven, "provada")}…`,
    legend: {
      bars: "As barras: quem pode forçar a vitória",
      bestPlay: "Com o melhor jogo:",
      leads: (who) => `${subject(who)} vence`,
      draw: "Empate",
      unproven: "Sem prova",
      marks: "As marcas no tabuleiro",
      played: "Jogada",
      throws: "Erro",
      keeps: "Melhor",
    },
    summary: (mistakes, unproven) =>
      `${mistakes === 0 ? "Nenhum erro provado" : count(mistakes, "erro provado", "erros provados")}.` +
      (unproven === 0
        ? ""
        : unproven === 1
          ? " A jogada 1 não foi provada."
          : ` As jogadas 1 a ${unproven} não foram provadas.`),
  },

  lesson: {
    title: "Como jogar",
    teacher: "O mestre",
    step: (number, steps) => `Passo ${number} de ${steps}`,
    skip: "Pular",
    next: "Seguir",
    finish: "Pronto",
    yourTurn: "É a sua vez na partida.",
    gameOver: "A partida terminou.",
    backToGame: "Voltar ao jogo",
    miss: "Isso vale, mas não vence. Tente a peça sob a seta.",
    steps: {
      opening: {
        title: "Comece na borda",
        task: "Suas pedras são as escuras. A primeira vai na borda, fora dos cantos. Pegue uma peça acesa.",
        praise: "Sua pedra fica vazada por um turno, porque a peça dela decide o que o rival pode pegar.",
      },
      matching: {
        title: "Combine a peça",
        task: "O rival respondeu. Pegue uma peça da mesma cor ou do mesmo símbolo, em qualquer lugar.",
        praise: "Assim, cada jogada sua também define as opções do rival. Há três jeitos de vencer.",
      },
      chain: {
        title: "Ligue dois lados",
        task: "Lados opostos têm a mesma cor e o mesmo sinal. Complete sua ponte entre os círculos.",
        praise: "Uma ponte vence! Os três pares valem para todos. Um canto conta para seus dois lados.",
      },
      ring: {
        title: "Feche um anel",
        task: "Cerque a pedra clara lá em cima. Falta só uma pedra.",
        praise: "Um anel vence! Ele pode cercar uma pedra do rival, uma peça livre ou a casa preta.",
      },
      block: {
        title: "Trave o rival",
        task: "A torre vermelha é a última peça vermelha, e a última torre. Pegue-a.",
        praise: "O rival não tem jogada, e você vence! Se o tabuleiro encher sem vencedor, dá empate.",
      },
    },
  },
};
