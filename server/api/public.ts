import express, { Router } from "express";
import type { Logger } from "pino";
import { z } from "zod";
import type { PublicConfig } from "../../shared/protocol/http.ts";
import { ANY_ORIGIN } from "../http/headers.ts";
import { answerRefusal } from "../http/refusal.ts";
import type { Guilds } from "../launch/guilds.ts";
import { validate } from "../refusals.ts";
import type { SignIn } from "../sign-in/sign-in.ts";

const guestSchema = z.object({ name: z.string() });
const tokenSchema = z.object({ token: z.string().max(256) });
const linkSchema = z.object({ secret: z.string() });
const linkCodeSchema = z.object({ code: z.string() });
const pageSchema = z.object({
  instanceId: z.string().regex(/^[\w-]{1,128}$/, "expected an Activity instance id"),
  // Anyone can edit a link, and no value in it may keep its user out.
  customId: z.string().max(64).nullish().catch(null),
  pageAgeMs: z.number().min(0).default(0),
});
const codeSchema = z.object({ code: z.string().min(1).max(256) });
const accessTokenSchema = z.object({
  accessToken: z.string().regex(/^[!-~]{1,256}$/, "expected an access token"),
});

export function apiRoutes(
  config: PublicConfig,
  signIn: SignIn,
  guilds: Guilds,
  more: Router,
  log: Logger,
): Router {
  const api = Router();
  api.use((request, response, next) => {
    // Open to any origin: nothing here is authorised by a cookie.
    response.set({ ...ANY_ORIGIN, "Access-Control-Allow-Headers": "content-type" });
    if (request.method === "OPTIONS") response.status(204).end();
    else next();
  });
  api.use(express.json({ limit: "4kb", type: () => true }));

  api.get("/config", async ({ query: { guildId } }, response) => {
    const isAsked = typeof guildId === "string";
    response.json({ ...config, ...(isAsked && { knowsVoice: await guilds.hasBot(guildId) }) });
  });
  api.post("/sign-in/guest", async (request, response) => {
    response.json(await signIn.asGuest(validate(guestSchema, request.body).name, request.ip ?? ""));
  });
  api.post("/sign-in/link", async (request, response) => {
    response.json(await signIn.withLink(validate(linkSchema, request.body).secret));
  });
  api.post("/sign-in/code", async (request, response) => {
    response.json(await signIn.withCode(validate(linkCodeSchema, request.body).code, request.ip ?? ""));
  });
  api.post("/sign-in/discord", async ({ body }, response) => {
    const grant =
      body?.accessToken === undefined ? validate(codeSchema, body) : validate(accessTokenSchema, body);
    response.json(await signIn.withDiscord(grant, validate(pageSchema, body)));
  });
  api.post("/sign-out", async ({ body }, response) => {
    await signIn.signOut(validate(tokenSchema, body).token);
    response.json({});
  });

  api.use(more);
  api.use(answerRefusal(log));
  return api;
}
