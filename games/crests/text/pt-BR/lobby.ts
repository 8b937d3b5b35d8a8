import type { OptionText, Translated } from "moulin/game/text";
import { TURN_LIMITS_MS } from "../../manifest.ts";
import type { Ending } from "../../rules/state.ts";
import type * as en from "../en/lobby.ts";

export const ENDING_WORDS: typeof en.ENDING_WORDS = {
  connection: "venceu (ponte)",
  loop: "venceu (anel)",
  blocked: "venceu (bloqueio)",
  resigned: "rival desistiu",
  timeout: "venceu (tempo)",
  draw: "empatou",
};

function clockChoice(limitMs: number): OptionText["choices"][string] {
  const seconds = limitMs / 1000;
  return { name: `${seconds} s`, hint: `Faça cada jogada em ${seconds} segundos, ou perca a partida.` };
}

export const gameText: Translated<typeof en.gameText> = {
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
