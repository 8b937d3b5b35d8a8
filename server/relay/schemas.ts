import { type ZodType, z } from "zod";
import { type Metadata, type MetadataChanges, USER_ID_PATTERN } from "../../shared/protocol/lobby.ts";
import { COMPARISONS, type Request } from "../../shared/protocol/messages.ts";

/** Checked in place, because `z.record` would drop a key named `__proto__`. */
function recordOf<Shape>(accepts: (value: unknown) => boolean, message: string): ZodType<Shape> {
  return z.custom<Shape>(
    (input) =>
      typeof input === "object" &&
      input !== null &&
      !Array.isArray(input) &&
      Object.values(input).every(accepts),
    message,
  );
}

const metadata = recordOf<Metadata>((value) => typeof value === "string", "expected an object of strings");
const metadataChanges = recordOf<MetadataChanges>(
  (value) => typeof value === "string" || value === null,
  "expected an object of strings, or null to remove a key",
);

const id = z.string().max(64);
export const userId = z
  .string()
  .regex(USER_ID_PATTERN, "expected up to 64 letters, digits or signs from _.:@-");
const count = z.int().min(0);
const role = z.enum(["player", "spectator"]).optional();
const offer = { userId, role, note: z.string().max(256).optional() };
const settings = {
  capacity: z.int().min(1).optional(),
  visibility: z.enum(["public", "private"]).optional(),
  locked: z.boolean().optional(),
};
const key = z
  .string()
  .max(300)
  .regex(/^(ownerId|capacity|slots|metadata\..*)$/s, "expected ownerId, capacity, slots or metadata.<key>");
const value = z.union([z.string(), z.number()], "expected a string or a number");

// The admin routes take the same fields.
export const creationFields = { ...settings, metadata: metadata.optional() };
export const updateFields = { ...settings, ownerId: userId.optional(), metadata: metadataChanges.optional() };
export const memberFields = { metadata: metadataChanges };
export const searchFields = {
  filter: z
    .array(z.object({ key, op: z.enum(COMPARISONS), value }))
    .max(16)
    .optional(),
  sort: z
    .array(z.object({ key, near: value }))
    .max(4)
    .optional(),
  limit: z.int().min(1).max(100).optional(),
};

export const requestSchema: ZodType<Request> = z.discriminatedUnion("op", [
  z.object({ op: z.literal("ping") }),
  z.object({ op: z.literal("createLobby"), ...creationFields }),
  z.object({ op: z.literal("searchLobbies"), ...searchFields }),
  z.object({ op: z.literal("joinLobby"), code: id, role }),
  z.object({ op: z.literal("updateLobby"), lobbyId: id, ...updateFields }),
  z.object({ op: z.literal("updateMember"), lobbyId: id, ...memberFields }),
  z.object({ op: z.literal("leaveLobby"), lobbyId: id }),
  z.object({ op: z.literal("deleteLobby"), lobbyId: id }),
  z.object({ op: z.literal(["kick", "ban", "unban"]), lobbyId: id, userId }),
  z.object({ op: z.literal("invite"), lobbyId: id, ...offer }),
  z.object({ op: z.literal("askToJoin"), ...offer }),
  z.object({ op: z.literal("acceptInvite"), offerId: id }),
  z.object({ op: z.literal("acceptRequest"), offerId: id, lobbyId: id }),
  z.object({ op: z.literal("decline"), offerId: id }),
  z.object({ op: z.literal("match"), lobbyId: id, body: z.unknown() }),
]);

/** All that every version's hello has in common. */
export const greetingSchema = z.object({ type: z.literal("hello"), version: z.number() });

export const helloSchema = z.object({
  token: z.string().max(256),
  resume: z
    .object({
      sessionId: id,
      lobbies: z.array(z.object({ lobbyId: id, streamId: id, received: count })).max(100),
    })
    .optional(),
});

/** The request inside is checked apart, so that a bad one is refused by its id and the socket stays open. */
export const envelopeSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("heartbeat") }),
  z.object({ type: z.literal("receipt"), lobbyId: id, received: count }),
  z.object({ type: z.literal("request"), id: z.int(), request: z.unknown() }),
]);
