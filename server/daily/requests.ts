import { type ZodType, z } from "zod";
import { type DailyRequest, isDailyLobby } from "../../shared/daily.ts";
import type { Feature } from "../feature.ts";
import { validate } from "../refusals.ts";
import type { Daily } from "./daily.ts";
import type { DailyOpener } from "./lobbies.ts";

/** In bytes of the asker's allowance: each request takes a few queries. */
const REQUEST_COST = 16 * 1024;

const day = z.int32().min(0);
const requestSchema: ZodType<DailyRequest> = z.discriminatedUnion("action", [
  z.object({ action: z.literal("open-daily") }),
  z.object({ action: z.literal("daily-board"), day: day.optional() }),
  z.object({ action: z.literal("daily-ghost"), day }),
]);

export function dailyFeature(daily: Daily, openLobby: DailyOpener): Feature {
  return {
    actions: ["open-daily", "daily-board", "daily-ghost"],
    async answer(peer, body, lobby): Promise<unknown> {
      const request = validate(requestSchema, body);
      const { user } = peer.identity;
      // A daily lobby's origin was verified for its one member, who may have come in by an older sign-in.
      const { origin } =
        lobby && isDailyLobby(lobby.metadata) && lobby.owner.id === user.id ? lobby : peer.identity;
      peer.charge(REQUEST_COST);
      if (request.action === "open-daily") return { code: (await openLobby(user, origin)).code };
      if (request.action === "daily-board") return daily.board(origin, user.id, request.day);
      return daily.ghost(origin, user.id, request.day);
    },
  };
}
