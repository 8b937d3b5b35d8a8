import type { Emitter } from "../emitter.ts";
import type { EndReason, LobbyInfo, Member, MetadataChanges } from "../protocol/lobby.ts";
import type { LobbyChanges } from "../protocol/messages.ts";

export interface Message {
  /** The sender's user id, set by the server. */
  readonly from: string;
  readonly channel: number;
  readonly data: Uint8Array;
}

export interface SendOptions {
  /** From 0, the default, to 255. */
  readonly channel?: number;
  /** True by default. An unreliable message is dropped rather than queued behind others. */
  readonly reliable?: boolean;
  /** A user id. Without it, every other member gets the message. */
  readonly to?: string;
}

export interface LobbyEvents {
  update: LobbyInfo;
  delete: { readonly reason: EndReason };
  memberJoin: Member;
  memberUpdate: Member;
  memberLeave: Member;
  message: Message;
  /** The connection dropped and came back, so messages to and from this client may be missing. */
  gap: undefined;
  /** A frame from the match that the server runs in this lobby. No member can forge one. */
  matchFrame: Uint8Array;
}

/** A lobby that this client is in. Its fields follow the server's. */
export interface Lobby extends LobbyInfo, Pick<Emitter<LobbyEvents>, "on" | "off"> {
  readonly members: readonly Member[];
  /** Throws `too-large`, `not-member`, or `disconnected` for a reliable message that cannot leave. */
  send(data: Uint8Array, options?: SendOptions): void;
  /** For the owner. All of the changes are made, or none. Resolves once they are stored. */
  update(changes: LobbyChanges): Promise<void>;
  /** Changes this user's own member metadata. */
  updateMember(changes: { readonly metadata: MetadataChanges }): Promise<void>;
  leave(): Promise<void>;
  /** For the owner. Ends the lobby for everyone. */
  delete(): Promise<void>;
  /** Asks something of the server's match layer, such as starting a game. */
  matchRequest(body: object): Promise<void>;
  sendMatchFrame(data: Uint8Array): void;
}
