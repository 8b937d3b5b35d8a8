import { RelayError } from "../protocol/errors.ts";
import type { LobbyListing, Role, User } from "../protocol/lobby.ts";
import {
  type Hello,
  type Join,
  type Joined,
  type LobbyOptions,
  type OfferOptions,
  PROTOCOL_VERSION,
  type Request,
  type SearchQuery,
  type ServerMessage,
  type Welcome,
} from "../protocol/messages.ts";
import { decodePacket } from "../protocol/packets.ts";
import { Connection, type ConnectionState, type OpenSocket } from "./connection.ts";
import { GuardedEmitter } from "./guarded-emitter.ts";
import type { Lobby } from "./lobby.ts";
import { LobbyMirror } from "./lobby-mirror.ts";
import { type OfferEvents, Offers } from "./offers.ts";
import { ServerClock } from "./server-clock.ts";
import { type ConnectOptions, httpBase, signIn } from "./sign-in.ts";
import { checked, disconnected, Uplink } from "./uplink.ts";

export interface RelayEvents extends OfferEvents {
  state: { readonly state: ConnectionState; readonly error: RelayError | null };
  /** The user clicked Join in Discord while connected, and is now in this lobby too. */
  launch: Lobby;
  /** In a desktop game, the user wants to join this lobby: pass `code` to `joinLobby`. The latest waits for a listener. */
  join: Omit<Join, "type">;
  /** In an Activity, the user has joined or left a voice channel. */
  voice: { readonly channelId: string | null };
  /** A lobby's error that has no listener there. With none here either, it goes to the console. */
  error: RelayError;
}

/** A signed-in connection to a Moulin server. It reconnects and resumes by itself. */
export class Relay extends GuardedEmitter<RelayEvents> {
  readonly #credentials: Pick<Hello, "token" | "desktop">;
  readonly #connection: Connection;
  readonly #uplink: Uplink;
  readonly #offers: Offers;
  readonly #clock = new ServerClock();
  readonly #lobbies = new Map<string, LobbyMirror>();
  // Nobody is given a relay before its welcome has come.
  #welcome!: Welcome;
  #helloAtMs = 0;
  #launchLobbyId = "";
  #voiceChannelId: string | null = null;
  #entering = 0;
  #heldJoin: RelayEvents["join"] | null = null;

  static async connect(options: ConnectOptions, openSocket: OpenSocket): Promise<Relay> {
    const socketUrl = `${httpBase(options).replace(/^http/, "ws")}/ws`;
    const credentials = { token: await signIn(options), desktop: options.desktop };
    const relay = new Relay(socketUrl, credentials, openSocket);
    await new Promise<void>((resolve, reject) => {
      const stop = relay.on("state", ({ error }) => {
        stop();
        if (error === null) resolve();
        else reject(error);
      });
    });
    return relay;
  }

