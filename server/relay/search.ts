import type { LobbyListing } from "../../shared/protocol/lobby.ts";
import type { SearchFilter, SearchOrder, SearchQuery } from "../../shared/protocol/messages.ts";
import type { Identity } from "../identity/identity.ts";
import { countOf, type Lobby, lobbyOutline } from "./lobby.ts";
import { jsonBytes } from "./metadata.ts";

const DEFAULT_RESULTS = 25;
const MAX_RESULT_BYTES = 1024 * 1024;
/** Nearness looks no further into a string than this. */
const COMPARED_LENGTH = 64;

type Value = string | number;

const COMPARE: Record<SearchFilter["op"], (a: Value, b: Value) => boolean> = {
  "=": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

const slotsOf = (lobby: Lobby): number => lobby.capacity - countOf(lobby, "player");

function fieldOf(lobby: Lobby, key: string): Value | undefined {
  if (key === "ownerId") return lobby.owner.id;
  if (key === "capacity") return lobby.capacity;
  if (key === "slots") return slotsOf(lobby);
  const name = key.slice("metadata.".length);
  return Object.hasOwn(lobby.metadata, name) ? lobby.metadata[name] : undefined;
}

/** A field as the same type as `like`, or undefined where it is missing or is no number. */
function fieldLike(lobby: Lobby, key: string, like: Value): Value | undefined {
  const field = fieldOf(lobby, key);
  if (field === undefined || typeof like === "string") return field?.toString();
  return String(field).trim() !== "" && Number.isFinite(Number(field)) ? Number(field) : undefined;
}

function matches(lobby: Lobby, { key, op, value }: SearchFilter): boolean {
  const field = fieldLike(lobby, key, value);
  return field !== undefined && COMPARE[op](field, value);
}

/** Smaller is nearer. */
function distance(lobby: Lobby, { key, near }: SearchOrder): number {
  const field = fieldLike(lobby, key, near);
  if (field === undefined) return Number.MAX_VALUE;
  if (typeof field === "number" || typeof near === "number") return Math.abs(Number(field) - Number(near));
  let shared = 0;
  while (shared < Math.min(near.length, COMPARED_LENGTH) && field[shared] === near[shared]) shared++;
  return field === near ? 0 : 1 + COMPARED_LENGTH - shared;
}

/** The asker's server is the one verified at sign-in: one server never sees another's lobbies. */
export function isFindable(
  { visibility, locked, bannedIds, origin: { guildId } }: Lobby,
  asker: Identity,
): boolean {
  const isOpen = visibility === "public" && !locked && !bannedIds.includes(asker.user.id);
  return isOpen && (guildId === null || guildId === asker.origin.guildId);
}

export function search(lobbies: readonly Lobby[], query: SearchQuery): LobbyListing[] {
  const { filter = [], sort = [], limit = DEFAULT_RESULTS } = query;
  const ranked = lobbies
    .filter((lobby) => filter.every((condition) => matches(lobby, condition)))
    .map((lobby) => ({ lobby, distances: sort.map((order) => distance(lobby, order)) }))
    .sort((a, b) => a.distances.reduce((order, each, index) => order || each - (b.distances[index] ?? 0), 0));
  const listings: LobbyListing[] = [];
  let bytes = 0;
  for (const { lobby } of ranked.slice(0, limit)) {
    bytes += jsonBytes(lobby.metadata);
    if (bytes > MAX_RESULT_BYTES) break;
    listings.push({ ...lobbyOutline(lobby), memberCount: lobby.members.size, slots: slotsOf(lobby) });
  }
  return listings;
}
