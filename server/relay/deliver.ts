import { RelayError } from "../../shared/protocol/errors.ts";
import { encodePacket, type MessagePacket } from "../../shared/protocol/packets.ts";
import type { Limits } from "../limits.ts";
import type { Lobby } from "./lobby.ts";

export type OutgoingMessage = Pick<MessagePacket, "channel" | "reliable" | "latestOnly" | "userId" | "data">;

const HEADER_BYTES = 32;

export const weightOf = ({ data }: OutgoingMessage): number => data.length + HEADER_BYTES;

/** Passes a message on to its recipient, or to all the others, under the id that the server knows the sender by. */
export function forward(lobby: Lobby, senderId: string, letter: OutgoingMessage, limits: Limits): void {
  const { channel, reliable, latestOnly, userId: to, data } = letter;
  if (data.length > limits.messageBytes)
    throw new RelayError("too-large", `A message may be at most ${limits.messageBytes} bytes.`);
  const addressee = lobby.members.get(to);
  const isMisaddressed = to !== "" && addressee === undefined;
  // Losing an unreliable message is no news to its sender.
  if (!reliable && (isMisaddressed || !lobby.traffic.allows(senderId, weightOf(letter)))) return;
  if (isMisaddressed)
    throw new RelayError(
      "not-member",
      `The recipient ${JSON.stringify(to.slice(0, 64))} is not in the lobby.`,
    );

  const frame = encodePacket({
    kind: "message",
    handle: lobby.handle,
    channel,
    reliable,
    userId: senderId,
    data,
  });
  lobby.traffic.charge(senderId, weightOf(letter));
  const sender = lobby.members.get(senderId);
  for (const member of addressee ? [addressee] : lobby.members.values()) {
    if (addressee === undefined && member === sender) continue;
    const { peer, mailbox } = member;
    if (reliable) mailbox?.keep(frame);
    if (latestOnly) peer?.transport.writeLatest(frame);
    else if (reliable || !peer?.transport.isCongested) peer?.write(frame);
  }
}
