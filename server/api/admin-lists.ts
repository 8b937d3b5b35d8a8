// Lists every lobby and every running match of the installation.
import type { RequestHandler } from "express";
import { z } from "zod";
import { gameNightOf, type RunningMatch } from "../../shared/game-night/state.ts";
import type { GameId } from "../../shared/games/contract.ts";
import type { Player } from "../../shared/games/players.ts";
import type { Visibility } from "../../shared/protocol/lobby.ts";
import type { Origin } from "../identity.ts";
import { validate } from "../refusals.ts";
import { countOf, type Lobby } from "../relay/lobby.ts";
import type { LobbyRouter } from "../relay/router.ts";
import { guildId } from "./admin-lobbies.ts";
import { candidatesFor, type Keyed, keyOf, mergePage, pageFields } from "./pages.ts";

interface LobbyEntry extends Origin {
  readonly id: string;
  readonly code: string;
  readonly createdAt: number;
  readonly ownerId: string;
  readonly visibility: Visibility;
  readonly locked: boolean;
  readonly capacity: number;
  readonly playerCount: number;
  readonly spectatorCount: number;
  /** Null in a lobby with no game night. */
  readonly gameId: GameId | null;
  readonly matchCount: number;
}

interface MatchEntry extends Origin {
  readonly id: string;
  readonly lobbyId: string;
  readonly gameId: GameId;
  readonly paused: boolean;
  readonly players: readonly Player[];
}

const querySchema = z.strictObject({ ...pageFields, guildId });
type Query = z.output<typeof querySchema>;

function runningMatches(lobby: Lobby): RunningMatch[] {
  return gameNightOf(lobby)?.matches.filter((match) => match.phase === "playing") ?? [];
}

function lobbyEntries(lobby: Lobby): Keyed<LobbyEntry>[] {
  const { id, code, origin, createdAt, owner, visibility, locked, capacity } = lobby;
  const entry: LobbyEntry = {
    id,
    code,
    guildId: origin.guildId,
    channelId: origin.channelId,
    createdAt,
    ownerId: owner.id,
    visibility,
    locked,
    capacity,
    playerCount: countOf(lobby, "player"),
    spectatorCount: countOf(lobby, "spectator"),
    gameId: gameNightOf(lobby)?.gameId ?? null,
    matchCount: runningMatches(lobby).length,
  };
  return [[keyOf(createdAt, id), entry]];
}

function matchEntries(lobby: Lobby): Keyed<MatchEntry>[] {
  const night = gameNightOf(lobby);
  if (night === null) return [];
  return runningMatches(lobby).map(({ matchId, roster, paused = false }) => [
    keyOf(lobby.createdAt, lobby.id, matchId),
    {
      id: matchId,
      lobbyId: lobby.id,
      guildId: lobby.origin.guildId,
      channelId: lobby.origin.channelId,
      gameId: night.gameId,
      paused,
      players: roster.map((player) => player && { id: player.id, name: player.name }),
    },
  ]);
}

function listing<Entry>(
  router: LobbyRouter,
  name: string,
  entriesOf: (lobby: Lobby) => Keyed<Entry>[],
): RequestHandler {
  const gather = router.defineOnEveryNode(`list ${name}`, (lobbies, query: Query) => {
    const wanted = lobbies.filter(
      ({ origin }) => query.guildId === undefined || origin.guildId === query.guildId,
    );
    return candidatesFor(query, wanted.flatMap(entriesOf));
  });
  return async (request, response) => {
    const query = validate(querySchema, request.query);
    const { entries, nextCursor } = mergePage(query, await gather(query));
    response.json({ [name]: entries, limit: query.limit, nextCursor });
  };
}

export const listLobbies = (router: LobbyRouter): RequestHandler => listing(router, "lobbies", lobbyEntries);
export const listMatches = (router: LobbyRouter): RequestHandler => listing(router, "matches", matchEntries);
