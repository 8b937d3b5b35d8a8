// The built-in games with their rules and text, for the server and its threads.
import type { Game } from "../shared/games/contract.ts";
import { GameRegistry, type Games, type InstalledGame } from "../shared/games/registry.ts";
import type { GameText } from "../shared/games/text.ts";
import { LANGUAGES } from "../shared/language.ts";
import { BUILT_IN_IDS, inFolder, requireInFolder } from "./index.ts";

const games = import.meta.glob<Game>("./*/game.ts", { eager: true, import: "game" });
const texts = import.meta.glob<GameText>("./*/text/*/lobby.ts", { eager: true, import: "gameText" });
const documents = import.meta.glob<InstalledGame["documents"]>("./*/documents.ts", {
  eager: true,
  import: "documents",
});

function installed(id: string): InstalledGame {
  const translated = LANGUAGES.map((language) => [language, inFolder(texts, id, `text/${language}/`)]);
  return {
    ...requireInFolder(games, id, "game.ts"),
    translations: { ...Object.fromEntries(translated), en: requireInFolder(texts, id, "text/en/lobby.ts") },
    documents: inFolder(documents, id),
  };
}

export const builtInGames: Games = new GameRegistry(BUILT_IN_IDS.map(installed));
