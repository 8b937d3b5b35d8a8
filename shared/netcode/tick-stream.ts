// Ticks are nearly all that a match sends, so their frames leave out whatever follows from the frames before:
// the epoch, the ticks' numbers and most receipts. docs/protocol.md gives the layout.

import type { AnyInput } from "../games/contract.ts";
import { ByteReader, malformed, packNumbers } from "../protocol/bytes.ts";
import { readJson, textBytes } from "./frame-text.ts";
import {
  Down,
  decodeServerFrame,
  type LoggedEvent,
  nextReceipt,
  type ServerFrame,
  type TickFrame,
} from "./frames.ts";

/** Each number from `input` on is one input of one seat. */
const Code = { nextTick: 0, receipt: 1, person: 2, computer: 3, input: 4 } as const;

/** A tick's events as JSON, for the frames that have an action: its seat, its receipt, and its input or its driver. */
type JsonEvent = readonly [seat: number, receipt: number, value: AnyInput | boolean];

const hasAction = ({ events }: TickFrame): boolean =>
  events.some((event) => event.kind === "input" && typeof event.input !== "number");

function toJson(event: LoggedEvent): JsonEvent {
  return [event.seat, event.receipt, event.kind === "input" ? event.input : event.computer];
}

function fromJson([seat, receipt, value]: JsonEvent): LoggedEvent {
  return typeof value === "boolean"
    ? { kind: "driver", seat, computer: value, receipt }
    : { kind: "input", seat, input: value, receipt };
}

/** The server's own inputs all have receipt 0. */
const receiptAfter = (receipt: number): number => (receipt === 0 ? 0 : nextReceipt(receipt));

/** Encodes one match's ticks, in order, for all its readers. */
export class TickWriter {
  readonly #seats: number;
  #dueReceipts: number[] = [];

  constructor(seats: number) {
    this.#seats = seats;
  }

  /** Call with each snapshot, whose reader knows nothing of the frames before it. */
  startAfresh(): void {
    this.#dueReceipts = [];
  }

  /** Only the last of the ticks may have a checksum. */
  write(ticks: readonly TickFrame[]): Uint8Array {
    const checksum = ticks.at(-1)?.checksum ?? null;
    if (ticks.some(hasAction)) {
      const head = checksum === null ? [Down.actionTicks, 0] : [Down.actionTicks, 1, checksum];
      return packNumbers(head, textBytes(JSON.stringify(ticks.map(({ events }) => events.map(toJson)))));
    }
    const numbers: number[] = checksum === null ? [Down.ticks] : [Down.checkedTicks, checksum];
    for (const tick of ticks) {
      if (tick !== ticks[0]) numbers.push(Code.nextTick);
      for (const event of tick.events) this.#add(numbers, event);
    }
    return packNumbers(numbers);
  }

  #add(numbers: number[], event: LoggedEvent): void {
    const { seat, receipt } = event;
    if (event.kind === "driver") return void numbers.push(event.computer ? Code.computer : Code.person, seat);
    if (receipt !== this.#dueReceipts[seat]) numbers.push(Code.receipt, receipt);
    this.#dueReceipts[seat] = receiptAfter(receipt);
    numbers.push(Code.input + (event.input as number) * this.#seats + seat);
  }
}

/** Decodes one lobby's match frames, in the order in which they came. */
export class FrameReader {
  #stream: { readonly epoch: number; readonly seats: number; tick: number } | null = null;
  #dueReceipts: number[] = [];

  /** Each tick comes out as a frame of its own. Those before the first snapshot mean nothing, and are left out. */
  read(bytes: Uint8Array): ServerFrame[] {
    if (bytes[0] === Down.ticks || bytes[0] === Down.checkedTicks || bytes[0] === Down.actionTicks)
      return this.#readTicks(new ByteReader(bytes));
    const frame = decodeServerFrame(bytes);
    if (frame.kind === "snapshot") {
      const seats = frame.setup?.computers?.length;
      if (!(seats > 0)) throw malformed("a snapshot has no seats");
      this.#stream = { epoch: frame.epoch, seats, tick: frame.tick };
    }
    return [frame];
  }

  #readTicks(reader: ByteReader): TickFrame[] {
    const stream = this.#stream;
    if (stream === null) return [];
    const type = reader.number();
    const isJson = type === Down.actionTicks;
    const lastChecksum = (isJson ? reader.number() === 1 : type === Down.checkedTicks)
      ? reader.number()
      : null;
    const ticks: LoggedEvent[][] = isJson
      ? Object.values(readJson<JsonEvent[][]>(reader)).map((events) => events.map(fromJson))
      : [[]];
    while (!reader.done) {
      const code = reader.number();
      if (code === Code.nextTick) ticks.push([]);
      else ticks.at(-1)?.push(this.#readEvent(reader, code, stream.seats));
    }
    return ticks.map((events, index) => ({
      kind: "tick",
      epoch: stream.epoch,
      tick: ++stream.tick,
      events,
      checksum: index === ticks.length - 1 ? lastChecksum : null,
    }));
  }

  #readEvent(reader: ByteReader, code: number, seats: number): LoggedEvent {
    if (code === Code.person || code === Code.computer)
      return { kind: "driver", seat: reader.number(), computer: code === Code.computer, receipt: 0 };
    const stated = code === Code.receipt ? reader.number() : null;
    const seatAndInput = (stated === null ? code : reader.number()) - Code.input;
    if (seatAndInput < 0) throw malformed("a receipt has no input");
    const seat = seatAndInput % seats;
    const receipt = stated ?? this.#dueReceipts[seat] ?? 0;
    this.#dueReceipts[seat] = receiptAfter(receipt);
    return { kind: "input", seat, input: Math.floor(seatAndInput / seats), receipt };
  }
}
