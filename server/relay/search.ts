import type { LobbyListing } from "../../shared/protocol/lobby.ts";
import type { SearchFilter, SearchOrder, SearchQuery } from "../../shared/protocol/messages.ts";
import { countOf, type Lobby, lobbyOutline } from "./lobby.ts";
import { jsonBytes } from "./metadata.ts";

const DEFAULT_RESULTS = 25;
const MAX_RESULT_BYTES = 1024 * 1024;
/** Nearness looks no further into a string than this. */
const COMPARED_LENGTH = 64;

/** Which lobbies a search may find: those open to a user, or for the backend, all of one Discord server or of any. */
export type Scope =
  | { readonly userId: string; readonly guildId: string | null }
  | { readonly userId: null; readonly guildId?: string };

/** A listing, with what puts it in order among other nodes' listings. */
export interface Finding {
  readonly listing: LobbyListing;
  /** Its distance for each sort key, and last of all when it was made. */
  readonly order: readonly number[];
}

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
function isFindable({ visibility, locked, bannedIds, origin: { guildId } }: Lobby, scope: Scope): boolean {
  if (scope.userId === null) return scope.guildId === undefined || guildId === scope.guildId;
  const isOpen = visibility === "public" && !locked && !bannedIds.includes(scope.userId);
  return isOpen && (guildId === null || guildId === scope.guildId);
}

/** The nearest that fit in one answer. */
export function bestOf(findings: readonly Finding[], { limit = DEFAULT_RESULTS }: SearchQuery): Finding[] {
  let bytes = 0;
  return findings
    .toSorted((a, b) => a.order.reduce((order, each, index) => order || each - (b.order[index] ?? 0), 0))
    .slice(0, limit)
    .filter(({ listing }) => {
      bytes += jsonBytes(listing.metadata);
      return bytes <= MAX_RESULT_BYTES;
    });
}

export function rank(lobbies: Iterable<Lobby>, scope: Scope, query: SearchQuery): Finding[] {
  const { filter = [], sort = [] } = query;
  const findings = [...lobbies]
    .filter((lobby) => isFindable(lobby, scope) && filter.every((condition) => matches(lobby, condition)))
    .map((lobby) => ({
      listing: { ...lobbyOutline(lobby), memberCount: lobby.members.size, slots: slotsOf(lobby) },
      order: [...sort.map((order) => distance(lobby, order)), lobby.createdAt],
    }));
  return bestOf(findings, query);
}
