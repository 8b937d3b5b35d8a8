// All that happened in a match, as numbers. It is the crash journal and the replay, and it names only seats.
import type { GameEvent, MatchSetup } from "../games/contract.ts";
import { actionNumber, readAction, type TurnAction } from "./turn-frames.ts";

export const LOG_VERSION = 1;
export const ENTRY_LENGTH = 3;

export interface MatchLog {
  readonly setup: MatchSetup;
  /** The number of the last tick, or of the last turn. */
  readonly lastStep: number;
  /**
   * Three numbers an entry: its tick or turn; twice its seat, plus one for a change of driver; and the input,
   * the driver or the action, as in a frame. The moves of a saved game come first, as turn 0.
   */
  readonly entries: readonly number[];
}

export function tickEntries(tick: number, events: readonly GameEvent[]): number[] {
  const entries: number[] = [];
  for (const event of events) {
    if (event.kind === "input") entries.push(tick, event.seat * 2, event.input);
    else entries.push(tick, event.seat * 2 + 1, Number(event.computer));
  }
  return entries;
}

export function turnEntry(turn: number, seat: number, action: TurnAction): number[] {
  return [turn, seat * 2, actionNumber(action)];
}

/** From the second and third numbers of a tick's entry. */
export function eventOf(head: number, value: number): GameEvent {
  const seat = Math.floor(head / 2);
  return head % 2 === 0
    ? { kind: "input", seat, input: value }
    : { kind: "driver", seat, computer: value === 1 };
}

/** The events of each tick after this one. */
export function* ticksOf({ entries, lastStep }: MatchLog, afterTick: number): Generator<GameEvent[]> {
  let at = 0;
  for (let tick = afterTick + 1; tick <= lastStep; tick++) {
    const events: GameEvent[] = [];
    for (; (entries[at] ?? Number.POSITIVE_INFINITY) <= tick; at += ENTRY_LENGTH) {
      const [step, head = 0, value = 0] = entries.slice(at, at + ENTRY_LENGTH);
      if (step === tick) events.push(eventOf(head, value));
    }
    yield events;
  }
}

export function* turnsOf({ entries }: MatchLog): Generator<readonly [seat: number, action: TurnAction]> {
  for (let at = 0; at < entries.length; at += ENTRY_LENGTH)
    yield [(entries[at + 1] ?? 0) / 2, readAction(entries[at + 2] ?? 0)];
}
