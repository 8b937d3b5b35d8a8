import { withDeadline } from "../deadline.ts";
import { RelayError } from "../protocol/errors.ts";
import {
  type LobbyInfo,
  type Member,
  type Metadata,
  type MetadataChanges,
  USER_ID_PATTERN,
  type Visibility,
} from "../protocol/lobby.ts";
import type { Joined, LobbyChanges, LobbyMessage, OfferOptions, Request } from "../protocol/messages.ts";
import { CHANNEL_COUNT, type Packet } from "../protocol/packets.ts";
import { applyPatch, type Patch } from "../protocol/patch.ts";
import { GuardedEmitter } from "./guarded-emitter.ts";
import type { GameNightJson, Lobby, LobbyEvents, SendOptions } from "./lobby.ts";
import { jsonOf, ReceivedMessage } from "./message.ts";
import { PendingMessages } from "./pending-messages.ts";
import { messagesLost, ReliableStream } from "./reliable-stream.ts";
import { checked, REQUEST_TIMEOUT_MS, type Uplink } from "./uplink.ts";

export interface MirrorHost {
  readonly uplink: Uplink;
  userId(): string;
  forget(lobby: LobbyMirror): void;
  report(error: RelayError): void;
}

const differs = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);
const notMember = (): RelayError => new RelayError("not-member", "You are no longer in this lobby.");

function checkMessage(data: unknown, channel: number, to: string | undefined): void {
  if (!(data instanceof Uint8Array))
    throw new RelayError("bad-request", "A message must be a Uint8Array. For text, use TextEncoder.");
  if (!Number.isInteger(channel) || channel < 0 || channel >= CHANNEL_COUNT) {
    throw new RelayError("bad-request", `A channel is a whole number from 0 to 255, not ${channel}.`);
  }
  if (to !== undefined && !(typeof to === "string" && USER_ID_PATTERN.test(to)))
    throw new RelayError("bad-request", "`to` must be a user id.");
}

/** The client's copy of a lobby, kept up to date by what the server sends. */
export class LobbyMirror extends GuardedEmitter<LobbyEvents> implements Lobby {
  declare id: string;
  declare code: string;
  declare spectatorCode: string;
  declare ownerId: string;
  declare capacity: number;
  declare locked: boolean;
  declare visibility: Visibility;
  declare metadata: Metadata;
  declare bannedIds: readonly string[];
  declare channelIds: readonly string[];
  members: readonly Member[];
  gameNight: GameNightJson | null;
  readonly stream: ReliableStream;
  /** Whether the game has been given this lobby. */
  isHandedOver = false;

  readonly #host: MirrorHost;
  #info: LobbyInfo;
  /** What must wait until the game has the lobby, and has had its turn to listen. */
  #held: (() => void)[] | null = [];
  #pending: PendingMessages | null = new PendingMessages();
  #isLeaving = false;
  #isOver = false;

  constructor(joined: Joined, host: MirrorHost) {
    super();
    const { members, ...info } = joined.lobby;
    this.#host = host;
    this.#info = info;
    this.members = members;
    this.gameNight = joined.gameNight ? { ...joined.gameNight } : null;
    this.stream = new ReliableStream(joined, host.uplink);
    Object.assign(this, info);
    if (joined.stream.lost) this.#held?.push(() => this.report(messagesLost()));
  }

  get userId(): string {
    return this.#host.userId();
  }

