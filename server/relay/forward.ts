import { RelayError } from "../../shared/protocol/errors.ts";
import { encodePacket, type MessagePacket } from "../../shared/protocol/packets.ts";
import type { Limits } from "../limits.ts";
import type { Lobby } from "./lobby.ts";

export type Letter = Pick<MessagePacket, "channel" | "reliable" | "userId" | "data">;

const HEADER_BYTES = 32;

export const weightOf = ({ data }: Letter): number => data.length + HEADER_BYTES;

/** Passes a message on to its recipient, or to all the others, under the id that the server knows the sender by. */
export function forward(lobby: Lobby, senderId: string, letter: Letter, limits: Limits): void {
  const { channel, reliable, userId: to, data } = letter;
  if (data.length > limits.messageBytes)
    throw new RelayError("too-large", `A message may be at most ${limits.messageBytes} bytes.`);
  const addressee = lobby.members.get(to);
  // Losing an unreliable message is no news to its sender.
  if (
    !reliable &&
    (!lobby.traffic.allows(senderId, weightOf(letter)) || (to !== "" && addressee === undefined))
  )
    return;
  if (to !== "" && addressee === undefined) {
    throw new RelayError(
      "not-member",
      `The recipient ${JSON.stringify(to.slice(0, 64))} is not in the lobby.`,
    );
  }
  const frame = encodePacket({
    kind: "message",
    handle: lobby.handle,
    channel,
    reliable,
    userId: senderId,
    data,
  });
  lobby.traffic.charge(senderId, weightOf(letter));
  for (const { user, peer, mailbox } of addressee ? [addressee] : lobby.members.values()) {
    if (addressee === undefined && user.id === senderId) continue;
    if (reliable) mailbox?.keep(frame);
    if (reliable || !peer?.isCongested) peer?.write(frame);
  }
}
