import { createHash, timingSafeEqual } from "node:crypto";
import express, { type Request, type RequestHandler, Router } from "express";
import { z } from "zod";
import { RelayError } from "../../shared/protocol/errors.ts";
import { GUEST_PREFIX, SERVER_ID } from "../../shared/protocol/lobby.ts";
import { cleanName } from "../../shared/protocol/names.ts";
import { CHANNEL_COUNT } from "../../shared/protocol/packets.ts";
import type { Context } from "../context.ts";
import type { Library } from "../library/library.ts";
import { validate } from "../refusals.ts";
import { forward } from "../relay/forward.ts";
import { type Lobbies, whenStored } from "../relay/lobbies.ts";
import { type Lobby, lobbySnapshot } from "../relay/lobby.ts";
import { changeMetadata } from "../relay/metadata.ts";
import { ban, kick, unban } from "../relay/moderation.ts";
import { changedSettings, newSettings, requireMember, SERVER_USER } from "../relay/rules.ts";
import { creationFields, memberFields, searchFields, updateFields, userId } from "../relay/schemas.ts";
import { search } from "../relay/search.ts";
import type { CredentialStore } from "../store/credential-store.ts";
import { libraryRoutes } from "./admin-library.ts";
import { answerRefusal } from "./refusal.ts";

interface AdminParts {
  readonly context: Context;
  readonly lobbies: Lobbies;
  readonly credentials: CredentialStore;
  readonly library: Library;
}

const MAX_TOKEN_SECONDS = 30 * 24 * 3600;
/** In JSON, a byte of text takes up to six. */
const JSON_GROWTH = 6;

// Strict, so that a misspelt field is named instead of ignored.
const guildId = z
  .string()
  .regex(/^\d{1,25}$/, "expected a Discord server's id, as a string")
  .optional();
const creationSchema = z.strictObject({ ...creationFields, ownerId: userId.optional(), guildId });
const updateSchema = z.strictObject(updateFields);
const memberSchema = z.strictObject(memberFields);
const searchSchema = z.strictObject({ ...searchFields, guildId });
const messageSchema = z
  .strictObject({
    text: z.string().optional(),
    base64: z.base64().optional(),
    channel: z
      .int()
      .min(0)
      .max(CHANNEL_COUNT - 1)
      .default(0),
    reliable: z.boolean().default(true),
    to: userId.optional(),
  })
  .refine(
    ({ text, base64 }) => (text === undefined) !== (base64 === undefined),
    "expected either text or base64",
  );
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

function requireKey(key: string): RequestHandler {
  // Hashed first, so that the comparison takes the same time whatever the length of the guess.
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return (request, _response, next) => {
    const given = /^Bearer +(.*)$/i.exec(request.get("authorization") ?? "")?.[1] ?? "";
    if (!timingSafeEqual(digest(given), digest(key)))
      throw new RelayError("unauthorized", "Send ADMIN_KEY as `Authorization: Bearer <key>`.");
    next();
  };
}

function lobbyRoutes({ context: { limits }, lobbies }: AdminParts): Router {
  const routes = Router();
  const lobbyOf = (request: Request): Lobby => lobbies.directory.require(String(request.params.lobbyId));
  const userOf = (request: Request): string => validate(z.object({ userId }), request.params).userId;

  /** Makes a change, and answers with the lobby once that is stored. */
  const changing =
    (change: (lobby: Lobby, request: Request) => void): RequestHandler =>
    async (request, response) => {
      const lobby = lobbyOf(request);
      change(lobby, request);
      await whenStored(lobby);
      response.json(lobbySnapshot(lobby, "player"));
    };

  routes.post("/", async (request, response) => {
    const { ownerId = SERVER_ID, guildId = null, ...options } = validate(creationSchema, request.body ?? {});
    const owner = ownerId === SERVER_ID ? SERVER_USER : { id: ownerId, name: ownerId, avatar: null };
    const lobby = lobbies.create({
      ...newSettings(options, limits),
      owner,
      origin: { guildId, channelId: null },
      lingers: true,
    });
    await whenStored(lobby);
    response.status(201).json(lobbySnapshot(lobby, "player"));
  });
  routes.post("/search", (request, response) => {
    const { guildId, ...query } = validate(searchSchema, request.body ?? {});
    const scope = [...lobbies.directory.all()].filter(
      ({ origin }) => guildId === undefined || origin.guildId === guildId,
    );
    response.json({ lobbies: search(scope, query) });
  });
  routes.get("/:lobbyId", (request, response) => {
    response.json(lobbySnapshot(lobbyOf(request), "player"));
  });
  routes.patch(
    "/:lobbyId",
    changing((lobby, { body }) => {
      const { ownerId, ...changes } = validate(updateSchema, body);
      if (ownerId !== SERVER_ID) lobbies.edit(lobby, changedSettings(lobby, { ...changes, ownerId }, limits));
      else lobbies.edit(lobby, { ...changedSettings(lobby, changes, limits), owner: SERVER_USER });
    }),
  );
  routes.delete("/:lobbyId", async (request, response) => {
    const lobby = lobbyOf(request);
    lobbies.end(lobby, "ended");
    await whenStored(lobby);
    response.status(204).end();
  });
  routes.post("/:lobbyId/messages", (request, response) => {
    const { text, base64, to = "", ...options } = validate(messageSchema, request.body);
    const data = text === undefined ? Buffer.from(base64 ?? "", "base64") : Buffer.from(text);
    forward(lobbyOf(request), SERVER_ID, { ...options, userId: to, data }, limits);
    response.status(204).end();
  });
  routes.patch(
    "/:lobbyId/members/:userId",
    changing((lobby, request) => {
      const member = requireMember(lobby, userOf(request));
      const { metadata } = validate(memberSchema, request.body);
      lobbies.editMember(
        lobby,
        member,
        changeMetadata(member.metadata, metadata, limits, limits.memberMetadataBytes),
      );
    }),
  );
  routes.delete(
    "/:lobbyId/members/:userId",
    changing((lobby, request) => kick(lobbies, lobby, userOf(request))),
  );
  routes.put(
    "/:lobbyId/bans/:userId",
    changing((lobby, request) => ban(lobbies, lobby, userOf(request))),
  );
  routes.delete(
    "/:lobbyId/bans/:userId",
    changing((lobby, request) => unban(lobbies, lobby, userOf(request))),
  );
  return routes;
}

function mintToken({ context: { clock, limits }, lobbies, credentials }: AdminParts): RequestHandler {
  return async (request, response) => {
    const {
      userId,
      name,
      guildId = null,
      lobbyId = null,
      expiresInSeconds,
    } = validate(tokenSchema, request.body);
    if (lobbyId !== null) lobbies.directory.require(lobbyId);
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

/** The routes for a developer's own backend. No page may call them, so they answer no other origin. */
export function adminRoutes(key: string, parts: AdminParts): Router {
  const { limits, log } = parts.context;
  // Whatever the content type, since `curl -d` calls its JSON a form.
  const guard = [
    requireKey(key),
    express.json({ limit: limits.messageBytes * JSON_GROWTH, type: () => true }),
  ];
  return Router()
    .use("/lobbies", guard, lobbyRoutes(parts))
    .use("/published", guard, libraryRoutes(parts.library))
    .post("/tokens", guard, mintToken(parts))
    .use(answerRefusal(log));
}
