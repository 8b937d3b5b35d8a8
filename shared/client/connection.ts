import { type ErrorCode, RelayError } from "../protocol/errors.ts";
import { CLOSE_GOODBYE, type Hello, type ServerMessage, type Welcome } from "../protocol/messages.ts";

export type ConnectionState = "connecting" | "connected" | "reconnecting" | "closed";

/** The part of a WebSocket that browsers and the `ws` package have in common. */
export interface Socket {
  binaryType: string;
  readonly bufferedAmount: number;
  addEventListener(type: "open" | "error" | "close", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  send(data: string | Uint8Array): void;
  close(code?: number): void;
}

export type OpenSocket = (url: string) => Socket;

interface Handlers {
  hello(): Hello;
  /** `prelude` is what came before the welcome. It is handed over once the client can act on it. */
  welcome(welcome: Welcome, prelude: readonly ServerMessage[]): void;
  message(message: ServerMessage): void;
  packet(bytes: Uint8Array): void;
  state(state: ConnectionState, error: RelayError | null): void;
}

const WELCOME_TIMEOUT_MS = 10_000;
const SILENT_HEARTBEATS = 2.5;
const RETRY_STEP_MS = 250;
const MAX_RETRY_MS = 3000;
/** Any code but the goodbye keeps the seats. */
const CLOSE_STALLED = 4002;

/** Refusals that trying again cannot cure. */
const FINAL: Partial<Record<ErrorCode, string>> = {
  unauthorized: "The sign-in is unknown or has expired.",
  "signed-out": "The sign-in has been ended.",
  outdated: "This client is out of date. Launch it again.",
  replaced: "The same user has connected from somewhere else.",
};

/** Keeps one socket open: it says hello, notices silence, and reconnects. */
export class Connection {
  readonly #open: () => Socket;
  readonly #handlers: Handlers;
  #socket: Socket | null = null;
  #state: ConnectionState = "connecting";
  #prelude: ServerMessage[] = [];
  #failures = 0;
  #heardAtMs = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(open: () => Socket, handlers: Handlers) {
    this.#open = open;
    this.#handlers = handlers;
    this.#dial();
  }

  get state(): ConnectionState {
    return this.#state;
  }

  get queuedBytes(): number {
    return this.#socket?.bufferedAmount ?? 0;
  }

  /** Returns false, and sends nothing, unless connected. */
  send(frame: string | Uint8Array): boolean {
    if (this.#state !== "connected") return false;
    this.#socket?.send(frame);
    return true;
  }

  close(): void {
    this.#hangUp(CLOSE_GOODBYE);
    this.#become("closed", null);
  }

  #dial(): void {
    const socket = this.#open();
    this.#socket = socket;
    this.#prelude = [];
    socket.binaryType = "arraybuffer";
    socket.addEventListener("open", () => socket.send(JSON.stringify(this.#handlers.hello())));
    socket.addEventListener("message", ({ data }) => socket === this.#socket && this.#receive(data));
    socket.addEventListener("close", () => socket === this.#socket && this.#lose("disconnected"));
    // A close event always follows, but `ws` throws when nobody listens.
    socket.addEventListener("error", () => {});
    this.#heardAtMs = performance.now();
    this.#watch(WELCOME_TIMEOUT_MS);
  }

  #receive(data: unknown): void {
    this.#heardAtMs = performance.now();
    if (typeof data !== "string") {
      this.#handlers.packet(new Uint8Array(data as ArrayBuffer));
      return;
    }
    const message: ServerMessage = JSON.parse(data);
    if (message.type === "closing") this.#lose(message.code, message.message);
    else if (message.type === "welcome") this.#greet(message);
    else if (this.#state === "connected") this.#handlers.message(message);
    else this.#prelude.push(message);
  }

  #greet(welcome: Welcome): void {
    this.#failures = 0;
    this.#watch(welcome.heartbeatMs * SILENT_HEARTBEATS);
    this.#state = "connected";
    this.#handlers.welcome(welcome, this.#prelude.splice(0));
    // A listener may have closed it already.
    if (this.#socket !== null) this.#handlers.state("connected", null);
  }

  #watch(patienceMs: number): void {
    clearTimeout(this.#timer);
    const leftMs = this.#heardAtMs + patienceMs - performance.now();
    if (leftMs <= 0) this.#lose("timeout");
    else this.#timer = setTimeout(() => this.#watch(patienceMs), leftMs);
  }

  #hangUp(code: number): void {
    clearTimeout(this.#timer);
    this.#socket?.close(code);
    this.#socket = null;
  }

  #lose(code: ErrorCode, reason?: string): void {
    this.#hangUp(CLOSE_STALLED);
    const error = new RelayError(
      code,
      FINAL[code] ?? reason ?? `The relay's socket closed, or could not be opened (${code}).`,
    );
    if (code in FINAL || this.#state === "connecting") {
      this.#become("closed", error);
      return;
    }
    // Spread at random, so that a restarted server is not met by everyone at once.
    const delayMs = Math.min(MAX_RETRY_MS, RETRY_STEP_MS * this.#failures++) * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => this.#dial(), delayMs);
    this.#become("reconnecting", error);
  }

  #become(state: ConnectionState, error: RelayError | null): void {
    if (state === this.#state) return;
    this.#state = state;
    this.#handlers.state(state, error);
  }
}
