import express, { Router } from "express";
import type { Logger } from "pino";
import { z } from "zod";
import type { PublicConfig } from "../../shared/protocol/http.ts";
import type { SignIn } from "../identity/sign-in.ts";
import { validate } from "../refusals.ts";
import { ANY_ORIGIN } from "./headers.ts";
import { answerRefusal } from "./refusal.ts";

const guestSchema = z.object({ name: z.string() });
const linkSchema = z.object({ secret: z.string() });
const discordSchema = z.object({
  code: z.string().min(1).max(256),
  instanceId: z.string().regex(/^[\w-]{1,128}$/, "expected an Activity instance id"),
  customId: z.string().max(64).nullish(),
});

export function apiRoutes(config: PublicConfig, signIn: SignIn, more: Router, log: Logger): Router {
  const api = Router();
  api.use((request, response, next) => {
    // Open to any origin: nothing here is authorised by a cookie.
    response.set({ ...ANY_ORIGIN, "Access-Control-Allow-Headers": "content-type" });
    if (request.method === "OPTIONS") response.status(204).end();
    else next();
  });
  api.use(express.json({ limit: "4kb", type: () => true }));

  api.get("/config", (_request, response) => {
    response.json(config);
  });
  api.post("/sign-in/guest", async (request, response) => {
    response.json(await signIn.asGuest(validate(guestSchema, request.body).name));
  });
  api.post("/sign-in/link", async (request, response) => {
    response.json(await signIn.withLink(validate(linkSchema, request.body).secret));
  });
  api.post("/sign-in/discord", async (request, response) => {
    const { code, instanceId, customId } = validate(discordSchema, request.body);
    response.json(await signIn.withDiscord(code, instanceId, customId ?? null));
  });

  api.use(more);
  api.use(answerRefusal(log));
  return api;
}
