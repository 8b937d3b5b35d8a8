import { Budget } from "../budget.ts";
import { withDeadline } from "../deadline.ts";
import { RelayError } from "../protocol/errors.ts";
import type { ClientMessage, Reply, Request, SendLimits } from "../protocol/messages.ts";
import { CONGESTED_BYTES, encodePacket, type Packet, REQUEST_BYTES } from "../protocol/packets.ts";
import type { Connection } from "./connection.ts";

export const REQUEST_TIMEOUT_MS = 15_000;
/** Some of each burst is held back, for requests and for frames that bunch up on the way. */
const BURST_SHARE = 0.8;

export const disconnected = (): RelayError => new RelayError("disconnected", "The relay is not connected.");

/** A string or a number in place of options would otherwise be read as no options at all. */
export function checked<Options>(options: Options): Options {
  if (typeof options === "object" && options !== null && !Array.isArray(options)) return options;
  throw new RelayError("bad-request", `Expected an object of options, not ${JSON.stringify(options)}.`);
}

/** In JSON, a Map is silently empty. */
export function refuseMaps(key: string, value: unknown): unknown {
  if (value instanceof Map)
    throw new RelayError("bad-request", `${key}: expected a plain object, not a Map.`);
  return value;
}

/** Everything that a client sends. Messages are paced to the server's limits, so that it seldom turns one back. */
export class Uplink {
  readonly #connection: Connection;
  readonly #waiting = new Map<number, { resolve(reply: Reply): void; reject(error: RelayError): void }>();
  #pace: { readonly messageBytes: number; readonly messages: Budget; readonly bytes: Budget } | undefined;
  #lastRequestId = 0;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  get isConnected(): boolean {
    return this.#connection.state === "connected";
  }

  /** The server's budgets outlast a connection, so ours are made only once. */
  learnLimits(limits: SendLimits): void {
    this.#pace = {
      messageBytes: limits.messageBytes,
      messages:
        this.#pace?.messages ??
        new Budget(performance, limits.messagesPerSecond, Math.ceil(limits.messageBurst * BURST_SHARE)),
      bytes:
        this.#pace?.bytes ?? new Budget(performance, limits.bytesPerSecond, limits.byteBurst * BURST_SHARE),
    };
  }

  checkSize(bytes: number, limit = this.#pace?.messageBytes ?? 0): void {
    if (bytes > limit) throw new RelayError("too-large", `That is ${bytes} bytes; the limit is ${limit}.`);
  }

  /** Sends a packet if it may leave now, and says whether it did. */
  offer(packet: Packet): boolean {
    if (packet.kind === "message") {
      if (!this.#pace?.messages.has() || !this.#pace.bytes.has()) return false;
      if (!packet.reliable && this.#connection.queuedBytes > CONGESTED_BYTES) return false;
    }
    return this.isConnected && this.#write(encodePacket(packet));
  }

  tell(message: ClientMessage): void {
    this.#write(JSON.stringify(message));
  }

  async request(request: Request): Promise<Reply> {
    if (!this.isConnected) throw disconnected();
    const id = ++this.#lastRequestId;
    const frame = JSON.stringify({ type: "request", id, request } satisfies ClientMessage, refuseMaps);
    // Only absurd requests are this large, and the server would answer by closing the socket.
    if (frame.length > CONGESTED_BYTES) this.checkSize(new TextEncoder().encode(frame).length, REQUEST_BYTES);
    this.#write(frame);
    const answer = new Promise<Reply>((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
    const late = (): RelayError => new RelayError("timeout", `The relay did not answer ${request.op}.`);
    return withDeadline(answer, REQUEST_TIMEOUT_MS, late).finally(() => this.#waiting.delete(id));
  }

  settle(requestId: number, outcome: Reply | RelayError): void {
    const waiter = this.#waiting.get(requestId);
    if (outcome instanceof RelayError) waiter?.reject(outcome);
    else waiter?.resolve(outcome);
  }

  rejectAll(error: RelayError): void {
    for (const { reject } of this.#waiting.values()) reject(error);
  }

  #write(frame: string | Uint8Array): boolean {
    if (!this.#connection.send(frame)) return false;
    this.#pace?.messages.spend(1);
    if (typeof frame !== "string") this.#pace?.bytes.spend(frame.length);
    return true;
  }
}
