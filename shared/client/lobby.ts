import type { Emitter } from "../emitter.ts";
import type { RelayError } from "../protocol/errors.ts";
import type { EndReason, LobbyInfo, Member, MetadataChanges } from "../protocol/lobby.ts";
import type { LobbyChanges, OfferOptions } from "../protocol/messages.ts";

export interface Message {
  /** The sender's user id, set by the server. */
  readonly from: string;
  readonly channel: number;
  readonly data: Uint8Array<ArrayBuffer>;
  /** Reads a message that `sendJson` sent. Undefined if its sender sent something else. */
  json(): unknown;
}

export interface SendOptions {
  /** From 0, the default, to 255. */
  readonly channel?: number;
  /** True by default. An unreliable message is dropped rather than queued behind others. */
  readonly reliable?: boolean;
  /**
   * For state that each message replaces, such as a position. A reader who has stalled gets only the newest
   * from each sender on each channel. It needs `reliable: false`.
   */
  readonly latestOnly?: boolean;
  /** A user id. Without it, every other member gets the message. */
  readonly to?: string;
}

/** What a lobby of Moulin's own games is playing. docs/match-protocol.md has its fields. */
export type GameNightJson = Readonly<Record<string, unknown>>;

export interface LobbyEvents {
  update: LobbyInfo;
  delete: { readonly reason: EndReason };
  memberJoin: Member;
  memberUpdate: Member;
  memberLeave: Member;
  message: Message;
  /**
   * A reliable message was not delivered: `messages-lost` when some may be missing after a drop, and
   * `not-member` when a recipient had left. With no listener here, the relay's `error` event gets it.
   */
  error: RelayError;
  /** A frame from the match that the server runs in this lobby. No member can forge one. */
  matchFrame: Uint8Array;
  /** The whole of it, after each change. */
  gameNight: GameNightJson;
}

/** A lobby that this client is in. Its fields follow the server's. */
export interface Lobby extends LobbyInfo, Pick<Emitter<LobbyEvents>, "on" | "off"> {
  readonly members: readonly Member[];
  /** The id of the member that this client is. */
  readonly userId: string;
  /** Null in a lobby that plays none of the server's games. */
  readonly gameNight: GameNightJson | null;
  /**
   * A reliable message waits its turn, through a reconnection too. Throws `too-large`, `not-member`, or
   * `rate-limited` when 8 MiB are already waiting; the message is then not sent.
   */
  send(data: Uint8Array, options?: SendOptions): void;
  /** The same, for a value that JSON can hold. */
  sendJson(value: unknown, options?: SendOptions): void;
  /** Resolves once the server has taken every reliable message sent so far. */
  flush(): Promise<void>;
  /** For the owner. All of the changes are made, or none. Resolves once they are stored. */
  update(changes: LobbyChanges): Promise<void>;
  /** Changes this user's own member metadata. */
  updateMember(changes: { readonly metadata: MetadataChanges }): Promise<void>;
  /** Invites a user who is connected. The answer comes as the relay's `inviteAnswer` event. */
  invite(userId: string, options?: OfferOptions): Promise<void>;
  /** For the owner. Someone who is kicked may come back. */
  kick(userId: string): Promise<void>;
  /** For the owner. Kicks the user, if they are here, and keeps them out. */
  ban(userId: string): Promise<void>;
  unban(userId: string): Promise<void>;
  /** Sends the reliable messages that are still waiting, and then leaves. */
  leave(): Promise<void>;
  /** For the owner. Ends the lobby for everyone. */
  delete(): Promise<void>;
  /** Asks something of the server's match layer, such as starting a game. Resolves to its answer, if it has one. */
  matchRequest(body: object): Promise<unknown>;
  sendMatchFrame(data: Uint8Array): void;
}
