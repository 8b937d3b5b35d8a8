import express, { type RequestHandler, Router } from "express";
import { z } from "zod";
import type { PrivacyApi } from "../../shared/privacy.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import { GUEST_PREFIX, SERVER_ID } from "../../shared/protocol/lobby.ts";
import { cleanName } from "../../shared/protocol/names.ts";
import type { Context } from "../context.ts";
import { answerRefusal } from "../http/refusal.ts";
import { requireAdminKey } from "../http/secret.ts";
import type { Library } from "../library/library.ts";
import { validate } from "../refusals.ts";
import type { Relay } from "../relay/relay.ts";
import { userId } from "../relay/schemas.ts";
import type { CredentialStore } from "../sign-in/credential-store.ts";
import type { SignIn } from "../sign-in/sign-in.ts";
import { libraryRoutes } from "./admin-library.ts";
import { listLobbies, listMatches } from "./admin-lists.ts";
import { guildId, lobbyRoutes } from "./admin-lobbies.ts";

interface AdminParts {
  readonly context: Context;
  readonly relay: Relay;
  readonly credentials: CredentialStore;
  readonly signIn: SignIn;
  readonly library: Library;
  readonly privacy: PrivacyApi;
}

const MAX_TOKEN_SECONDS = 30 * 24 * 3600;
/** In JSON, a byte of text takes up to six. */
const JSON_GROWTH = 6;

const tokenSchema = z.strictObject({
  userId: userId.refine((id) => id !== SERVER_ID && !id.startsWith(GUEST_PREFIX), "that id is reserved"),
  name: z
    .string()
    .transform((name) => cleanName(name))
    .pipe(z.string().min(1, "expected a name")),
  guildId,
  lobbyId: z.string().optional(),
  expiresInSeconds: z.int().min(1).max(MAX_TOKEN_SECONDS).optional(),
});

function mintToken({ context: { clock, limits }, relay, credentials }: AdminParts): RequestHandler {
  return async (request, response) => {
    const {
      userId,
      name,
      guildId = null,
      lobbyId = null,
      expiresInSeconds,
    } = validate(tokenSchema, request.body);
    if (lobbyId !== null) await relay.router.nodeOf(lobbyId);
    const user = { id: userId, name, avatar: null };
    const lifeMs = expiresInSeconds === undefined ? limits.signInMs : expiresInSeconds * 1000;
    const expiresAt = clock.now() + lifeMs;
    const token = await credentials.issue(
      "token",
      { user, via: "backend", origin: { guildId, channelId: null }, lobbyId },
      lifeMs,
    );
    response.status(201).json({ token, user, expiresAt });
  };
}

/** The token comes in the body, since addresses end up in logs. */
function checkToken({ signIn }: AdminParts): RequestHandler {
  return async ({ body }, response) => {
    const identity = await signIn.identify(validate(z.strictObject({ token: z.string() }), body).token);
    // Not `unauthorized`, which tells the backend that its own key is wrong.
    if (identity === undefined)
      throw new RelayError("token-not-found", "That token is unknown, has expired or has been ended.");
    const { user, via, origin, lobbyId } = identity;
    response.json({ user, via, ...origin, lobbyId });
  };
}

function withdrawTokens({ relay, credentials }: AdminParts): RequestHandler {
  return async ({ params }, response) => {
    const { userId: id } = validate(z.object({ userId }), params);
    await relay.sessions.end(id, await credentials.endAll(id, "backend"));
    response.status(204).end();
  };
}

function forgetUser({ privacy }: AdminParts): RequestHandler {
  return async ({ params }, response) => {
    await privacy.forget(validate(z.object({ userId }), params).userId);
    response.status(204).end();
  };
}

/** The routes for a developer's own backend. No page may call them, so they answer no other origin. */
export function adminRoutes(key: string, parts: AdminParts): Router {
  const { limits, log } = parts.context;
  // Whatever the content type, since `curl -d` calls its JSON a form.
  const guard = [
    requireAdminKey(key),
    express.json({ limit: limits.messageBytes * JSON_GROWTH, type: () => true }),
  ];
  return Router()
    .get("/lobbies", guard, listLobbies(parts.relay.router))
    .get("/matches", guard, listMatches(parts.relay.router))
    .use("/lobbies", guard, lobbyRoutes(parts.relay, limits))
    .use("/published", guard, libraryRoutes(parts.library))
    .post("/tokens", guard, mintToken(parts))
    .post("/tokens/check", guard, checkToken(parts))
    .delete("/users/:userId/tokens", guard, withdrawTokens(parts))
    .delete("/users/:userId", guard, forgetUser(parts))
    .use(answerRefusal(log));
}
