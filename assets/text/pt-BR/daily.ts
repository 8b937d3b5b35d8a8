import { DAY_MS } from "../../../shared/clock.ts";
import { formatTime } from "../../../shared/format-time.ts";
import type { Translated } from "../common/translated.ts";
import type * as en from "../en/daily.ts";
import { dailyButtonText } from "./daily-button.ts";
import { count, ordinal, others } from "./grammar.ts";

const dates = new Intl.DateTimeFormat("pt-BR", {
  weekday: "long",
  day: "numeric",
  month: "long",
  timeZone: "UTC",
});
const days = (amount: number): string => count(amount, "dia");

export const dailyText: Translated<typeof en.dailyText> = {
  title: dailyButtonText.title,
  date: (day) => dates.format(day * DAY_MS).replace(" 1 ", " 1º "),
  loading: "Buscando os tempos de hoje…",
  times: "Melhores primeiras tentativas",
  nobody: "Ninguém terminou ainda. Marque o tempo a ser batido!",
  more: others,
  counts: "Hoje o labirinto é o mesmo para todos. Vale a sua primeira tentativa, sem pausar nem reiniciar.",
  ghostHint: "Nessa corrida, o fantasma só aparece por onde você já passou.",
  practiceOnly: "As outras corridas de hoje são treino.",
  unfinished: "Sua primeira tentativa não foi concluída, então ficou sem tempo.",
  standIn: "Um robô correu um trecho por você, então esta corrida ficou sem tempo.",
  practised: (timeMs) => `Treino: ${formatTime(timeMs)}. Ele não conta.`,
  yourTime: "Seu tempo",
  yourPlace: "Posição",
  place: ({ place }, finishers) => `${ordinal(place)} de ${finishers}`,
  streak: "Sequência",
  bestStreak: "Recorde",
  days,
  next(ms) {
    const minutes = Math.ceil(ms / 60_000);
    return `Próximo desafio em ${minutes < 60 ? "" : `${Math.floor(minutes / 60)} h `}${minutes % 60} min`;
  },
  run: "Começar",
  practise: "Treinar",
  back: "Voltar",
  bot: {
    command: "Corra o labirinto do dia e veja os tempos de hoje",
    intro: "O mesmo labirinto para todos aqui. Vale a sua primeira tentativa.",
    line: (place, name, timeMs) => `**${ordinal(place)}** \`${formatTime(timeMs)}\` ${name}`,
    streak: ({ current, best }) => `Sua sequência: ${days(current)} (recorde: ${days(best)})`,
    next: (when) => `O próximo abre em ${when}.`,
    run: "Encarar o desafio",
    refresh: "Atualizar tempos",
  },
  post: {
    podium: "Pódio de ontem",
    nobody: "Ninguém terminou o labirinto de ontem.",
    streak: (length) => `Sequência do servidor: ${days(length)}`,
    times: "Tempos de hoje",
  },
};
