import { type Request, Router } from "express";
import { z } from "zod";
import type { Origin } from "../identity.ts";
import type { Library } from "../library/library.ts";
import { validate } from "../refusals.ts";

const placeSchema = z.strictObject({ guildId: z.string().optional(), channelId: z.string().optional() });

function originOf({ query }: Request): Origin {
  const { guildId = null, channelId = null } = validate(placeSchema, query);
  return { guildId, channelId };
}

/** Lets the host moderate any library, the guests' too, which has no moderator in Discord. */
export function libraryRoutes(library: Library): Router {
  return Router()
    .get("/", async (request, response) => {
      response.json({ published: await library.list(originOf(request)) });
    })
    .delete("/:id", async (request, response) => {
      await library.remove(originOf(request), request.params.id, { id: "", isModerator: true });
      response.status(204).end();
    });
}
