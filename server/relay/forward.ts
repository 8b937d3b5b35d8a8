import { RelayError } from "../../shared/protocol/errors.ts";
import { encodePacket, type MessagePacket } from "../../shared/protocol/packets.ts";
import type { Limits } from "../limits.ts";
import type { Lobby } from "./lobby.ts";
import type { Peer } from "./peer.ts";
import { chargeLobby } from "./requests.ts";

/** Passes a member's message on, under the id that the sender signed in with. */
export function forward(lobby: Lobby, sender: Peer, packet: MessagePacket, limits: Limits): void {
  if (packet.data.length > limits.messageBytes) {
    throw new RelayError("too-large", `A message may be at most ${limits.messageBytes} bytes.`);
  }
  const addressee = lobby.members.get(packet.userId);
  if (packet.userId !== "" && addressee === undefined) {
    throw new RelayError("not-member", "The recipient is not in the lobby.");
  }
  const frame = encodePacket({ ...packet, userId: sender.userId });
  chargeLobby(lobby, frame.length);
  for (const { peer } of addressee ? [addressee] : lobby.members.values()) {
    if (peer === null || (peer === sender && addressee === undefined)) continue;
    if (packet.reliable || !peer.isCongested) peer.write(frame);
  }
}
