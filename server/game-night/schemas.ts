// Checks the shape of what is asked of a game night.
import { type ZodType, z } from "zod";
import { FORMATS } from "../../shared/game-night/formats.ts";
import type { GameNightRequest } from "../../shared/game-night/requests.ts";
import { cleanName } from "../../shared/protocol/names.ts";
import { ARENA_MINUTES } from "../../shared/tournament/arena.ts";

export const requestSchema: ZodType<GameNightRequest> = z.discriminatedUnion("action", [
  z.object({ action: z.literal("attach-published"), id: z.string().max(64) }),
  z.object({ action: z.literal("choose"), gameId: z.string(), options: z.record(z.string(), z.string()) }),
  z.object({ action: z.literal("attach"), name: z.string().max(1024), text: z.string() }),
  z.object({ action: z.literal(["start", "restart"]), replace: z.boolean().optional() }),
  z.object({
    action: z.literal("format"),
    format: z.enum(FORMATS),
    minutes: z.int().min(ARENA_MINUTES.least).max(ARENA_MINUTES.most).optional(),
  }),
  z.object({ action: z.literal(["read-attached", "detach", "stop", "pause", "resume"]) }),
  z.object({
    action: z.literal("name-seats"),
    nicknames: z
      .array(
        z
          .string()
          .max(256)
          .transform((name) => cleanName(name)),
      )
      .max(4),
  }),
  z.object({ action: z.literal(["join-queue", "leave-queue"]) }),
  z.object({ action: z.literal("vote"), gameId: z.string().nullable() }),
  z.object({ action: z.literal(["wait", "end-evening", "new-evening"]) }),
  z.object({ action: z.literal(["save", "find-save", "load-save"]) }),
]);
