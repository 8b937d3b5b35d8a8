// What travels inside the relay's match frames. docs/match-protocol.md gives the layout.

import type { AnyInput, MatchSetup } from "../games/contract.ts";
import { ByteReader, malformed, packNumbers } from "../protocol/bytes.ts";
import { readJson, textBytes } from "./frame-text.ts";
import type { LoggedEvent, Scheduled } from "./schedule.ts";
import {
  actionNumber,
  decodeTurnFrame,
  encodeTurnFrame,
  readAction,
  type TurnRequest,
  type TurnServerFrame,
} from "./turn-frames.ts";
import {
  decodeAction,
  decodeViewFrame,
  encodeAction,
  encodeViewFrame,
  type ViewChange,
  ViewDown,
  type ViewSnapshot,
} from "./view-frames.ts";

/** Input numbers wrap here, to fit one byte. Far fewer than this are ever unanswered. */
export const RECEIPT_COUNT = 128;

export const nextReceipt = (receipt: number): number => (receipt % (RECEIPT_COUNT - 1)) + 1;

export interface Snapshot {
  readonly kind: "snapshot";
  readonly epoch: number;
  readonly tick: number;
  readonly setup: MatchSetup;
  /** The receiver's seat, or null for a spectator. */
  readonly seat: number | null;
  readonly state: unknown;
  /** For each seat, whether a computer drives it now. */
  readonly computers: readonly boolean[];
  readonly scheduled: readonly Scheduled[];
}

export interface TickFrame {
  readonly kind: "tick";
  readonly epoch: number;
  readonly tick: number;
  readonly events: readonly LoggedEvent[];
  /** Of the state after this tick; sent now and then. */
  readonly checksum: number | null;
  /** It was sent as soon as it was played, so its arrival tells the time. */
  readonly isPrompt?: boolean;
}

/** All that the server has accepted for the ticks to come. */
export interface ScheduleFrame {
  readonly kind: "schedule";
  readonly epoch: number;
  readonly scheduled: readonly Scheduled[];
}

/** The match's clock has stopped at the last tick sent. */
export interface HoldFrame {
  readonly kind: "hold";
  readonly epoch: number;
  /** Until the clock runs again; null for a pause with no end yet. */
  readonly remainingMs: number | null;
}

const REFUSAL_CODES = ["illegal-move", "rate-limited"] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

export type ServerFrame =
  | Snapshot
  | TickFrame
  | ScheduleFrame
  | HoldFrame
  | TurnServerFrame
  | ViewSnapshot
  | ViewChange
  | { readonly kind: "time"; readonly epoch: number; readonly sentMs: number; readonly matchMs: number }
  | {
      readonly kind: "refusal";
      readonly epoch: number;
      readonly receipt: number;
      readonly code: RefusalCode;
    };

export interface InputFrame {
  readonly kind: "input";
  readonly epoch: number;
  readonly receipt: number;
  /** The tick on which the sender predicted it. */
  readonly tick: number;
  readonly input: AnyInput;
}

export type ClientFrame =
  | InputFrame
  | TurnRequest
  | { readonly kind: "probe"; readonly epoch: number; readonly sentMs: number }
  | { readonly kind: "resync"; readonly epoch: number }
  /** Like a resync, from a client that has no rules, and so wants views whatever the game. */
  | { readonly kind: "watch"; readonly epoch: number };

/** Ticks and the schedule depend on the frames before them, and are left to tick-stream.ts. */
export type SelfContainedFrame = Exclude<ServerFrame, TickFrame | ScheduleFrame>;

export const Down = {
  snapshot: 0,
  time: 3,
  refusal: 4,
  hold: 5,
  updates: 14,
  promptTick: 15,
  actions: 16,
} as const;
const Up = { input: 0, probe: 1, resync: 2, turn: 3, action: 4, watch: 5 } as const;

export function encodeServerFrame(frame: SelfContainedFrame): Uint8Array {
  const { epoch } = frame;
  switch (frame.kind) {
    case "snapshot": {
      const { setup, seat, state, computers, scheduled } = frame;
      return packNumbers(
        [Down.snapshot, epoch, frame.tick],
        textBytes(JSON.stringify({ setup, seat, state, computers, scheduled })),
      );
    }
    case "time":
      return packNumbers([Down.time, epoch, frame.sentMs, frame.matchMs]);
    case "refusal":
      return packNumbers([Down.refusal, epoch, frame.receipt, REFUSAL_CODES.indexOf(frame.code)]);
    case "hold":
      return packNumbers(
        frame.remainingMs === null ? [Down.hold, epoch] : [Down.hold, epoch, frame.remainingMs],
      );
    case "view-snapshot":
    case "view-change":
      return encodeViewFrame(frame);
    default:
      return encodeTurnFrame(frame);
  }
}

export function decodeServerFrame(bytes: Uint8Array): SelfContainedFrame {
  const reader = new ByteReader(bytes);
  const type = reader.number();
  const epoch = reader.number();
  switch (type) {
    case Down.snapshot: {
      const tick = reader.number();
      const { setup, seat, state, computers, scheduled } = readJson<Snapshot>(reader);
      return { kind: "snapshot", epoch, tick, setup, seat, state, computers, scheduled };
    }
    case Down.time:
      return { kind: "time", epoch, sentMs: reader.number(), matchMs: reader.number() };
    case Down.refusal: {
      const receipt = reader.number();
      return { kind: "refusal", epoch, receipt, code: REFUSAL_CODES[reader.number()] ?? "illegal-move" };
    }
    case Down.hold:
      return { kind: "hold", epoch, remainingMs: reader.done ? null : reader.number() };
    case ViewDown.snapshot:
    case ViewDown.change:
      return decodeViewFrame(type, epoch, reader);
    default:
      return decodeTurnFrame(type, epoch, reader);
  }
}

export function encodeClientFrame(frame: ClientFrame): Uint8Array {
  switch (frame.kind) {
    case "input":
      return typeof frame.input === "number"
        ? packNumbers([Up.input, frame.epoch, frame.receipt, frame.tick, frame.input])
        : packNumbers([Up.action, frame.epoch, frame.receipt, frame.tick], encodeAction(frame.input));
    case "probe":
      return packNumbers([Up.probe, frame.epoch, frame.sentMs]);
    case "resync":
    case "watch":
      return packNumbers([Up[frame.kind], frame.epoch]);
    case "turn":
      return packNumbers([Up.turn, frame.epoch, frame.turn, actionNumber(frame.action)]);
  }
}

export function decodeClientFrame(bytes: Uint8Array): ClientFrame {
  const reader = new ByteReader(bytes);
  const type = reader.number();
  const epoch = reader.number();
  switch (type) {
    case Up.input:
    case Up.action:
      return {
        kind: "input",
        epoch,
        receipt: reader.number(),
        tick: reader.number(),
        input: type === Up.input ? reader.number() : decodeAction(reader.bytes()),
      };
    case Up.probe:
      return { kind: "probe", epoch, sentMs: reader.number() };
    case Up.resync:
      return { kind: "resync", epoch };
    case Up.watch:
      return { kind: "watch", epoch };
    case Up.turn:
      return { kind: "turn", epoch, turn: reader.number(), action: readAction(reader.number()) };
    default:
      throw malformed(`unknown match frame ${type}`);
  }
}
