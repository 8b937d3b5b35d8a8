import { BUILT_IN_IDS, inFolder, requireInFolder } from "../../games/index.ts";
import { readAnswer } from "../../shared/client/api.ts";
import { type Listing, listingsPath } from "../../shared/kit/listing.ts";
import type { Language } from "../../shared/language.ts";
import { inTime } from "../load/in-time.ts";
import type { LobbyWords } from "../text.ts";

const FILES = {
  en: () => import("./words-en.ts"),
  fr: () => import("./words-fr.ts"),
  "pt-BR": () => import("./words-pt-BR.ts"),
};

export const fetchListings = (language: Language): Promise<Listing[]> =>
  readAnswer(location.origin, inTime(fetch(listingsPath(language))));

/** Fetches the lobby's words in one language, and in English too if a game lacks that language. */
export async function fetchWords(language: Language): Promise<LobbyWords> {
  const [{ games, ...shell }, listings] = await Promise.all([FILES[language](), fetchListings(language)]);
  const hasAll = BUILT_IN_IDS.every((id) => inFolder(games, id) || listings.some((each) => each.id === id));
  const fallback = hasAll ? {} : (await FILES.en()).games;
  return {
    language,
    shell,
    listings,
    textOf: (id) => inFolder(games, id) ?? requireInFolder(fallback, id, "text/en/lobby.ts"),
  };
}
