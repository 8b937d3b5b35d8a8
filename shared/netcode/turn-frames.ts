// The frames of a turn-based match. They share their type numbers' range with those in frames.ts.
import type { MatchSetup, Move } from "../games/contract.ts";
import { type ByteReader, malformed, packNumbers } from "../protocol/bytes.ts";
import { readJson, textBytes } from "./frame-text.ts";

/** A move, or taking the last one back. */
export type TurnAction = number | "undo";

export interface TurnSnapshot {
  readonly kind: "turn-snapshot";
  readonly epoch: number;
  /** The number of the last turn. Every action is a turn, an undo too, so none can be repeated. */
  readonly turn: number;
  readonly setup: MatchSetup;
  /** The receiver's: none for a spectator, and several for people who share a device. */
  readonly seats: readonly number[];
  readonly moves: readonly Move[];
}

export interface TurnRequest {
  readonly kind: "turn";
  readonly epoch: number;
  readonly turn: number;
  readonly action: TurnAction;
}

export interface TurnFrame extends TurnRequest {
  readonly seat: number;
  /** Of the state after this turn. */
  readonly checksum: number;
}

export type TurnServerFrame =
  | TurnSnapshot
  | TurnFrame
  | { readonly kind: "turn-refusal"; readonly epoch: number; readonly turn: number; readonly reason: string }
  | { readonly kind: "clock"; readonly epoch: number; readonly turn: number; readonly remainingMs: number }
  | { readonly kind: "saved"; readonly epoch: number; readonly turn: number; readonly ok: boolean };

const Down = { snapshot: 6, turn: 7, refusal: 8, saved: 9, clock: 10 } as const;

export const actionNumber = (action: TurnAction): number => (action === "undo" ? 0 : action + 1);
export const readAction = (number: number): TurnAction => (number === 0 ? "undo" : number - 1);

export function encodeTurnFrame(frame: TurnServerFrame): Uint8Array {
  const { epoch, turn } = frame;
  switch (frame.kind) {
    case "turn-snapshot": {
      const { setup, seats, moves } = frame;
      return packNumbers([Down.snapshot, epoch, turn], textBytes(JSON.stringify({ setup, seats, moves })));
    }
    case "turn":
      return packNumbers([Down.turn, epoch, turn, frame.seat, actionNumber(frame.action), frame.checksum]);
    case "turn-refusal":
      return packNumbers([Down.refusal, epoch, turn], textBytes(frame.reason));
    case "clock":
      return packNumbers([Down.clock, epoch, turn, frame.remainingMs]);
    case "saved":
      return packNumbers([Down.saved, epoch, turn, Number(frame.ok)]);
  }
}

export function decodeTurnFrame(type: number, epoch: number, reader: ByteReader): TurnServerFrame {
  const turn = reader.number();
  switch (type) {
    case Down.snapshot: {
      const { setup, seats, moves } = readJson<TurnSnapshot>(reader);
      return { kind: "turn-snapshot", epoch, turn, setup, seats, moves };
    }
    case Down.turn: {
      const [seat, action] = [reader.number(), readAction(reader.number())];
      return { kind: "turn", epoch, turn, seat, action, checksum: reader.number() };
    }
    case Down.refusal:
      return { kind: "turn-refusal", epoch, turn, reason: new TextDecoder().decode(reader.bytes()) };
    case Down.clock:
      return { kind: "clock", epoch, turn, remainingMs: reader.number() };
    case Down.saved:
      return { kind: "saved", epoch, turn, ok: reader.number() === 1 };
    default:
      throw malformed(`unknown match frame ${type}`);
  }
}
