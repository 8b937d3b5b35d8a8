import { Router } from "express";
import { z } from "zod";
import { type LobbySnapshot, SERVER_ID } from "../../shared/protocol/lobby.ts";
import { CHANNEL_COUNT } from "../../shared/protocol/packets.ts";
import type { Limits } from "../limits.ts";
import { validate } from "../refusals.ts";
import { forward } from "../relay/deliver.ts";
import { type Lobby, lobbySnapshot } from "../relay/lobby.ts";
import { changeMetadata } from "../relay/metadata.ts";
import { ban, kick, unban } from "../relay/moderation.ts";
import type { Relay } from "../relay/relay.ts";
import { changedSettings, newSettings, requireMember, SERVER_USER } from "../relay/rules.ts";
import { creationFields, memberFields, searchFields, updateFields, userId } from "../relay/schemas.ts";

export const guildId = z
  .string()
  .regex(/^\d{1,25}$/, "expected a Discord server's id, as a string")
  .optional();
// Strict, so that a misspelt field is named instead of ignored.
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

/** What a lobby's node is told of a request. */
interface Call {
  readonly params: unknown;
  readonly body: unknown;
}

export function lobbyRoutes({ lobbies, router }: Relay, limits: Limits): Router {
  const routes = Router();
  const userOf = ({ params }: Call): string => validate(z.object({ userId }), params).userId;

  /** Carries out a route on the node of its lobby, and answers with what that returns, if anything. */
  function atLobby(
    method: "get" | "post" | "put" | "patch" | "delete",
    path: string,
    act: (lobby: Lobby, call: Call) => unknown,
  ): void {
    const carryOut = router.define(`${method} lobby${path}`, act);
    routes[method](`/:lobbyId${path}`, async ({ params, body }, response) => {
      const answer = await carryOut(String(params.lobbyId), { params, body });
      if (answer === undefined) response.status(204).end();
      else response.json(answer);
    });
  }

  /** Makes a change, and answers with the lobby once that is stored. */
  const changing =
    (change: (lobby: Lobby, call: Call) => void) =>
    async (lobby: Lobby, call: Call): Promise<LobbySnapshot> => {
      change(lobby, call);
      const { userId: memberId = "" } = call.params as { userId?: string };
      await Promise.all([
        lobbies.changeTracker.confirm(lobby),
        lobbies.changeTracker.confirmMember(lobby, memberId),
      ]);
      return lobbySnapshot(lobby, "player");
    };

  routes.post("/", async (request, response) => {
    const { ownerId = SERVER_ID, guildId = null, ...options } = validate(creationSchema, request.body ?? {});
    const owner = ownerId === SERVER_ID ? SERVER_USER : { id: ownerId, name: ownerId, avatar: null };
    const draft = {
      ...newSettings(options, limits),
      owner,
      origin: { guildId, channelId: null },
      lingers: true,
    };
    const lobby = lobbies.create(draft, await router.countSeatsElsewhere(owner.id));
    await lobbies.changeTracker.confirm(lobby);
    response.status(201).json(lobbySnapshot(lobby, "player"));
  });
  routes.post("/search", async (request, response) => {
    const { guildId, ...query } = validate(searchSchema, request.body ?? {});
    response.json({ lobbies: await router.search({ userId: null, guildId }, query) });
  });
  atLobby("get", "", (lobby) => lobbySnapshot(lobby, "player"));
  atLobby(
    "patch",
    "",
    changing((lobby, { body }) => {
      const { ownerId, ...changes } = validate(updateSchema, body);
      if (ownerId !== SERVER_ID) lobbies.edit(lobby, changedSettings(lobby, { ...changes, ownerId }, limits));
      else lobbies.edit(lobby, { ...changedSettings(lobby, changes, limits), owner: SERVER_USER });
    }),
  );
  atLobby("delete", "", (lobby) => {
    lobbies.end(lobby, "ended");
    return lobbies.changeTracker.confirm(lobby);
  });
  atLobby("post", "/messages", (lobby, { body }) => {
    const { text, base64, to = "", ...options } = validate(messageSchema, body);
    const data = text === undefined ? Buffer.from(base64 ?? "", "base64") : Buffer.from(text);
    forward(lobby, SERVER_ID, { ...options, userId: to, data }, limits);
  });
  atLobby(
    "patch",
    "/members/:userId",
    changing((lobby, call) => {
      const member = requireMember(lobby, userOf(call));
      const { metadata } = validate(memberSchema, call.body);
      lobbies.editMember(
        lobby,
        member,
        changeMetadata(member.metadata, metadata, limits, limits.memberMetadataBytes),
      );
    }),
  );
  const moderating = (act: typeof kick): ReturnType<typeof changing> =>
    changing((lobby, call) => act(lobbies, lobby, userOf(call)));
  atLobby("delete", "/members/:userId", moderating(kick));
  atLobby("put", "/bans/:userId", moderating(ban));
  atLobby("delete", "/bans/:userId", moderating(unban));
  return routes;
}
