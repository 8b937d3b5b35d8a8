import type * as en from "../daily-door.ts";

export const dailyDoorText: typeof en.dailyDoorText = {
  title: "Desafio do dia",
  givingUp: {
    title: "Desistir do desafio de hoje?",
    warning: "Esta é a única tentativa que vale. Você ficará sem tempo hoje, e sua sequência vai acabar.",
    yes: "Sim, sair",
  },
};
