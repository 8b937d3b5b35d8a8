// A real-time match as its clients hear it: each change to its schedule, and each tick. An input is sent once, when
// it is accepted, and whatever follows from the frames before is left out. docs/match-protocol.md gives the layout.

import type { Action, AnyInput } from "../games/contract.ts";
import { ByteReader, malformed, packNumbers } from "../protocol/bytes.ts";
import { readJson, textBytes } from "./frame-text.ts";
import { Down, decodeServerFrame, nextReceipt, type ServerFrame } from "./frames.ts";
import { type LoggedEvent, Schedule, type Scheduled } from "./schedule.ts";
import type { SimulationListener } from "./simulation.ts";

/** Each number from `shortInput` on is one input of one seat, for one of the next `SHORT_TICKS` ticks. */
const Code = {
  tick: 0,
  checksum: 1,
  receipt: 2,
  withdrawal: 3,
  person: 4,
  computer: 5,
  input: 6,
  action: 7,
  shortInput: 8,
} as const;
const SHORT_TICKS = 3;

/** The server's own inputs all have receipt 0. */
const receiptAfter = (receipt: number): number => (receipt === 0 ? 0 : nextReceipt(receipt));

/** Collects what one match has to tell, and encodes it for all its readers. */
export class TickWriter implements SimulationListener {
  /** How many events `write` would tell of. */
  unsentEvents = 0;

  readonly #seats: number;
  #dueReceipts: number[] = [];
  /** The first is kept for the frame's type. */
  #numbers: number[] = [0];
  /** They go before the numbers, which name them by their place. */
  #actions: Action[] = [];
  #endsWithTick = false;

  constructor(seats: number) {
    this.#seats = seats;
  }

  get isEmpty(): boolean {
    return this.#numbers.length === 1;
  }

  /** Call with each snapshot, whose reader knows nothing of the frames before it. */
  startAfresh(): void {
    this.#dueReceipts = [];
  }

  onScheduled(event: LoggedEvent, ticksAhead: number): void {
    const { seat, receipt } = event;
    const numbers = this.#numbers;
    this.unsentEvents++;
    this.#endsWithTick = false;
    if (event.kind === "driver") return void numbers.push(event.computer ? Code.computer : Code.person, seat);
    if (receipt !== this.#dueReceipts[seat]) numbers.push(Code.receipt, receipt);
    this.#dueReceipts[seat] = receiptAfter(receipt);
    const { input } = event;
    if (typeof input !== "number") numbers.push(Code.action, seat, ticksAhead, this.#actions.push(input) - 1);
    else if (ticksAhead > SHORT_TICKS) numbers.push(Code.input, seat, ticksAhead, input);
    else numbers.push(Code.shortInput + (input * SHORT_TICKS + ticksAhead - 1) * this.#seats + seat);
  }

  onWithdrawn(seat: number): void {
    this.#endsWithTick = false;
    this.#numbers.push(Code.withdrawal, seat);
  }

  onTick(checksum: number | null): void {
    if (checksum !== null) this.#numbers.push(Code.checksum, checksum);
    this.#numbers.push(Code.tick);
    this.#endsWithTick = true;
  }

  /** With `isAtTick`, the last tick has only just been played, so that readers can tell the time by it. */
  write(isAtTick: boolean): Uint8Array {
    const [numbers, actions] = [this.#numbers, this.#actions];
    const isPrompt = isAtTick && this.#endsWithTick;
    if (isPrompt) numbers.pop();
    numbers[0] = isPrompt ? Down.promptTick : Down.updates;
    this.#numbers = [0];
    this.#endsWithTick = false;
    this.unsentEvents = 0;
    if (actions.length === 0) return packNumbers(numbers);
    this.#actions = [];
    const text = textBytes(JSON.stringify(actions));
    return new Uint8Array([...packNumbers([Down.actions, text.length], text), ...packNumbers(numbers)]);
  }
}

type Actions = Readonly<Record<number, Action>>;

interface Stream {
  readonly epoch: number;
  readonly seats: number;
  readonly schedule: Schedule;
  readonly dueReceipts: number[];
  tick: number;
}

function readEvent(reader: ByteReader, code: number, stream: Stream, actions: Actions): Scheduled {
  const { seats, dueReceipts, tick } = stream;
  if (code === Code.person || code === Code.computer) {
    const event = {
      kind: "driver",
      seat: reader.number(),
      computer: code === Code.computer,
      receipt: 0,
    } as const;
    return { tick: tick + 1, event };
  }
  const stated = code === Code.receipt ? reader.number() : null;
  const kind = stated === null ? code : reader.number();
  if (kind < Code.input) throw malformed("a receipt has no input");
  const short = kind - Code.shortInput;
  const seat = short < 0 ? reader.number() : short % seats;
  const ticksAhead = short < 0 ? reader.number() : (Math.floor(short / seats) % SHORT_TICKS) + 1;
  const value = short < 0 ? reader.number() : Math.floor(short / seats / SHORT_TICKS);
  const input: AnyInput | undefined = kind === Code.action ? actions[value] : value;
  if (input === undefined || seat >= seats || ticksAhead === 0) throw malformed("an input is out of range");
  const receipt = stated ?? dueReceipts[seat] ?? 0;
  dueReceipts[seat] = receiptAfter(receipt);
  return { tick: tick + ticksAhead, event: { kind: "input", seat, input, receipt } };
}

function readUpdates(reader: ByteReader, stream: Stream): ServerFrame[] {
  const { epoch, schedule } = stream;
  let type = reader.number();
  const actions =
    type === Down.actions ? readJson<Actions>(new ByteReader(reader.bytes(reader.number()))) : {};
  if (type === Down.actions) type = reader.number();
  const frames: ServerFrame[] = [];
  let checksum: number | null = null;
  let isRescheduled = false;
  function addTick(isPrompt: boolean): void {
    const tick = ++stream.tick;
    frames.push({ kind: "tick", epoch, tick, events: schedule.take(tick), checksum, isPrompt });
    checksum = null;
  }
  while (!reader.done) {
    const code = reader.number();
    isRescheduled ||= code > Code.checksum;
    if (code === Code.tick) addTick(false);
    else if (code === Code.checksum) checksum = reader.number();
    else if (code === Code.withdrawal) schedule.withdraw(reader.number());
    else schedule.add(readEvent(reader, code, stream, actions));
  }
  if (type === Down.promptTick) addTick(true);
  if (isRescheduled) frames.push({ kind: "schedule", epoch, scheduled: [...schedule.entries] });
  return frames;
}

/** Decodes one lobby's match frames, in the order in which they came. */
export class FrameReader {
  #stream: Stream | null = null;

  /** Each tick comes out as a frame of its own. Those before the first snapshot mean nothing, and are left out. */
  read(bytes: Uint8Array): ServerFrame[] {
    if (bytes[0] === Down.promptTick || bytes[0] === Down.updates || bytes[0] === Down.actions)
      return this.#stream === null ? [] : readUpdates(new ByteReader(bytes), this.#stream);
    const frame = decodeServerFrame(bytes);
    if (frame.kind === "snapshot") {
      const { epoch, tick, setup, scheduled } = frame;
      const seats = setup?.computers?.length;
      if (!(seats > 0)) throw malformed("a snapshot has no seats");
      if (!Array.isArray(scheduled)) throw malformed("a snapshot has no schedule");
      this.#stream = { epoch, seats, tick, schedule: new Schedule(scheduled), dueReceipts: [] };
    }
    return [frame];
  }
}
