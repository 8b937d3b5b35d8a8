import type { WebSocket } from "ws";
import { ByteReader, packNumbers } from "../../shared/protocol/bytes.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Problem } from "../../shared/protocol/messages.ts";

/** Nodes of two releases meet in a rolling upgrade. They link only if this is the same. */
export const LINK_VERSION = 2;

const Kind = { call: 0, reply: 1, sameParcel: 2, firstParcel: 3 } as const;
/** Calls with this number get no reply. */
const UNANSWERED = 0;
const CONGESTED_BYTES = 16 * 1024 * 1024;
const MAX_QUEUED_BYTES = 128 * 1024 * 1024;
const BEATS_PER_SILENCE = 3;

export type Outcome = { readonly value?: unknown } | { readonly problem: Problem };

/** A frame of one of the sockets that a link carries. */
export interface LinkMessage {
  readonly socketId: number;
  readonly tag: number;
  readonly data: Buffer;
}

export interface LinkEnd {
  /** How long the other node may say nothing. */
  readonly silenceMs: number;
  mayServe(): boolean;
  answer(link: Link, name: string, args: unknown): Promise<Outcome>;
  onParcel(link: Link, message: LinkMessage): void;
  onClose(link: Link): void;
}

export const unreachable = (): RelayError =>
  new RelayError("server-error", "Another node of the server did not answer. Try again.");

/** The socket between two nodes. Calls and players' frames share it, and arrive in the order that they were sent. */
export class Link {
  readonly nodeId: string;
  readonly slot: number;
  readonly openedAtMs = performance.now();

  readonly #socket: WebSocket;
  readonly #end: LinkEnd;
  readonly #waiting = new Map<number, (outcome: Outcome | null) => void>();
  readonly #heartbeat: NodeJS.Timeout;
  #outgoing: Uint8Array[] = [];
  #outgoingBytes = 0;
  #lastParcel: { readonly tag: number; readonly data: string | Uint8Array } | null = null;
  #lastCall = UNANSWERED;
  #silentBeats = 0;
  #isOpen = true;

  constructor(socket: WebSocket, { nodeId, slot }: Pick<Link, "nodeId" | "slot">, end: LinkEnd) {
    this.nodeId = nodeId;
    this.slot = slot;
    this.#socket = socket;
    this.#end = end;
    this.#heartbeat = setInterval(() => this.#beat(), end.silenceMs / BEATS_PER_SILENCE);
    socket.on("message", (bytes: Buffer) => this.#receive(bytes));
    socket.on("close", () => this.close()).on("error", () => {});
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  get isCongested(): boolean {
    return this.#socket.bufferedAmount + this.#outgoingBytes > CONGESTED_BYTES;
  }

  async call(name: string, args: unknown): Promise<unknown> {
    if (!this.#isOpen) throw unreachable();
    const outcome = await new Promise<Outcome | null>((resolve) => {
      this.#waiting.set(++this.#lastCall, resolve);
      this.#send(Kind.call, this.#lastCall, JSON.stringify({ name, args }));
    });
    if (outcome === null) throw unreachable();
    if ("problem" in outcome) throw new RelayError(outcome.problem.code, outcome.problem.message);
    return outcome.value;
  }

  tell(name: string, args: unknown): void {
    this.#send(Kind.call, UNANSWERED, JSON.stringify({ name, args }));
  }

  /** A broadcast crosses once, however many of its readers are on the other node. */
  carry(socketId: number, tag: number, data: string | Uint8Array): void {
    if (this.#lastParcel?.data === data && this.#lastParcel.tag === tag)
      this.#send(Kind.sameParcel, socketId, "");
    else this.#send(Kind.firstParcel + tag, socketId, data);
    this.#lastParcel = { tag, data };
  }

  /** What was sent before still goes, if this node may speak. */
  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    clearInterval(this.#heartbeat);
    if (this.#end.mayServe()) this.#socket.send(this.#takeOutgoing());
    this.#socket.close();
    for (const resolve of this.#waiting.values()) resolve(null);
    this.#end.onClose(this);
  }

  /** All that one turn of the event loop sends goes in one write. */
  #send(kind: number, number: number, data: string | Uint8Array): void {
    if (!this.#isOpen) return;
    if (this.#outgoing.length === 0) process.nextTick(() => this.#flush());
    const bytes = typeof data === "string" ? Buffer.from(data) : data;
    this.#outgoing.push(packNumbers([kind, number, bytes.length]), bytes);
    this.#outgoingBytes += bytes.length;
  }

  #takeOutgoing(): Buffer {
    this.#outgoingBytes = 0;
    this.#lastParcel = null;
    return Buffer.concat(this.#outgoing.splice(0));
  }

  #flush(): void {
    if (!this.#end.mayServe() || this.#socket.bufferedAmount > MAX_QUEUED_BYTES) this.close();
    if (this.#isOpen) this.#socket.send(this.#takeOutgoing());
  }

  /** Counted in beats, so that a pause of this node's own is not held against the other. */
  #beat(): void {
    if (this.#silentBeats++ >= BEATS_PER_SILENCE) this.close();
    else this.#flush();
  }

  #receive(bytes: Buffer): void {
    this.#silentBeats = 0;
    if (!this.#end.mayServe()) this.close();
    const reader = new ByteReader(bytes);
    let message = { tag: 0, data: bytes };
    while (this.#isOpen && !reader.done) {
      const [kind, number] = [reader.number(), reader.number()];
      // A part of a Buffer is a Buffer.
      const data = reader.bytes(reader.number()) as Buffer;
      if (kind === Kind.call) void this.#answer(number, JSON.parse(data.toString()));
      else if (kind === Kind.reply) this.#settle(number, JSON.parse(data.toString()));
      else {
        if (kind !== Kind.sameParcel) message = { tag: kind - Kind.firstParcel, data };
        this.#end.onParcel(this, { ...message, socketId: number });
      }
    }
  }

  async #answer(number: number, { name, args }: { name: string; args: unknown }): Promise<void> {
    const outcome = await this.#end.answer(this, name, args);
    if (number !== UNANSWERED) this.#send(Kind.reply, number, JSON.stringify(outcome));
  }

  #settle(number: number, outcome: Outcome): void {
    this.#waiting.get(number)?.(outcome);
    this.#waiting.delete(number);
  }
}
