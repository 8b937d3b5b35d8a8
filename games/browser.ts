// The built-in games for the Activity. Only their manifests and covers come with the lobby.
import { type ActivityGames, activityGame } from "../activity/game/registry.tsx";
import type { GameClient } from "../activity/game/view.ts";
import type { Game, GameId, GameManifest } from "../shared/games/contract.ts";
import { GameRegistry } from "../shared/games/registry.ts";
import type { GameText } from "../shared/games/text.ts";
import { BUILT_IN_IDS, requireInFolder } from "./index.ts";

const manifests = import.meta.glob<GameManifest>("./*/manifest.ts", { eager: true, import: "manifest" });
const clients = import.meta.glob<GameClient>("./*/client.ts", { eager: true, import: "client" });
const rules = import.meta.glob<Game>("./*/game.ts", { import: "game" });

export function browserGames(textOf: (id: GameId) => GameText): ActivityGames {
  return new GameRegistry(
    BUILT_IN_IDS.map((id) =>
      activityGame({
        ...requireInFolder(manifests, id, "manifest.ts"),
        ...requireInFolder(clients, id, "client.ts"),
        text: textOf(id),
        loadRules: requireInFolder(rules, id, "game.ts"),
      }),
    ),
  );
}
