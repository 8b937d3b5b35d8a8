import type { BotApi, LobbyChange, LobbySummary } from "../../shared/bot-api.ts";
import type { EndReason } from "../../shared/protocol/lobby.ts";
import { type Cluster, HERE, type Node } from "../cluster/cluster.ts";
import type { Lobbies } from "../relay/lobbies.ts";
import type { Lobby } from "../relay/lobby.ts";

/** Brings the changes of every node's lobbies to the one node that runs the bot. */
export function watchLobbies(
  cluster: Cluster,
  lobbies: Lobbies,
  summarise: (lobby: Lobby) => LobbySummary,
  mayHaveCard: (lobby: Lobby) => boolean,
): BotApi["watch"] {
  let reader: Node | null = null;
  let listener: ((news: LobbyChange) => void) | null = null;
  const deliver = cluster.define("news", (news: LobbyChange) => listener?.(news));
  const subscribe = cluster.define("subscribe", (_: null, from) => {
    reader = from;
  });

  function spread(lobby: Lobby, ended: EndReason | null): void {
    if (reader === null) return;
    const news = { lobby: summarise(lobby), ended };
    if (reader === HERE) listener?.(news);
    else deliver.tell(reader, news);
  }
  lobbies.on("change", (lobby) => mayHaveCard(lobby) && spread(lobby, null));
  // Any of these may have a card, and the bot then asks its new node for it.
  lobbies.on("takeUp", (lobby) => spread(lobby, null));
  lobbies.on("end", ({ lobby, reason }) => mayHaveCard(lobby) && spread(lobby, reason));

  return (onChange, onGap) => {
    listener = onChange;
    void subscribe.everywhere(null).then(onGap);
    const stop = cluster.on("link", (link) => void subscribe.at(link, null).then(onGap, () => {}));
    return () => {
      listener = null;
      stop();
    };
  };
}
