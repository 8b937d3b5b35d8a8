import type { Lobby } from "../../shared/client/index.ts";
import type { GameId } from "../../shared/games/contract.ts";
import type { GameLibrary, LibraryRequest, Published } from "../../shared/library.ts";

export function libraryOf(lobby: Lobby, gameId: GameId): GameLibrary {
  const ask = <Answer>(request: LibraryRequest): Promise<Answer> =>
    lobby.matchRequest(request) as Promise<Answer>;
  return {
    list: () => ask<Published[]>({ action: "list-published", gameId }),
    read: (id) => ask<string>({ action: "read-published", id }),
    publish: (text, replace) => ask<Published>({ action: "publish", gameId, text, replace }),
    remove: async (id) => void (await ask({ action: "unpublish", id })),
  };
}
