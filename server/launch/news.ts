import type { LobbyDesk, LobbyNews, LobbySummary } from "../../shared/lobby-desk.ts";
import type { EndReason } from "../../shared/protocol/lobby.ts";
import { type Cluster, HERE, type Node } from "../cluster/cluster.ts";
import type { Lobbies } from "../relay/lobbies.ts";
import type { Lobby } from "../relay/lobby.ts";

/** Brings the changes of every node's lobbies to the one node that runs the bot. */
export function newsService(
  cluster: Cluster,
  lobbies: Lobbies,
  summarise: (lobby: Lobby) => LobbySummary,
): LobbyDesk["watch"] {
  let reader: Node | null = null;
  let listener: ((news: LobbyNews) => void) | null = null;
  const deliver = cluster.define("news", (news: LobbyNews) => listener?.(news));
  const subscribe = cluster.define("subscribe", (_: null, from) => {
    reader = from;
  });

  function spread(lobby: Lobby, ended: EndReason | null): void {
    // Only a channel's lobby has a card.
    if (reader === null || lobby.origin.channelId === null) return;
    const news = { lobby: summarise(lobby), ended };
    if (reader === HERE) listener?.(news);
    else deliver.tell(reader, news);
  }
  lobbies.on("change", (lobby) => spread(lobby, null));
  lobbies.on("takeUp", (lobby) => spread(lobby, null));
  lobbies.on("end", ({ lobby, reason }) => spread(lobby, reason));

  return (onNews, onGap) => {
    listener = onNews;
    void subscribe.everywhere(null).then(onGap);
    const stop = cluster.on("link", (link) => void subscribe.at(link, null).then(onGap, () => {}));
    return () => {
      listener = null;
      stop();
    };
  };
}
