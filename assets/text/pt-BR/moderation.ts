import { inSentence } from "../common/names.ts";
import type { Translated } from "../common/translated.ts";
import type * as en from "../en/moderation.ts";

export const moderationText: Translated<typeof en.moderationText> = {
  open: "Gerenciar",
  title: "Gerenciar a sala",
  asModerator: "Você pode fazer isso porque modera este servidor.",
  lock: "Trancar a sala",
  unlock: "Destrancar a sala",
  locked: "Trancada: ninguém mais pode entrar.",
  unlocked: "Quem tem o código ou o cartão pode entrar.",
  spectator: "assistindo",
  handOver: "Tornar anfitrião",
  kick: "Expulsar",
  ban: "Banir",
  banned: "Banidos",
  unban: "Desbanir",
  unknown: (idEnd) => `Alguém (…${idEnd})`,
  end: "Encerrar a sala",
  questions: {
    handOver: (name) => ({
      title: `Passar a sala para ${inSentence(name)}?`,
      warning: "Essa pessoa vai começar as partidas e decidir quem fica.",
      yes: "Sim, passar",
    }),
    kick: (name) => ({
      title: `Expulsar ${inSentence(name)}?`,
      warning: "Essa pessoa perde o lugar, e pode voltar se a sala não estiver trancada.",
      yes: "Sim, expulsar",
    }),
    ban: (name) => ({
      title: `Banir ${inSentence(name)}?`,
      warning: "Essa pessoa perde o lugar, e não pode voltar a esta sala.",
      yes: "Sim, banir",
    }),
  },
  ending: {
    title: "Encerrar a sala para todo mundo?",
    warning: "As partidas param, e as estrelas da noite se perdem.",
    yes: "Sim, encerrar",
  },
};
