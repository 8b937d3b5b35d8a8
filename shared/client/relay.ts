import { withDeadline } from "../deadline.ts";
import { Emitter } from "../emitter.ts";
import { RelayError } from "../protocol/errors.ts";
import type { LobbyListing, User } from "../protocol/lobby.ts";
import {
  type Hello,
  type LobbyOptions,
  PROTOCOL_VERSION,
  type Reply,
  type Request,
  type SearchQuery,
  type ServerMessage,
  type Welcome,
} from "../protocol/messages.ts";
import { decodePacket, encodePacket, type Packet } from "../protocol/packets.ts";
import { Connection, type ConnectionState, type OpenSocket } from "./connection.ts";
import type { Lobby } from "./lobby.ts";
import { LobbyMirror, type Uplink } from "./lobby-mirror.ts";
import { type ConnectOptions, httpBase, signIn } from "./sign-in.ts";

export interface RelayEvents {
  state: { readonly state: ConnectionState; readonly error: RelayError | null };
  /** The user clicked Join in Discord while connected, and is now in this lobby too. */
  launch: Lobby;
  /** The server refused a message that was sent. */
  error: RelayError;
}

const REQUEST_TIMEOUT_MS = 15_000;
/** With more than this waiting to leave, an unreliable message is already stale. */
const CONGESTED_BYTES = 64 * 1024;

const disconnected = (): RelayError => new RelayError("disconnected", "The relay is not connected.");

/** A signed-in connection to a Moulin server. It reconnects and resumes by itself. */
export class Relay extends Emitter<RelayEvents> {
  readonly #token: string;
  readonly #connection: Connection;
  readonly #lobbies = new Map<string, LobbyMirror>();
  readonly #waiting = new Map<number, { resolve(reply: Reply): void; reject(error: RelayError): void }>();
  readonly #uplink: Uplink = {
    request: (request) => this.#request(request),
    send: (packet) => this.#send(packet),
    forget: (lobbyId) => this.#lobbies.delete(lobbyId),
  };
  // Nobody is given a relay before its welcome has come.
  #welcome!: Welcome;
  #launchLobbyId = "";
  #lastRequestId = 0;
  #entering = 0;

  static async connect(options: ConnectOptions, openSocket: OpenSocket): Promise<Relay> {
    const socketUrl = `${httpBase(options.url).replace(/^http/, "ws")}/ws`;
    const relay = new Relay(socketUrl, await signIn(options), openSocket);
    await new Promise<void>((resolve, reject) => {
      const stop = relay.on("state", ({ error }) => {
        stop();
        if (error === null) resolve();
        else reject(error);
      });
    });
    return relay;
  }

  private constructor(socketUrl: string, token: string, openSocket: OpenSocket) {
    super();
    this.#token = token;
    this.#connection = new Connection(() => openSocket(socketUrl), {
      hello: () => this.#hello(),
      message: (message) => this.#receive(message),
      packet: (bytes) => this.#receivePacket(decodePacket(bytes)),
      state: (state, error) => this.#changeState(state, error),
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

  createLobby(options: LobbyOptions = {}): Promise<Lobby> {
    return this.#enter({ ...options, op: "createLobby" });
  }

  joinLobby(code: string): Promise<Lobby> {
    return this.#enter({ op: "joinLobby", code });
  }

  /** Finds the public, unlocked lobbies that were made from this user's Discord server. */
  async searchLobbies(query: SearchQuery = {}): Promise<readonly LobbyListing[]> {
    return (await this.#request({ ...query, op: "searchLobbies" })).lobbies ?? [];
  }

  /** Leaves every lobby and disconnects for good. */
  close(): void {
    this.#connection.close();
  }

  async #enter(request: Request): Promise<Lobby> {
    this.#entering++;
    const { lobbyId = "" } = await this.#request(request).then(
      (reply) => {
        this.#entering--;
        return reply;
      },
      (error: unknown) => {
        // The server may have seated us all the same, in a lobby that nobody now holds.
        if (--this.#entering === 0) this.#leaveUnclaimed();
        throw error;
      },
    );
    const lobby = this.#lobbies.get(lobbyId);
    if (lobby === undefined) throw new RelayError("lobby-not-found", "The lobby has just ended.");
    return lobby.handOver();
  }

  #leaveUnclaimed(): void {
    for (const lobby of this.#lobbies.values()) if (!lobby.isHandedOver) lobby.leave().catch(() => {});
  }

  async #request(request: Request): Promise<Reply> {
    const id = ++this.#lastRequestId;
    if (!this.#connection.send({ type: "request", id, request })) throw disconnected();
    const answer = new Promise<Reply>((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
    const late = (): RelayError => new RelayError("timeout", `The relay did not answer ${request.op}.`);
    return withDeadline(answer, REQUEST_TIMEOUT_MS, late).finally(() => this.#waiting.delete(id));
  }

  #send(packet: Packet): void {
    const { maxMessageBytes } = this.#welcome;
    if (packet.data.length > maxMessageBytes) {
      throw new RelayError("too-large", `A message may be at most ${maxMessageBytes} bytes.`);
    }
    const isMessage = packet.kind === "message";
    if (isMessage && !packet.reliable && this.#connection.queuedBytes > CONGESTED_BYTES) return;
    if (!this.#connection.send(encodePacket(packet)) && isMessage && packet.reliable) throw disconnected();
  }

  #hello(): Hello {
    const hello: Hello = { type: "hello", version: PROTOCOL_VERSION, token: this.#token };
    if (this.state === "connecting") return hello;
    return { ...hello, resume: { sessionId: this.#welcome.sessionId, lobbyIds: [...this.#lobbies.keys()] } };
  }

  #changeState(state: ConnectionState, error: RelayError | null): void {
    for (const { reject } of this.#waiting.values()) reject(error ?? disconnected());
    if (state === "connected") for (const lobby of this.#lobbies.values()) lobby.handOver().reportGap();
    this.emit("state", { state, error });
  }

  #receivePacket(packet: Packet): void {
    for (const lobby of this.#lobbies.values())
      if (lobby.handle === packet.handle) lobby.receivePacket(packet);
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case "heartbeat":
      case "closing":
        return;
      case "welcome":
        this.#welcome = message;
        return;
      case "reply":
        this.#waiting.get(message.id)?.resolve(message.reply);
        return;
      case "refusal": {
        const error = new RelayError(message.code, message.message);
        if (message.id === null) this.emit("error", error);
        else this.#waiting.get(message.id)?.reject(error);
        return;
      }
      case "joined": {
        const known = this.#lobbies.get(message.lobby.id);
        if (known) known.resume(message.lobby);
        else this.#lobbies.set(message.lobby.id, new LobbyMirror(message.lobby, this.#uplink));
        return;
      }
      case "launch": {
        this.#launchLobbyId = message.lobbyId;
        const lobby = this.#lobbies.get(message.lobbyId);
        if (lobby && this.state === "connected") this.emit("launch", lobby.handOver());
        return;
      }
      default:
        this.#lobbies.get(message.lobbyId)?.receive(message);
    }
  }
}
