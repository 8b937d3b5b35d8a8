// The socket's binary frames. docs/protocol.md gives the layout.
import { ByteReader, malformed, packNumbers } from "./bytes.ts";

export const CHANNEL_COUNT = 256;
/** With more than this waiting to leave a socket, an unreliable message would arrive stale. */
export const CONGESTED_BYTES = 64 * 1024;
/** A request may carry a file of a mebibyte, in which JSON doubles each quote and line break. */
export const REQUEST_BYTES = 2 * 1024 * 1024 + 8 * 1024;

export interface MessagePacket {
  readonly kind: "message";
  readonly handle: number;
  readonly channel: number;
  readonly reliable: boolean;
  /** From a client, of an unreliable message: a later one on its channel may replace it. Readers are not told. */
  readonly latestOnly?: boolean;
  /** A client numbers its reliable messages, so that it can send them again without repeating any. */
  readonly sequence?: number;
  /** From a client, the recipient, or empty for everyone else. From the server, the sender. */
  readonly userId: string;
  readonly data: Uint8Array;
}

/** Passes between a member and the server's match, and is never forwarded to another member. */
export interface MatchPacket {
  readonly kind: "match";
  readonly handle: number;
  readonly data: Uint8Array;
}

export type Packet = MessagePacket | MatchPacket;

const Type = { match: 0, reliable: 1, unreliable: 2, numbered: 3, latestOnly: 4 } as const;

export function encodePacket(packet: Packet): Uint8Array {
  if (packet.kind === "match") return packNumbers([Type.match, packet.handle], packet.data);
  const { handle, sequence, reliable, channel, userId } = packet;
  const type = reliable ? Type.reliable : packet.latestOnly ? Type.latestOnly : Type.unreliable;
  const head =
    sequence === undefined
      ? [type, handle, channel, userId.length]
      : [Type.numbered, handle, sequence, channel, userId.length];
  return packNumbers(head, packet.data, userId);
}

export function decodePacket(bytes: Uint8Array): Packet {
  const reader = new ByteReader(bytes);
  const type = reader.number();
  const handle = reader.number();
  if (type === Type.match) return { kind: "match", handle, data: reader.bytes() };
  if (type > Type.latestOnly) throw malformed(`unknown packet ${type}`);
  const sequence = type === Type.numbered ? reader.number() : undefined;
  const channel = reader.number();
  if (channel >= CHANNEL_COUNT) throw malformed(`there is no channel ${channel}`);
  const userId = reader.text(reader.number());
  return {
    kind: "message",
    handle,
    channel,
    reliable: type === Type.reliable || type === Type.numbered,
    latestOnly: type === Type.latestOnly,
    sequence,
    userId,
    data: reader.bytes(),
  };
}

export const isUnreliable = (packet: Uint8Array): boolean => packet[0] === Type.unreliable;
