import type * as en from "../en/daily-button.ts";

export const dailyButtonText: typeof en.dailyButtonText = {
  title: "Desafio do dia",
  givingUp: {
    title: "Desistir do desafio de hoje?",
    warning: "Esta é a única tentativa que vale. Você ficará sem tempo hoje, e sua sequência vai acabar.",
    yes: "Sim, sair",
  },
};
