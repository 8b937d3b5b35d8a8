import { type ZodType, z } from "zod";
import { FORGOTTEN_ID, type Sitter } from "../../shared/matches/table.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { RecentReplay, ReplayHead, ReplayRequest } from "../../shared/replays/requests.ts";
import { type Identity, scopeOf } from "../identity/identity.ts";
import type { MemberService } from "../matches/service.ts";
import { validate } from "../refusals.ts";
import type { Audience, ReplayStore } from "../store/replay-store.ts";

const RECENT = 15;
/** Small enough that a live match's frames never wait long behind one. */
const PART_LENGTH = 256 * 1024;
/** What the queries cost the asker, beside the bytes of the answer. */
const LOOKUP_BYTES = 32 * 1024;

const matchId = z.string().regex(/^[\w-]{1,64}$/);
const requestSchema: ZodType<ReplayRequest> = z.discriminatedUnion("action", [
  z.object({ action: z.literal("list-replays") }),
  z.object({ action: z.literal("read-replay"), matchId }),
  z.object({ action: z.literal("read-replay-log"), matchId, from: z.int().min(0).max(1e9) }),
]);

interface Asker extends Identity {
  /** The lobby in which they ask. */
  readonly inLobbyId: string;
}

const namesOf = (roster: readonly Sitter[]): ReplayHead["names"] =>
  roster.map((sitter) => (sitter === null || sitter.id === FORGOTTEN_ID ? null : sitter.name));

const seatIn = ({ roster }: Audience, { user }: Asker): number =>
  roster.findIndex((sitter) => sitter?.id === user.id);

/** Outside Discord everyone shares one scope, so only the lobby's own matches are listed there. */
async function list(store: ReplayStore, { inLobbyId, origin }: Asker): Promise<RecentReplay[]> {
  const lookups = [store.recent("lobby_id", inLobbyId, RECENT)];
  if (origin.guildId !== null) lookups.push(store.recent("guild_id", origin.guildId, RECENT));
  else if (origin.channelId !== null) lookups.push(store.recent("channel_id", origin.channelId, RECENT));
  const byId = new Map((await Promise.all(lookups)).flat().map((match) => [match.matchId, match]));
  return [...byId.values()]
    .sort((a, b) => b.endedAt - a.endedAt)
    .slice(0, RECENT)
    .map(({ roster, ...match }) => ({ ...match, names: namesOf(roster) }));
}

/** A match that is not the asker's to see is refused as one that never was. */
async function admit(store: ReplayStore, asker: Asker, id: string): Promise<Audience> {
  const logged = await store.audience("match_logs", id);
  const match = logged ?? (await store.audience("results", id));
  const mayWatch =
    match !== undefined &&
    (match.lobbyId === asker.inLobbyId ||
      scopeOf(match.origin) === scopeOf(asker.origin) ||
      seatIn(match, asker) !== -1);
  if (!mayWatch) throw new RelayError("replay-not-found", "There is no such match here.");
  if (logged === undefined) throw new RelayError("replay-expired", "That match's log is no longer kept.");
  return logged;
}

async function answer(store: ReplayStore, asker: Asker, request: ReplayRequest): Promise<unknown> {
  if (request.action === "list-replays") return list(store, asker);
  const match = await admit(store, asker, request.matchId);
  const unfinished = new RelayError("replay-unfinished", "That match has no stored result, so no replay.");
  if (request.action === "read-replay-log") {
    const part = await store.part(request.matchId, request.from, PART_LENGTH);
    if (part === undefined) throw unfinished;
    if (part === "") throw new RelayError("bad-request", "from: it is past the end of the log");
    return part;
  }
  const head = await store.head(request.matchId);
  if (head === undefined) throw unfinished;
  const seat = seatIn(match, asker);
  // Its view would tell the viewer that this run counts.
  const setup = { ...head.setup, daily: undefined };
  return {
    ...head,
    setup,
    names: namesOf(match.roster),
    ownSeat: seat === -1 ? null : seat,
  } satisfies ReplayHead;
}

/** Hands out the logs of finished matches. They are read from the database, so any node has them all. */
export function replayService(store: ReplayStore): MemberService {
  return {
    actions: ["list-replays", "read-replay", "read-replay-log"],
    answer(lobby, peer, body): Promise<unknown> {
      const request = validate(requestSchema, body);
      peer.charge(LOOKUP_BYTES);
      return answer(store, { ...peer.identity, inLobbyId: lobby.id }, request);
    },
  };
}
