import { type ZodType, z } from "zod";
import { FORGOTTEN_ID, type Player } from "../../shared/games/players.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { RecentReplay, ReplayHead, ReplayRequest } from "../../shared/replays/requests.ts";
import type { Feature } from "../feature.ts";
import type { Guilds } from "../launch/guilds.ts";
import { validate } from "../refusals.ts";
import type { ReplayStore, Viewer } from "./store.ts";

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

const namesOf = (roster: readonly Player[]): ReplayHead["names"] =>
  roster.map((player) => (player === null || player.id === FORGOTTEN_ID ? null : player.name));

/** A match that is not the viewer's to see is refused as one that never was. */
async function admit(store: ReplayStore, viewer: Viewer, id: string): Promise<Player[]> {
  const roster = await store.roster("match_logs", id, viewer);
  if (roster !== undefined) return roster;
  throw (await store.roster("results", id, viewer))
    ? new RelayError("replay-expired", "That match's log is no longer kept.")
    : new RelayError("replay-not-found", "There is no such match here.");
}

async function answer(store: ReplayStore, viewer: Viewer, request: ReplayRequest): Promise<unknown> {
  if (request.action === "list-replays")
    return (await store.recent(viewer, RECENT)).map(
      ({ roster, ...match }): RecentReplay => ({ ...match, names: namesOf(roster) }),
    );
  const roster = await admit(store, viewer, request.matchId);
  const unfinished = new RelayError("replay-unfinished", "That match has no stored result, so no replay.");
  if (request.action === "read-replay-log") {
    const part = await store.part(request.matchId, request.from, PART_LENGTH);
    if (part === undefined) throw unfinished;
    if (part === "") throw new RelayError("bad-request", "from: it is past the end of the log");
    return part;
  }
  const head = await store.head(request.matchId);
  if (head === undefined) throw unfinished;
  const seat = roster.findIndex((player) => player?.id === viewer.userId);
  // Its view would tell the viewer that this run counts.
  const setup = { ...head.setup, daily: undefined };
  return {
    ...head,
    setup,
    names: namesOf(roster),
    ownSeat: seat === -1 ? null : seat,
  } satisfies ReplayHead;
}

/** Hands out the logs of finished matches. They are read from the database, so any node has them all. */
export function replayFeature(store: ReplayStore, guilds: Guilds): Feature {
  return {
    actions: ["list-replays", "read-replay", "read-replay-log"],
    async answer(peer, body, lobby): Promise<unknown> {
      const request = validate(requestSchema, body);
      peer.charge(LOOKUP_BYTES);
      const { origin } = peer.identity;
      const channelIds = await guilds.visibleChannelIds(origin);
      return answer(
        store,
        { userId: peer.userId, lobbyId: lobby?.id ?? null, guildId: origin.guildId, channelIds },
        request,
      );
    },
  };
}
