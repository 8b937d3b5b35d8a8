import type { LobbyListing } from "../../shared/protocol/lobby.ts";
import type { SearchFilter, SearchQuery } from "../../shared/protocol/messages.ts";
import { type Lobby, lobbyInfo } from "./lobby.ts";
import { metadataBytes } from "./metadata.ts";

const DEFAULT_RESULTS = 25;
const MAX_RESULT_BYTES = 1024 * 1024;

type Value = string | number;

const COMPARE: Record<SearchFilter["op"], (a: Value, b: Value) => boolean> = {
  "=": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

function fieldOf(lobby: Lobby, key: string): Value | undefined {
  if (key === "ownerId") return lobby.owner.id;
  if (key === "capacity") return lobby.capacity;
  if (key === "slots") return lobby.capacity - lobby.members.size;
  const name = key.slice("metadata.".length);
  return Object.hasOwn(lobby.metadata, name) ? lobby.metadata[name] : undefined;
}

function matches(lobby: Lobby, { key, op, value }: SearchFilter): boolean {
  const field = fieldOf(lobby, key);
  if (field === undefined) return false;
  if (typeof value === "string") return COMPARE[op](String(field), value);
  return String(field).trim() !== "" && !Number.isNaN(Number(field)) && COMPARE[op](Number(field), value);
}

/** `guildId` is the asker's, as verified at sign-in: one server never sees another's lobbies. */
export function search(lobbies: Iterable<Lobby>, guildId: string | null, query: SearchQuery): LobbyListing[] {
  const { filter = [], limit = DEFAULT_RESULTS } = query;
  const listings: LobbyListing[] = [];
  let bytes = 0;
  for (const lobby of lobbies) {
    const isFindable =
      lobby.visibility === "public" && !lobby.locked && (lobby.place?.guildId ?? null) === guildId;
    if (!isFindable || !filter.every((condition) => matches(lobby, condition))) continue;
    bytes += metadataBytes(lobby.metadata);
    if (listings.length === limit || bytes > MAX_RESULT_BYTES) break;
    listings.push({ ...lobbyInfo(lobby), memberCount: lobby.members.size });
  }
  return listings;
}
