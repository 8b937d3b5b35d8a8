import { BUILT_IN_IDS, inFolder, requireInFolder } from "../../games/index.ts";
import type { Language } from "../../shared/language.ts";
import type { LobbyWords } from "../text.ts";

const FILES = {
  en: () => import("./words-en.ts"),
  fr: () => import("./words-fr.ts"),
  "pt-BR": () => import("./words-pt-BR.ts"),
};

/** Fetches the lobby's words in one language, and in English too if a game lacks that language. */
export async function fetchWords(language: Language): Promise<LobbyWords> {
  const { games, ...shell } = await FILES[language]();
  const fallback = BUILT_IN_IDS.every((id) => inFolder(games, id)) ? {} : (await FILES.en()).games;
  return {
    language,
    shell,
    textOf: (id) => inFolder(games, id) ?? requireInFolder(fallback, id, "text/en/lobby.ts"),
  };
}
