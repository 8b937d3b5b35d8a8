import type { ProblemSentences } from "../../../shared/files/format.ts";
import type { ReplayProblemCode } from "../../../shared/replays/replay.ts";
import type { Translated } from "../common/translated.ts";
import type * as en from "../en/replays.ts";
import { notUnicodeText } from "./files.ts";
import { count, number, others } from "./grammar.ts";

const UPGRADE = "Atualize o Moulin para assistir.";

const REASONS: Readonly<Record<string, string>> = {
  "no-such-seat": "a partida não tem essa vaga",
  "no-such-input": "o jogo não tem esse comando",
  "no-such-move": "o jogo não tem essa jogada",
  "match-over": "a partida já tinha acabado",
};
const because = (reason: string): string => REASONS[reason] ?? "as regras não permitem";
const shown = (json: string): string => (json === "nothing" ? "nada" : json);

const problems: ProblemSentences<ReplayProblemCode> = {
  "too-large": () => "O arquivo é grande demais para ser um replay.",
  "not-unicode": () => notUnicodeText,
  empty: () => "O arquivo está vazio.",
  "not-json": () => "Isto não é um replay, ou está cortado: não é JSON.",
  "not-replay": () => 'Isto não é um replay do Moulin: falta "format": "moulin-replay".',
  "newer-format": (its, ours) =>
    `Um Moulin mais novo gravou isto, no formato ${its}. Este lê até o formato ${ours}. ${UPGRADE}`,
  "bad-value": () => "Isto está faltando, ou não é o tipo de valor que vai aqui.",
  "unknown-game": (gameId, known) =>
    `Este Moulin não tem um jogo chamado “${gameId}”, só ${known}. Um mais novo pode ter.`,
  "other-rules": () => "A partida usou regras diferentes das que esse jogo tem agora neste servidor.",
  "newer-rules": (its, ours) =>
    `A partida usou a versão ${its} das regras, e este Moulin vai até a versão ${ours}. ${UPGRADE}`,
  "bad-option": () => "O jogo não tem essa opção, ou essa escolha para ela.",
  "bad-setup": () => "O jogo não pode começar assim. Pode estar faltando uma opção.",
  "too-many-seats": (most) => `Com estas opções, o jogo tem no máximo ${count(most, "vaga")}.`,
  "bad-inner-file": () => "O nível ou mapa dentro do replay está danificado.",
  "too-long": (hours, turns) =>
    `É longo demais: um replay tem no máximo ${count(hours, "hora")} de jogo, ou ${count(turns, "turno")}.`,
  ragged: () => "Cada entrada tem três números, e a última está cortada.",
  "out-of-order": (step, least, most) =>
    `Esta entrada é do passo ${step}, mas deve ser de ${least} a ${most}.`,
  "illegal-input": (tick, reason) => `O passo ${tick} é inválido: ${because(reason)}.`,
  "illegal-move": (turn, reason) => `A jogada ${turn} é inválida: ${because(reason)}.`,
  unfinished: () => "O registro acaba antes da partida, então não leva ao resultado gravado.",
  "other-result": (recorded, reached) =>
    `O resultado é outro: foi gravado ${shown(recorded)}, e jogar de novo dá ${shown(reached)}.`,
};

export const replayProblem: typeof en.replayProblem = ({ code, values }) => problems[code](...values);

export const replayText: Translated<typeof en.replayText> = {
  refusals: {
    "replay-not-found": { title: "Esse replay não existe aqui", advice: "Ele pode ser de outro servidor." },
    "replay-expired": {
      title: "Esse replay expirou",
      advice: "Exporte um replay para guardá-lo para sempre.",
    },
    "replay-unfinished": {
      title: "Essa partida não tem replay",
      advice: "Ela parou antes do fim, ou o resultado ainda não foi salvo.",
    },
  },
  unplayable: "Não dá para assistir a este replay",
  notReplay: "Isto não é um replay do Moulin, ou falta um pedaço. Use o arquivo exportado inteiro.",
  tooNew: "Ele vem de um Moulin mais novo. Peça a quem hospeda este para atualizá-lo.",
  altered: "Ele foi alterado ou danificado depois da partida. Exporte de novo, ou peça outra cópia.",
  standings: "Classificação final",
  hideStandings: "Ocultar a classificação",
  loading: (share) => `Carregando o replay… ${share > 0 ? `${Math.round(share * 100)}%` : ""}`,
  title: (game) => `Replay: ${game}`,
  close: "Fechar o replay",
  controls: "Controles do replay",
  play: "Reproduzir",
  pause: "Pausar",
  again: "Ver de novo",
  position: "Posição",
  watchAs: "Ver como",
  spectator: "Plateia",
  speed: "Velocidade",
  times: (speed) => `${number(speed)}×`,
  timeOf: (at, length) => `${at} de ${length}`,
  moveOf: (at, length) => `Jogada ${at} de ${length}`,
  live: { begun: (game) => `${game} começou.`, watch: "Ver ao vivo" },
  export: {
    title: "Exportar",
    about: "Qualquer pessoa pode abrir este arquivo em Replays, ou conferi-lo com moulin replay.",
    withNames: "Incluir os nomes dos jogadores",
    content: "O replay em texto",
  },
  recent: {
    loading: "Procurando replays…",
    none: "Nenhuma partida foi jogada até o fim aqui ainda.",
    list: "Replays recentes",
    when: (time) =>
      new Date(time).toLocaleString("pt-BR", {
        month: "short",
        day: "numeric",
        hour: "numeric",
        minute: "2-digit",
      }),
    others,
    open: "Abrir arquivo",
    paste: "Ou cole um replay exportado",
  },
};
