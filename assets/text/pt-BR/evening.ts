import { inSentence } from "../common/names.ts";
import type { Translated } from "../common/translated.ts";
import type * as en from "../en/evening.ts";
import { count, others } from "./grammar.ts";

export const eveningText: Translated<typeof en.eveningText> = {
  watchInstead: "Assistir",
  vote: {
    title: "Vote no próximo jogo",
    open: (votes) => (votes === 0 ? "Votar" : `Votar (${votes})`),
    seats: (most, least = 1) => (least === most ? `${most}` : `${least}–${most}`),
    seatsInWords: (most, least = 1) =>
      least < most
        ? `De ${least} a ${most} jogadores.`
        : `Para ${most} ${most === 1 ? "jogador" : "jogadores"}.`,
    voters: (names) => `${count(names.length, "voto")}: ${names.map(inSentence).join(", ")}`,
    leading: "A seguir",
    rulesOf: (game) => `${game}:`,
    overrule: (game) => `Impor ${game}`,
    play: (game) => `Jogar ${game}`,
    prompt: (host) => `Vote, ou espere ${inSentence(host)}…`,
  },
  countdown: { title: "Tempo até a próxima partida", startsIn: (game) => `${game} em`, wait: "Esperar" },
  scores: {
    open: "As estrelas da noite",
    list: "Estrelas",
    after: (matches) => `Após ${count(matches, "partida")}`,
    stars: (stars) => count(stars, "estrela"),
    rules:
      "Toda partida vale estrelas, em qualquer jogo. Uma disputa dá de 10 ao primeiro a 2 ao último. Uma equipe leva 8 por vitória e 4 por derrota. Esperar uma vaga dá 4.",
    again: "Nova noite",
    end: "Encerrar a noite",
    endDoubt: {
      title: "Encerrar a noite?",
      warning: "Todos vão para o pódio, e a próxima partida começa com as estrelas zeradas.",
      yes: "Sim, encerrar",
    },
  },
  podium: {
    title: "Pódio",
    youWin: "Você venceu a noite!",
    wins: (name) => `${inSentence(name)} venceu a noite!`,
    shared: (champions) => `${champions} campeões dividem a noite!`,
    nobody: "Que noite!",
    more: others,
    moreChampions: (more) => `e mais ${count(more, "campeão", "campeões")}`,
  },
  emotes: {
    open: "Reagir",
    title: "Emotes",
    feed: "Reações",
    names: {
      cheer: "Mandou bem",
      laugh: "Risada",
      wow: "Uau",
      cry: "Choro",
      heart: "Amei",
      fire: "Pegando fogo",
    },
  },
};