  private constructor(
    socketUrl: string,
    credentials: Pick<Hello, "token" | "desktop">,
    openSocket: OpenSocket,
  ) {
    super();
    this.#credentials = credentials;
    this.#connection = new Connection(() => openSocket(socketUrl), {
      hello: () => this.#hello(),
      welcome: (welcome, prelude) => this.#greet(welcome, prelude),
      message: (message) => this.#receive(message),
      packet: (bytes) => this.#receivePacket(bytes),
      state: (state, error) => this.#changeState(state, error),
    });
    this.#uplink = new Uplink(this.#connection);
    this.#offers = new Offers({
      uplink: this.#uplink,
      enter: (request) => this.#enter(request),
      serverTime: () => this.serverTime(),
      emit: (name, payload) => this.emit(name, payload as RelayEvents[typeof name]),
    });
  }

  get user(): User {
    return this.#welcome.user;
  }

  get state(): ConnectionState {
    return this.#connection.state;
  }

  get lobbies(): Lobby[] {
    return [...this.#lobbies.values()];
  }

  /** The lobby that a card, a link or the channel points this user to, already joined. */
  get launchLobby(): Lobby | undefined {
    return this.#lobbies.get(this.#launchLobbyId);
  }

  /** Why the lobby that this user was pointed to could not be joined. */
  get launchError(): RelayError | undefined {
    const problem = this.#welcome.launchProblem;
    return problem === null ? undefined : new RelayError(problem.code, problem.message);
  }

  /** In an Activity, the channel to name when subscribing to the SDK's speaking events. */
  get voiceChannelId(): string | null {
    return this.#voiceChannelId;
  }

  /** Measured at every heartbeat. */
  get roundTripMs(): number {
    return this.#clock.roundTripMs;
  }

  override on<Name extends keyof RelayEvents>(
    name: Name,
    listener: (payload: RelayEvents[Name]) => void,
  ): () => void {
    if (name === "join") setTimeout(() => this.#releaseJoin(), 0);
    return super.on(name, listener);
  }

  /** The server's clock, in milliseconds since 1970: the same for every client, to within half a round trip. */
  serverTime(): number {
    return this.#clock.now();
  }

  /** Measures a round trip now, in milliseconds. */
  async ping(): Promise<number> {
    const askedAtMs = performance.now();
    const { time = 0 } = await this.#uplink.request({ op: "ping" });
    return this.#clock.note(askedAtMs, time);
  }

  async createLobby(options: LobbyOptions = {}): Promise<Lobby> {
    return this.#enter({ ...checked(options), op: "createLobby" });
  }

  async joinLobby(code: string, options: { readonly role?: Role } = {}): Promise<Lobby> {
    return this.#enter({ ...checked(options), op: "joinLobby", code });
  }

  /** Finds public, unlocked lobbies, other than those made from another Discord server. */
  async searchLobbies(query: SearchQuery = {}): Promise<readonly LobbyListing[]> {
    return (await this.#uplink.request({ ...checked(query), op: "searchLobbies" })).lobbies ?? [];
  }

  /** Resolves to the lobby that the user lets us into. Rejects with `declined`, or `invite-expired` if ignored. */
  async askToJoin(userId: string, options: OfferOptions = {}): Promise<Lobby> {
    return this.#offers.askToJoin(userId, checked(options));
  }

  /** Asks for records, replays, the library or the daily challenge, with no need of a lobby. Resolves to the answer. */
  async featureRequest(body: object): Promise<unknown> {
    return (await this.#uplink.request({ op: "feature", body })).body;
  }

  /** Leaves every lobby and disconnects for good. */
  close(): void {
    this.#connection.close();
  }

  async #enter(request: Request): Promise<Lobby> {
    this.#entering++;
    try {
      const lobby = this.#lobbies.get((await this.#uplink.request(request)).lobbyId ?? "");
      if (lobby === undefined) throw new RelayError("lobby-not-found", "The lobby has just ended.");
      return lobby.handOver();
    } finally {
      this.#entering--;
      this.#leaveUnclaimed();
    }
  }

  /** After a failed join, or a leave that crossed with a resume, we may be seated in a lobby that nobody holds. */
  #leaveUnclaimed(): void {
    if (this.#entering > 0) return;
    for (const lobby of this.#lobbies.values()) if (!lobby.isHandedOver) lobby.leave().catch(() => {});
  }

  #greet(welcome: Welcome, prelude: readonly ServerMessage[]): void {
    const isFirst = this.#welcome === undefined;
    this.#welcome = welcome;
    this.#uplink.learnLimits(welcome.limits);
    this.#clock.note(this.#helloAtMs, welcome.time);
    for (const message of prelude) this.#receive(message);
    // Seats that the server kept for a new page, which finds them in `lobbies`.
    if (isFirst) for (const lobby of this.#lobbies.values()) if (!lobby.isHandedOver) lobby.handOver();
    for (const { stream } of this.#lobbies.values()) stream.pump();
    this.#leaveUnclaimed();
  }

  #hello(): Hello {
    this.#helloAtMs = performance.now();
    const hello: Hello = { type: "hello", version: PROTOCOL_VERSION, ...this.#credentials, marks: true };
    if (this.state === "connecting") return hello;
    const lobbies = [...this.#lobbies.values()].map(({ stream }) => stream.bookmark);
    return { ...hello, resume: { sessionId: this.#welcome.sessionId, lobbies } };
  }

  #changeState(state: ConnectionState, error: RelayError | null): void {
    const cause = error ?? disconnected();
    if (state !== "connected") this.#uplink.rejectAll(cause);
    if (state === "closed") this.#offers.rejectAll(cause);
    for (const lobby of this.#lobbies.values()) {
      if (state === "closed") lobby.abandon(cause);
      else if (state === "reconnecting") lobby.stream.isLive = false;
    }
    this.emit("state", { state, error });
  }

  /** A `join` can follow the welcome at once, before `connect` has resolved. */
  #releaseJoin(): void {
    const join = this.#heldJoin;
    if (join === null || !this.hasListeners("join")) return;
    this.#heldJoin = null;
    this.emit("join", join);
  }

  #report(error: RelayError): void {
    if (this.hasListeners("error")) this.emit("error", error);
    else console.error(error);
  }

  #receivePacket(bytes: Uint8Array): void {
    const packet = decodePacket(bytes);
    for (const lobby of this.#lobbies.values())
      if (lobby.stream.handle === packet.handle) lobby.receivePacket(packet);
  }

  #takeSeat(joined: Joined): void {
    const known = this.#lobbies.get(joined.lobby.id);
    if (known) {
      known.resume(joined);
      return;
    }
    const lobby = new LobbyMirror(joined, {
      uplink: this.#uplink,
      userId: () => this.user.id,
      forget: (over) => this.#lobbies.get(over.id) === over && this.#lobbies.delete(over.id),
      report: (error) => this.#report(error),
    });
    this.#lobbies.set(lobby.id, lobby);
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
      case "closing":
        return;
      case "heartbeat":
        // Answered here, and not from a timer, because hidden tabs throttle timers.
        this.ping().catch(() => {});
        for (const { stream } of this.#lobbies.values()) stream.settle();
        return;
      case "mark":
        this.#uplink.tell({ type: "mark" });
        return;
      case "reply":
        this.#uplink.settle(message.id, message.reply);
        return;
      case "refusal": {
        const error = new RelayError(message.code, message.message);
        if (message.id !== null) this.#uplink.settle(message.id, error);
        // One that names no lobby of ours is about a message that crossed with our leaving.
        else this.#lobbies.get(message.lobbyId ?? "")?.report(error);
        return;
      }
      case "joined":
        this.#takeSeat(message);
        return;
      case "gameNightChange":
        for (const lobby of this.#lobbies.values())
          if (lobby.stream.handle === message.handle) lobby.patchGameNight(message);
        return;
      case "launch": {
        this.#launchLobbyId = message.lobbyId;
        const lobby = this.#lobbies.get(message.lobbyId);
        if (lobby) this.emit("launch", lobby.handOver());
        return;
      }
      case "join": {
        const { type: _, ...join } = message;
        this.#heldJoin = join;
        this.#releaseJoin();
        return;
      }
      case "voice":
        if (message.channelId === this.#voiceChannelId) return;
        this.#voiceChannelId = message.channelId;
        this.emit("voice", { channelId: message.channelId });
        return;
      case "offer":
      case "offerAnswer":
        this.#offers.receive(message);
        return;
      default:
        this.#lobbies.get(message.lobbyId)?.receive(message);
    }
  }
}
