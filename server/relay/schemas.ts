import { type ZodType, z } from "zod";
import type { Metadata, MetadataChanges } from "../../shared/protocol/lobby.ts";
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
const settings = {
  capacity: z.int().min(1).optional(),
  visibility: z.enum(["public", "private"]).optional(),
  locked: z.boolean().optional(),
};
const filter = z.object({
  key: z
    .string()
    .regex(/^(ownerId|capacity|slots|metadata\..*)$/s, "expected ownerId, capacity, slots or metadata.<key>"),
  op: z.enum(COMPARISONS),
  value: z.union([z.string(), z.number()]),
});

export const requestSchema: ZodType<Request> = z.discriminatedUnion("op", [
  z.object({ op: z.literal("createLobby"), ...settings, metadata: metadata.optional() }),
  z.object({
    op: z.literal("searchLobbies"),
    filter: z.array(filter).max(16).optional(),
    limit: z.int().min(1).max(100).optional(),
  }),
  z.object({ op: z.literal("joinLobby"), code: id }),
  z.object({
    op: z.literal("updateLobby"),
    lobbyId: id,
    ...settings,
    ownerId: id.optional(),
    metadata: metadataChanges.optional(),
  }),
  z.object({ op: z.literal("updateMember"), lobbyId: id, metadata: metadataChanges }),
  z.object({ op: z.literal("leaveLobby"), lobbyId: id }),
  z.object({ op: z.literal("deleteLobby"), lobbyId: id }),
  z.object({ op: z.literal("match"), lobbyId: id, body: z.unknown() }),
]);

/** All that every version's hello has in common. */
export const greetingSchema = z.object({ type: z.literal("hello"), version: z.number() });

export const helloSchema = z.object({
  token: z.string().max(256),
  resume: z.object({ sessionId: id, lobbyIds: z.array(id).max(100) }).optional(),
});

/** The request inside is checked apart, so that a bad one is refused by its id and the socket stays open. */
export const envelopeSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("heartbeat") }),
  z.object({ type: z.literal("request"), id: z.int(), request: z.unknown() }),
]);
