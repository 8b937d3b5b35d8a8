// The games for the Activity. Only their manifests and covers come with the lobby.
import { type ActivityGame, activityGame } from "../activity/game/registry.tsx";
import type { GameClient } from "../activity/game/view.ts";
import { listedGame } from "../activity/kit/listed.tsx";
import type { Modules } from "../activity/kit/load.ts";
import type { Game, GameId, GameManifest } from "../shared/games/contract.ts";
import type { GameText } from "../shared/games/text.ts";
import type { Listing } from "../shared/kit/listing.ts";
import { BUILT_IN_IDS, inFolder, requireInFolder } from "./index.ts";

const manifests = import.meta.glob<GameManifest>("./*/manifest.ts", { eager: true, import: "manifest" });
const clients = import.meta.glob<GameClient>("./*/client.ts", { eager: true, import: "client" });
const rules = import.meta.glob<{ game: Game } & Awaited<ReturnType<Modules["game"]>>>("./*/game.ts");
const views = import.meta.glob<Awaited<ReturnType<Modules["view"]>>>("./*/view.ts");

/** `listings` has the kit games, whether they are built in or not. */
export function browserGames(textOf: (id: GameId) => GameText, listings: readonly Listing[]): ActivityGame[] {
  return [...new Set([...BUILT_IN_IDS, ...listings.map(({ id }) => id)])].map((id) => {
    const [listing, game, view] = [
      listings.find((each) => each.id === id),
      inFolder(rules, id),
      inFolder(views, id),
    ];
    if (listing) return listedGame(listing, game && view && { game, view });
    return activityGame({
      ...requireInFolder(manifests, id, "manifest.ts"),
      ...requireInFolder(clients, id, "client.ts"),
      text: textOf(id),
      loadRules: async () => (await requireInFolder(rules, id, "game.ts")()).game,
    });
  });
}
