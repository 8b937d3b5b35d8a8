import { type ZodType, z } from "zod";
import type { Games } from "../../shared/games/registry.ts";
import { PERIODS, type RecordsRequest } from "../../shared/records.ts";
import type { Feature } from "../feature.ts";
import { validate } from "../refusals.ts";
import type { Records } from "./records.ts";

/** What its queries cost the asker, beside the answer. */
const QUERY_BYTES = 32 * 1024;

const id = z.string().max(128).optional();
const common = { gameId: z.string().optional(), period: z.enum(PERIODS).optional() };
const requestSchema: ZodType<RecordsRequest> = z.discriminatedUnion("action", [
  z.object({ action: z.literal("leaderboard"), boardId: id, ...common }),
  z.object({ action: z.literal("stats"), userId: id, ...common }),
]);

/** A member reads the records of the place where they signed in, whichever lobby they are in. */
export function recordsFeature(records: Records, games: Games): Feature {
  return {
    actions: ["leaderboard", "stats"],
    async answer(peer, body): Promise<unknown> {
      const request = validate(requestSchema, body);
      if (request.gameId !== undefined) games.get(request.gameId);
      const { user, origin } = peer.identity;
      peer.charge(QUERY_BYTES);
      return request.action === "leaderboard"
        ? records.leaderboard(origin, user.id, request)
        : records.stats(origin, user.id, { ...request, userId: request.userId ?? user.id });
    },
  };
}
