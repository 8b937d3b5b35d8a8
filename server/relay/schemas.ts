import { type ZodType, z } from "zod";
import { type Metadata, type MetadataChanges, USER_ID_PATTERN } from "../../shared/protocol/lobby.ts";
import { COMPARISONS, type Request } from "../../shared/protocol/messages.ts";

/** Checked in place, because `z.record` would drop a key named `__proto__`. */
function stringsByKey<Shape extends object>(allowNull: boolean): ZodType<Shape> {
  const isObject = (input: unknown): boolean =>
    typeof input === "object" && input !== null && !Array.isArray(input);
  return z
    .custom<Shape>(isObject, { error: "expected an object of strings", abort: true })
    .superRefine((entries, context) => {
      const wrong = Object.entries(entries).find(
        ([, value]) => typeof value !== "string" && !(allowNull && value === null),
      );
      if (wrong)
        context.addIssue({ code: "custom", path: [wrong[0].slice(0, 64)], message: "expected a string" });
    });
}

const metadata = stringsByKey<Metadata>(false);
const metadataChanges = stringsByKey<MetadataChanges>(true);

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
    .array(z.strictObject({ key, op: z.enum(COMPARISONS), value }))
    .max(16)
    .optional(),
  sort: z
    .array(z.strictObject({ key, near: value }))
    .max(4)
    .optional(),
  limit: z.int().min(1).max(100).optional(),
};

/** Strict, so that a misspelt option is named instead of ignored. */
export const requestSchema: ZodType<Request> = z.discriminatedUnion("op", [
  z.strictObject({ op: z.literal("ping") }),
  z.strictObject({ op: z.literal("createLobby"), ...creationFields }),
  z.strictObject({ op: z.literal("searchLobbies"), ...searchFields }),
  z.strictObject({ op: z.literal("joinLobby"), code: id, role }),
  z.strictObject({ op: z.literal("updateLobby"), lobbyId: id, ...updateFields }),
  z.strictObject({ op: z.literal("updateMember"), lobbyId: id, ...memberFields }),
  z.strictObject({ op: z.literal("leaveLobby"), lobbyId: id }),
  z.strictObject({ op: z.literal("deleteLobby"), lobbyId: id }),
  z.strictObject({ op: z.literal(["kick", "ban", "unban"]), lobbyId: id, userId }),
  z.strictObject({ op: z.literal("invite"), lobbyId: id, ...offer }),
  z.strictObject({ op: z.literal("askToJoin"), ...offer }),
  z.strictObject({ op: z.literal("acceptInvite"), offerId: id }),
  z.strictObject({ op: z.literal("acceptRequest"), offerId: id, lobbyId: id }),
  z.strictObject({ op: z.literal("decline"), offerId: id }),
  z.strictObject({ op: z.literal("feature"), body: z.unknown() }),
  z.strictObject({ op: z.literal("match"), lobbyId: id, body: z.unknown() }),
]);

/** All that every version's hello has in common. */
export const greetingSchema = z.object({ type: z.literal("hello"), version: z.number() });

export const helloSchema = z.object({
  token: z.string().max(256),
  marks: z.boolean().optional(),
  desktop: z.boolean().optional(),
  resume: z
    .object({
      sessionId: id,
      lobbies: z.array(z.object({ lobbyId: id, streamId: id, received: count })).max(100),
    })
    .nullish(),
});

/** The request inside is checked apart, so that a bad one is refused by its id and the socket stays open. */
export const envelopeSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("heartbeat") }),
  z.object({ type: z.literal("mark") }),
  z.object({ type: z.literal("receipt"), lobbyId: id, received: count }),
  z.object({ type: z.literal("request"), id: z.int(), request: z.unknown() }),
]);