  override on<Name extends keyof LobbyEvents>(
    name: Name,
    listener: (payload: LobbyEvents[Name]) => void,
  ): () => void {
    if (name === "message") setTimeout(() => this.#deliverUnheard(), 0);
    return super.on(name, listener);
  }

  send(data: Uint8Array, options: SendOptions = {}): void {
    const { channel = 0, reliable = true, latestOnly = false, to } = checked(options);
    const { uplink } = this.#host;
    if (this.#isOver || this.#isLeaving) throw notMember();
    checkMessage(data, channel, to);
    if (reliable && latestOnly) throw new RelayError("bad-request", "`latestOnly` needs `reliable: false`.");
    uplink.checkSize(data.length);
    const letter = { channel, userId: to ?? "", data };
    if (reliable) this.stream.send(letter);
    // Behind reliable messages that are waiting, it would only take their turn and be stale.
    else if (this.stream.isLive && !this.stream.hasUnsent)
      uplink.offer({ ...letter, kind: "message", handle: this.stream.handle, reliable, latestOnly });
  }

  sendJson(value: unknown, options?: SendOptions): void {
    this.send(new TextEncoder().encode(jsonOf(value)), options);
  }

  flush(): Promise<void> {
    return this.stream.flush();
  }

  sendMatchFrame(data: Uint8Array): void {
    if (this.stream.isLive) this.#host.uplink.offer({ kind: "match", handle: this.stream.handle, data });
  }

  async update(changes: LobbyChanges): Promise<void> {
    await this.#ask({ ...checked(changes), op: "updateLobby", lobbyId: this.id });
  }

  async updateMember(changes: { readonly metadata: MetadataChanges }): Promise<void> {
    await this.#ask({ op: "updateMember", lobbyId: this.id, metadata: checked(changes).metadata });
  }

  async invite(userId: string, options: OfferOptions = {}): Promise<void> {
    await this.#ask({ ...checked(options), op: "invite", lobbyId: this.id, userId });
  }

  kick(userId: string): Promise<void> {
    return this.#ask({ op: "kick", lobbyId: this.id, userId });
  }

  ban(userId: string): Promise<void> {
    return this.#ask({ op: "ban", lobbyId: this.id, userId });
  }

  unban(userId: string): Promise<void> {
    return this.#ask({ op: "unban", lobbyId: this.id, userId });
  }

  async matchRequest(body: object): Promise<unknown> {
    return (await this.#host.uplink.request({ op: "match", lobbyId: this.id, body })).body;
  }

  async delete(): Promise<void> {
    this.#isLeaving = true;
    try {
      if (!this.stream.isEmpty) await this.#drain();
      await this.#ask({ op: "deleteLobby", lobbyId: this.id });
    } finally {
      this.#isLeaving = false;
    }
  }

  async leave(): Promise<void> {
    this.#isLeaving = true;
    if (!this.stream.isEmpty) await this.#drain();
    if (this.#isOver) return;
    this.#end(notMember());
    // Without a connection, the server learns of it when the seat is not resumed.
    await this.#ask({ op: "leaveLobby", lobbyId: this.id }).catch((error: RelayError) => {
      if (error.code === "server-error") throw error;
    });
  }

  /** Called as the game is given this lobby. */
  handOver(): this {
    this.isHandedOver = true;
    setTimeout(() => {
      const held = this.#held ?? [];
      this.#held = null;
      for (const release of held) release();
    }, 0);
    return this;
  }

  receivePacket(packet: Packet): void {
    if (packet.kind === "match") {
      if (this.#held === null) this.emit("matchFrame", packet.data);
      else this.#held.push(() => this.emit("matchFrame", packet.data));
      return;
    }
    const message = new ReceivedMessage(packet);
    if (packet.reliable) this.stream.countReceived(packet.data);
    if (this.hasListeners("message")) this.#deliverUnheard();
    if (this.#pending === null) this.emit("message", message);
    else if (packet.reliable) this.#pending.keep(message);
  }

  receive(message: LobbyMessage): void {
    if (message.type === "receipt") this.stream.takeReceipt(message.accepted, message.resend);
    else if (message.type === "lobbyUpdate") this.#setInfo(message.lobby);
    else if (message.type === "memberLeave") this.#removeMember(message.userId);
    else if (message.type !== "lobbyEnd") this.#setMember(message.member);
    else {
      this.#end(notMember());
      this.emit("delete", { reason: message.reason });
    }
  }

  patchGameNight(patch: Patch): void {
    this.#setGameNight(applyPatch(this.gameNight ?? {}, patch));
  }

  /** Catches up after a drop, with the events that were missed as far as they still matter. */
  resume(joined: Joined): void {
    const { members, ...info } = joined.lobby;
    const loss = this.stream.resume(joined);
    for (const { id } of this.members)
      if (!members.some((member) => member.id === id)) this.#removeMember(id);
    for (const member of members) this.#setMember(member);
    this.members = members;
    if (joined.gameNight) this.#setGameNight({ ...joined.gameNight });
    this.#setInfo(info);
    if (loss) this.report(loss);
  }

  /** The relay has closed for good. */
  abandon(error: RelayError): void {
    // What was written to a working socket leaves before its close does.
    if (this.stream.hasUnsent || !(this.stream.isLive || this.stream.isEmpty)) this.report(messagesLost());
    this.#end(error);
  }

  report(error: RelayError): void {
    if (this.hasListeners("error")) this.emit("error", error);
    else this.#host.report(error);
  }

  async #ask(request: Request): Promise<void> {
    await this.#host.uplink.request(request);
  }

  /** Waits for the server to take the waiting messages, for as long as it keeps taking some. */
  async #drain(): Promise<void> {
    const flushed = this.flush().catch(() => {});
    for (let seen = -1; seen !== this.stream.progress; ) {
      seen = this.stream.progress;
      if (
        await withDeadline(flushed, REQUEST_TIMEOUT_MS, messagesLost).then(
          () => true,
          () => false,
        )
      )
        return;
    }
    this.report(messagesLost());
  }

  #deliverUnheard(): void {
    const pending = this.#pending;
    this.#pending = null;
    for (const message of pending?.messages ?? []) this.emit("message", message);
    if (pending?.hasOverflowed) this.report(messagesLost());
  }

  #end(error: RelayError): void {
    this.#isOver = true;
    this.stream.close(error);
    this.#host.forget(this);
  }

  #setInfo(info: LobbyInfo): void {
    if (!differs(info, this.#info)) return;
    this.#info = info;
    Object.assign(this, info);
    this.emit("update", info);
  }

  #setGameNight(gameNight: GameNightJson): void {
    this.gameNight = gameNight;
    this.emit("gameNight", gameNight);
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
