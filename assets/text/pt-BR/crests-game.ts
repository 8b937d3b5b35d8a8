import { TURN_LIMITS_MS } from "../../../games/crests/manifest.ts";
import type { Ending } from "../../../games/crests/rules/state.ts";
import type * as en from "../crests-game.ts";
import type { OptionText } from "../game-text.ts";
import type { Translated } from "../kit/translated.ts";

export const ENDING_WORDS: typeof en.ENDING_WORDS = {
  connection: "venceu (ponte)",
  loop: "venceu (anel)",
  blocked: "venceu (bloqueio)",
  resigned: "rival desistiu",
  timeout: "venceu (tempo)",
  draw: "empatou",
};

export const REFUSAL_SENTENCES: typeof en.REFUSAL_SENTENCES = {
  "match-over": "A partida acabou.",
  "not-your-turn": "Não é a sua vez.",
  taken: "Essa casa está ocupada.",
  "black-cell": "Ninguém pode ocupar a casa preta.",
  "opening-off-rim": "A primeira pedra vai na borda.",
  "opening-on-corner": "A primeira pedra não pode ir em um canto.",
  "no-match": "Essa peça não tem a cor nem o símbolo da última.",
};

function clockChoice(limitMs: number): OptionText["choices"][string] {
  const seconds = limitMs / 1000;
  return { name: `${seconds} s`, hint: `Faça cada jogada em ${seconds} segundos, ou perca a partida.` };
}

export const crestsGameText: Translated<typeof en.crestsGameText> = {
  name: "Brasões",
  tagline: "Combine com o último brasão. Ligue dois lados, feche um anel ou trave o rival.",
  options: {
    opponent: {
      label: "Adversário",
      choices: {
        online: { name: "Online", hint: "Dois de vocês jogam. Se só houver você, o robô entra." },
        device: { name: "Mesma tela", hint: "Duas pessoas se revezam nesta tela." },
        computer: { name: "Robô", hint: "Você enfrenta o robô, e pode desfazer." },
      },
    },
    strength: {
      label: "Robô",
      choices: {
        easy: { name: "Fácil", hint: "Ele vai atrás de você, sem planejar nada." },
        medium: { name: "Médio", hint: "Ele vê algumas jogadas à frente. Com atenção, dá para vencer." },
        hard: { name: "Difícil", hint: "Ele pensa por um segundo, e joga o final com perfeição." },
      },
    },
    clock: {
      label: "Relógio",
      choices: {
        off: { name: "Sem", hint: "Leve o tempo que quiser." },
        fast: clockChoice(TURN_LIMITS_MS.fast),
        steady: clockChoice(TURN_LIMITS_MS.steady),
        slow: clockChoice(TURN_LIMITS_MS.slow),
      },
    },
  },
  headline: ({ facts }) => (facts?.ending === "draw" ? "O tabuleiro encheu: empate" : null),
  standing: ({ rank }, { facts }) => (rank === 1 ? ENDING_WORDS[facts?.ending as Ending["kind"]] : "perdeu"),
};
