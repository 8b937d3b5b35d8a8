import { type ZodType, z } from "zod";
import { gameIds } from "../../shared/games/registry.ts";
import { PERIODS, type RecordsRequest } from "../../shared/records.ts";
import type { MemberService } from "../matches/service.ts";
import { validate } from "../refusals.ts";
import type { Records } from "./records.ts";

/** What its queries cost the asker, beside the answer. */
const QUERY_BYTES = 32 * 1024;

const id = z.string().max(128).optional();
const common = { gameId: z.enum(gameIds).optional(), period: z.enum(PERIODS).optional() };
const requestSchema: ZodType<RecordsRequest> = z.discriminatedUnion("action", [
  z.object({ action: z.literal("leaderboard"), boardId: id, ...common }),
  z.object({ action: z.literal("stats"), userId: id, ...common }),
]);

/** A member reads the records of the place where they signed in, whichever lobby they are in. */
export function recordsService(records: Records): MemberService {
  return {
    actions: ["leaderboard", "stats"],
    async answer(_lobby, peer, body): Promise<unknown> {
      const request = validate(requestSchema, body);
      const { user, origin } = peer.identity;
      peer.charge(QUERY_BYTES);
      return request.action === "leaderboard"
        ? records.leaderboard(origin, user.id, request)
        : records.stats(origin, user.id, { ...request, userId: request.userId ?? user.id });
    },
  };
}
