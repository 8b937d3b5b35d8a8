import { inSentence } from "../common/names.ts";
import type { Translated } from "../common/translated.ts";
import type * as en from "../en/library.ts";

export const libraryText: Translated<typeof en.libraryText> = {
  loading: "Olhando a estante…",
  empty: (noun) => `Ninguém publicou um ${noun} aqui ainda. Faça o primeiro na Oficina!`,
  search: "Buscar por nome ou autor",
  byline: (author, version) => `de ${inSentence(author)}, versão ${version}`,
  more: (more) => `Há mais ${more}. Use a busca.`,
  play: (name) => `Jogar ${name}`,
  edit: (name) => `Abrir uma cópia de ${name} na Oficina`,
  remove: (name) => `Remover ${name}`,
  removal: (name) => ({
    title: `Remover ${inSentence(name)}?`,
    warning: "Todas as versões somem, para todo mundo.",
    yes: "Sim, remover",
  }),
  buttons: { play: "Jogar", edit: "Abrir uma cópia" },
};
