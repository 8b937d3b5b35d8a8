// Reactions. They travel as match frames, but belong to no match and are never stored.
import { ByteReader, packNumbers } from "./protocol/bytes.ts";

/** A frame carries the index, so new ones go at the end. */
export const EMOTES = ["cheer", "laugh", "wow", "cry", "heart", "fire"] as const;
export type Emote = (typeof EMOTES)[number];

export interface EmoteRequest {
  readonly action: "emote";
  readonly emote: Emote;
}

export interface Reaction {
  readonly userId: string;
  readonly emote: Emote;
}

/** Clear of the numbers that matches use. */
const FRAME_TYPE = 32;

export const isReactionFrame = (bytes: Uint8Array): boolean => bytes[0] === FRAME_TYPE;

export function encodeReaction({ userId, emote }: Reaction): Uint8Array {
  return packNumbers([FRAME_TYPE, 0, EMOTES.indexOf(emote)], new TextEncoder().encode(userId));
}

/** Null for an emote that is newer than this client. */
export function decodeReaction(bytes: Uint8Array): Reaction | null {
  const reader = new ByteReader(bytes);
  const [, , index] = [reader.number(), reader.number(), reader.number()];
  const emote = EMOTES[index];
  return emote === undefined ? null : { emote, userId: new TextDecoder().decode(reader.bytes()) };
}
