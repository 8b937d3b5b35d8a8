// The built-in games with their rules and text, for the server and its threads.

import { installKitGame } from "../server/games/install.ts";
import { VERSION } from "../server/paths.ts";
import type { Game } from "../shared/games/contract.ts";
import { GameRegistry, type Games, type InstalledGame } from "../shared/games/registry.ts";
import type { GameText } from "../shared/games/text.ts";
import type { Definition } from "../shared/kit/definition.ts";
import { LANGUAGES } from "../shared/language.ts";
import { BUILT_IN_IDS, inFolder, requireInFolder } from "./index.ts";

const games = import.meta.glob<{ game: Game } | { default: Definition }>("./*/game.ts", { eager: true });
const texts = import.meta.glob<GameText>("./*/text/*/lobby.ts", { eager: true, import: "gameText" });
const documents = import.meta.glob<InstalledGame["documents"]>("./*/documents.ts", {
  eager: true,
  import: "documents",
});

function installed(id: string): InstalledGame {
  const module = requireInFolder(games, id, "game.ts");
  if ("default" in module) return installKitGame(module.default, { build: VERSION });
  const translated = LANGUAGES.map((language) => [language, inFolder(texts, id, `text/${language}/`)]);
  return {
    ...module.game,
    translations: { ...Object.fromEntries(translated), en: requireInFolder(texts, id, "text/en/lobby.ts") },
    documents: inFolder(documents, id),
  };
}

export const builtInGames: Games = new GameRegistry(BUILT_IN_IDS.map(installed));
