import { RelayError } from "../protocol/errors.ts";
import type { Bookmark, Joined } from "../protocol/messages.ts";
import type { MessagePacket } from "../protocol/packets.ts";
import type { Uplink } from "./uplink.ts";

type Letter = Pick<MessagePacket, "channel" | "userId" | "data">;

/** Each message weighs this much beyond its bytes, which bounds their number too. */
const MESSAGE_WEIGHT = 1024;
const OUTBOX_WEIGHT = 8 * 1024 * 1024;
/** Receipts are swapped after this much traffic, so that neither side keeps copies for long. */
const RECEIPT_WEIGHT = 256 * 1024;
/** And this soon after sending, so that little is ever in doubt. */
const RECEIPT_MS = 500;
/** A steady sender always has some in doubt, and a receipt costs the server more than a message. It waits this many times. */
const RECEIPT_WAITS = 4;
const PACING_MS = 20;
const RESEND_MS = 200;

export const messagesLost = (): RelayError =>
  new RelayError("messages-lost", "Reliable messages may have been lost.");

const weigh = (data: Uint8Array): number => data.length + MESSAGE_WEIGHT;

/**
 * One lobby's reliable messages. Each side counts what it has taken from the other, and keeps what it
 * has sent until the other's count covers it, so a reconnection carries on exactly where it broke off.
 */
export class ReliableStream {
  handle: number;
  /** False from a drop until the server has said where to carry on, and under which handle. */
  isLive = true;

  readonly #uplink: Uplink;
  readonly #lobbyId: string;
  #id: string;
  #received: number;
  /** Not yet covered by a receipt. The first has the number `#accepted`. */
  readonly #outbox: Letter[] = [];
  #outboxWeight = 0;
  #accepted: number;
  /** The number of the next letter to write. It goes back when letters must be sent again. */
  #next: number;
  /** One past the highest number that was ever written. */
  #written: number;
  #weightSinceReceipt = 0;
  #flushes: { readonly upTo: number; resolve(): void; reject(error: RelayError): void }[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #receiptTimer: ReturnType<typeof setTimeout> | undefined;
  /** Why letters were discarded at the close, if any were. */
  #failure: RelayError | undefined;

  constructor({ lobby, handle, stream }: Joined, uplink: Uplink) {
    this.#uplink = uplink;
    this.#lobbyId = lobby.id;
    this.handle = handle;
    this.#id = stream.id;
    this.#received = stream.next;
    this.#accepted = this.#next = this.#written = stream.accepted;
  }

  get bookmark(): Bookmark {
    return { lobbyId: this.#lobbyId, streamId: this.#id, received: this.#received };
  }

  get isEmpty(): boolean {
    return this.#outbox.length === 0;
  }

  /** Rises as the server takes messages. */
  get progress(): number {
    return this.#accepted;
  }

  get hasUnsent(): boolean {
    return this.#next < this.#end;
  }

  get #end(): number {
    return this.#accepted + this.#outbox.length;
  }

  send(letter: Letter): void {
    if (this.#outboxWeight >= OUTBOX_WEIGHT)
      throw new RelayError("rate-limited", "Too many messages are waiting. Await flush() between batches.");
    // Copied, since a game may reuse its buffer.
    this.#outbox.push({ ...letter, data: new Uint8Array(letter.data) });
    this.#outboxWeight += weigh(letter.data);
    this.pump();
  }

  flush(): Promise<void> {
    if (this.#failure) return Promise.reject(this.#failure);
    if (this.isEmpty) return Promise.resolve();
    const flushed = new Promise<void>((resolve, reject) =>
      this.#flushes.push({ upTo: this.#end, resolve, reject }),
    );
    if (!this.hasUnsent) this.#swapReceipts();
    return flushed;
  }

  countReceived(data: Uint8Array): void {
    this.#received++;
    this.#countTraffic(data);
  }

  /** Called on each heartbeat, for the traffic that was too light to bring a receipt by itself. */
  settle(): void {
    if (this.#weightSinceReceipt > 0 || !this.isEmpty) this.#swapReceipts();
  }

  takeReceipt(accepted: number, resend: boolean): void {
    this.#discardBefore(accepted);
    for (const { upTo, resolve } of this.#flushes) if (upTo <= accepted) resolve();
    this.#flushes = this.#flushes.filter(({ upTo }) => upTo > accepted);
    if (!resend) return;
    this.#next = accepted;
    this.#pumpIn(RESEND_MS);
  }

  /** Takes up the server's account after a reconnection. Returns the error if messages may be missing. */
  resume({ handle, stream }: Joined): RelayError | undefined {
    const isWhole = stream.id === this.#id && !stream.lost;
    const lost = messagesLost();
    if (stream.id !== this.#id) {
      // Whether the server had passed these on cannot be known, and none may arrive twice.
      this.#discardBefore(this.#written);
      this.#rejectFlushes(lost);
      this.#accepted = this.#written = stream.accepted;
    }
    this.isLive = true;
    this.handle = handle;
    this.#id = stream.id;
    this.#received = stream.next;
    this.takeReceipt(stream.accepted, false);
    this.#next = stream.accepted;
    return isWhole ? undefined : lost;
  }

  close(error: RelayError): void {
    clearTimeout(this.#timer);
    clearTimeout(this.#receiptTimer);
    this.isLive = false;
    if (!this.isEmpty) this.#failure = error;
    this.#discardBefore(this.#end);
    this.#rejectFlushes(error);
  }

  /** Writes as many waiting letters as the pace allows. */
  pump(): void {
    if (this.#timer !== undefined || !this.isLive) return;
    for (const letter of this.#outbox.slice(this.#next - this.#accepted)) {
      if (
        !this.#uplink.offer({
          kind: "message",
          handle: this.handle,
          reliable: true,
          sequence: this.#next,
          ...letter,
        })
      ) {
        this.#pumpIn(PACING_MS);
        return;
      }
      this.#written = Math.max(this.#written, ++this.#next);
      if (this.#receiptTimer === undefined) this.#swapReceiptsLater(RECEIPT_WAITS);
      this.#countTraffic(letter.data);
      if (this.#flushes.some(({ upTo }) => upTo === this.#next)) this.#swapReceipts();
    }
  }

  #pumpIn(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.pump();
    }, delayMs);
  }

  #countTraffic(data: Uint8Array): void {
    this.#weightSinceReceipt += weigh(data);
    if (this.#weightSinceReceipt >= RECEIPT_WEIGHT) this.#swapReceipts();
  }

  #swapReceiptsLater(waits: number): void {
    const written = this.#written;
    this.#receiptTimer = setTimeout(() => {
      if (waits > 1 && this.#written > written) this.#swapReceiptsLater(waits - 1);
      else this.#swapReceipts();
    }, RECEIPT_MS);
  }

  #swapReceipts(): void {
    clearTimeout(this.#receiptTimer);
    this.#receiptTimer = undefined;
    if (!this.isLive) return;
    this.#weightSinceReceipt = 0;
    this.#uplink.tell({ type: "receipt", lobbyId: this.#lobbyId, received: this.#received });
  }

  #discardBefore(sequence: number): void {
    for (const { data } of this.#outbox.splice(0, sequence - this.#accepted))
      this.#outboxWeight -= weigh(data);
    this.#accepted = sequence;
    this.#next = Math.max(this.#next, sequence);
  }

  #rejectFlushes(error: RelayError): void {
    for (const { reject } of this.#flushes.splice(0)) reject(error);
  }
}
