import { Emitter } from "../emitter.ts";
import { RelayError } from "../protocol/errors.ts";
import type {
  LobbyInfo,
  LobbySnapshot,
  Member,
  Metadata,
  MetadataChanges,
  Visibility,
} from "../protocol/lobby.ts";
import type { LobbyChanges, LobbyMessage, Request } from "../protocol/messages.ts";
import { CHANNEL_COUNT, type Packet } from "../protocol/packets.ts";
import type { Lobby, LobbyEvents, SendOptions } from "./lobby.ts";

export interface Uplink {
  request(request: Request): Promise<unknown>;
  send(packet: Packet): void;
  forget(lobbyId: string): void;
}

const differs = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

/** The client's copy of a lobby, kept up to date by what the server sends. */
export class LobbyMirror extends Emitter<LobbyEvents> implements Lobby {
  declare id: string;
  declare code: string;
  declare ownerId: string;
  declare capacity: number;
  declare locked: boolean;
  declare visibility: Visibility;
  declare metadata: Metadata;
  declare channelIds: readonly string[];
  handle: number;
  members: readonly Member[];

  readonly #uplink: Uplink;
  #info: LobbyInfo;
  /** Packets that came before the caller had the lobby, and so before it could listen. */
  #held: Packet[] | null = [];
  #isHandedOver = false;
  #over = false;

  constructor({ handle, members, ...info }: LobbySnapshot, uplink: Uplink) {
    super();
    this.#uplink = uplink;
    this.#info = info;
    this.handle = handle;
    this.members = members;
    Object.assign(this, info);
  }

  send(data: Uint8Array, { channel = 0, reliable = true, to = "" }: SendOptions = {}): void {
    if (this.#over) throw new RelayError("not-member", "You are no longer in this lobby.");
    if (!(data instanceof Uint8Array)) throw new RelayError("bad-request", "A message must be a Uint8Array.");
    if (!Number.isInteger(channel) || channel < 0 || channel >= CHANNEL_COUNT) {
      throw new RelayError("bad-request", `A channel is a whole number from 0 to 255, not ${channel}.`);
    }
    this.#uplink.send({ kind: "message", handle: this.handle, channel, reliable, userId: to, data });
  }

  sendMatchFrame(data: Uint8Array): void {
    if (!this.#over) this.#uplink.send({ kind: "match", handle: this.handle, data });
  }

  async update(changes: LobbyChanges): Promise<void> {
    await this.#uplink.request({ ...changes, op: "updateLobby", lobbyId: this.id });
  }

  async updateMember({ metadata }: { readonly metadata: MetadataChanges }): Promise<void> {
    await this.#uplink.request({ op: "updateMember", lobbyId: this.id, metadata });
  }

  async matchRequest(body: object): Promise<void> {
    await this.#uplink.request({ op: "match", lobbyId: this.id, body });
  }

  async delete(): Promise<void> {
    await this.#uplink.request({ op: "deleteLobby", lobbyId: this.id });
  }

  async leave(): Promise<void> {
    if (this.#over) return;
    this.#end();
    // Without a connection, the seat is simply not resumed, and lapses.
    await this.#uplink.request({ op: "leaveLobby", lobbyId: this.id }).catch((error: RelayError) => {
      if (error.code !== "disconnected") throw error;
    });
  }

  /** Starts delivering packets, once the code that is handed this lobby has had its turn to listen. */
  handOver(): this {
    this.#isHandedOver = true;
    setTimeout(() => {
      const held = this.#held ?? [];
      this.#held = null;
      for (const packet of held) this.receivePacket(packet);
    }, 0);
    return this;
  }

  receivePacket(packet: Packet): void {
    if (this.#held !== null) this.#held.push(packet);
    else if (packet.kind === "match") this.emit("matchFrame", packet.data);
    else this.emit("message", { from: packet.userId, channel: packet.channel, data: packet.data });
  }

  receive(message: LobbyMessage): void {
    if (message.type === "lobbyUpdate") this.#setInfo(message.lobby);
    else if (message.type === "memberLeave") this.#removeMember(message.userId);
    else if (message.type !== "lobbyEnd") this.#setMember(message.member);
    else {
      this.#end();
      this.emit("delete", { reason: message.reason });
    }
  }

  /** Catches up after a drop, with the events that were missed as far as they still matter. */
  resume({ handle, members, ...info }: LobbySnapshot): void {
    this.handle = handle;
    for (const { id } of this.members)
      if (!members.some((member) => member.id === id)) this.#removeMember(id);
    for (const member of members) this.#setMember(member);
    this.members = members;
    this.#setInfo(info);
  }

  get isHandedOver(): boolean {
    return this.#isHandedOver;
  }

  reportGap(): void {
    this.emit("gap", undefined);
  }

  #end(): void {
    this.#over = true;
    this.#uplink.forget(this.id);
  }

  #setInfo(info: LobbyInfo): void {
    if (!differs(info, this.#info)) return;
    this.#info = info;
    Object.assign(this, info);
    this.emit("update", info);
  }

  #setMember(member: Member): void {
    const known = this.members.find(({ id }) => id === member.id);
    if (!differs(known, member)) return;
    this.members = known
      ? this.members.map((other) => (other === known ? member : other))
      : [...this.members, member];
    this.emit(known ? "memberUpdate" : "memberJoin", member);
  }

  #removeMember(userId: string): void {
    const member = this.members.find(({ id }) => id === userId);
    if (member === undefined) return;
    this.members = this.members.filter((other) => other !== member);
    this.emit("memberLeave", member);
  }
}
