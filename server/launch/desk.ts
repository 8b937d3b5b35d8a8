import type { GameId } from "../../shared/games/registry.ts";
import type { LibraryDesk, LobbyDesk, LobbyNews, LobbySummary, Place } from "../../shared/lobby-desk.ts";
import { type BroughtFile, readTable } from "../../shared/matches/table.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { User } from "../../shared/protocol/lobby.ts";
import type { Context } from "../context.ts";
import type { Tables } from "../matches/tables.ts";
import { type Lobbies, whenStored } from "../relay/lobbies.ts";
import { type Lobby, membersOf } from "../relay/lobby.ts";
import { requireOwner } from "../relay/rules.ts";
import type { Sessions } from "../relay/sessions.ts";
import type { CredentialStore } from "../store/credential-store.ts";
import type { Launches } from "./launches.ts";

interface DeskParts {
  readonly context: Context;
  readonly lobbies: Lobbies;
  readonly sessions: Sessions;
  readonly launches: Launches;
  readonly tables: Tables;
  readonly library: LibraryDesk;
  readonly credentials: CredentialStore;
  readonly publicUrl: string;
  /** Set when the Activity is a developer's own game. */
  readonly ownGameName: string | null;
}

function summariseFor(ownGameName: string | null, lobby: Lobby): LobbySummary {
  const { id, code, owner, capacity, locked, origin, metadata } = lobby;
  return {
    id,
    code,
    host: owner,
    hostHasLeft: !lobby.awaitsOwner && !lobby.members.has(owner.id),
    members: membersOf(lobby),
    capacity,
    locked,
    place: origin.channelId === null ? null : { guildId: origin.guildId, channelId: origin.channelId },
    game: ownGameName === null ? { table: readTable(metadata) } : { name: ownGameName, metadata },
  };
}

/** A lobby that was made through the library or the admin routes is not a channel's, and is never listed. */
function isIn({ origin, lingers }: Lobby, { guildId, channelId }: Place): boolean {
  if (!lingers || origin.channelId === null) return false;
  return guildId === null ? origin.channelId === channelId : origin.guildId === guildId;
}

export function createDesk({
  context,
  lobbies,
  sessions,
  launches,
  tables,
  library,
  credentials,
  publicUrl,
  ownGameName,
}: DeskParts): LobbyDesk {
  const { clock, limits } = context;
  const { directory } = lobbies;
  const summarise = (lobby: Lobby): LobbySummary => summariseFor(ownGameName, lobby);
  return {
    library,

    async open(host: User, place: Place, gameId: GameId, file?: BroughtFile): Promise<LobbySummary> {
      const hosted = [...directory.all()].filter((lobby) => lobby.owner.id === host.id);
      if (hosted.length >= limits.lobbiesPerUser) {
        // Their oldest empty lobby makes way, since its card may be far up some other channel.
        const unused = hosted.find((lobby) => lobby.members.size === 0);
        if (unused === undefined) throw new RelayError("too-many-lobbies", "You host too many lobbies.");
        lobbies.end(unused, "idle");
      }
      const lobby = launches.open(host, place, gameId);
      if (file !== undefined) await tables.attach(lobby, file);
      await whenStored(lobby);
      return summarise(lobby);
    },

    find(lobbyId: string): LobbySummary | undefined {
      const lobby = directory.byId(lobbyId);
      return lobby && summarise(lobby);
    },

    findByCode(userId: string, code: string): LobbySummary {
      const { lobby, role } = directory.byCode(code, { userId, isGuest: false });
      // The bot seats players, and shows the players' code.
      if (role === "spectator") throw new RelayError("lobby-not-found", "That code is for spectators.");
      return summarise(lobby);
    },

    list: (place) =>
      [...directory.all()]
        .filter((lobby) => isIn(lobby, place))
        .reverse()
        .map(summarise),

    expect(user: User, lobbyId: string): void {
      const lobby = directory.require(lobbyId);
      lobbies.checkEntry(lobby, user.id, { role: "player" });
      // Noted even for someone connected, because the click may also open the Activity on another device.
      launches.intend(user, lobbyId);
      const peer = sessions.peerOf(user.id);
      if (peer !== undefined) launches.enter(peer, lobby, "player");
    },

    async browserLink(
      user: User,
      lobbyId: string,
      place: Place,
    ): Promise<{ url: string; expiresAt: number }> {
      const expiresAt = clock.now() + limits.linkMs;
      const secret = await credentials.issue(
        "link",
        { user, via: "link", origin: place, lobbyId },
        limits.linkMs,
      );
      return { url: `${publicUrl}/#link=${secret}`, expiresAt };
    },

    bindChannel: (channelId, lobbyId) => lobbies.bindChannel(directory.require(lobbyId), channelId),

    async end(userId: string, lobbyId: string): Promise<void> {
      const lobby = directory.require(lobbyId);
      requireOwner(lobby, userId);
      lobbies.end(lobby, "ended");
      await whenStored(lobby);
    },

    watch(listener: (news: LobbyNews) => void): () => void {
      const stops = [
        lobbies.on("change", (lobby) => listener({ lobby: summarise(lobby), ended: null })),
        lobbies.on("end", ({ lobby, reason }) => listener({ lobby: summarise(lobby), ended: reason })),
      ];
      return () => {
        for (const stop of stops) stop();
      };
    },
  };
}
