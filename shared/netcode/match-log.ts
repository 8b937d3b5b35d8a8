// All that happened in a match. It is the crash journal and the replay, and it names only seats.
import type { Action, ActionEvent, AnyInput, GameEvent, MatchSetup } from "../games/contract.ts";
import { actionNumber, readAction, type TurnAction } from "./turn-frames.ts";

export const LOG_VERSION = 1;
export const ENTRY_LENGTH = 3;

/** Only a kit game's log has more than numbers: its actions, and the names of its timers. */
export type LogValue = AnyInput | string;

export interface MatchLog {
  readonly setup: MatchSetup;
  /** The number of the last tick or turn, or else the time of the last action or timer. */
  readonly lastStep: number;
  /**
   * Three values an entry: its step; twice its seat, plus one for a change of driver; and the input,
   * the driver or the action, as in a frame. The moves of a saved game come first, as turn 0.
   */
  readonly entries: readonly LogValue[];
}

export function tickEntries(tick: number, events: readonly GameEvent<AnyInput>[]): LogValue[] {
  const entries: LogValue[] = [];
  for (const event of events) {
    if (event.kind === "input") entries.push(tick, event.seat * 2, event.input);
    else entries.push(tick, event.seat * 2 + 1, Number(event.computer));
  }
  return entries;
}

export function turnEntry(turn: number, seat: number, action: TurnAction): number[] {
  return [turn, seat * 2, actionNumber(action)];
}

export function actionEntry(event: ActionEvent): LogValue[] {
  return event.kind === "timer" ? [event.atMs, 0, event.name] : tickEntries(event.atMs, [event]);
}

/** The entry that starts at this index, as an event. */
export function eventAt(entries: readonly LogValue[], index: number): GameEvent<AnyInput> {
  const [head, value] = [entries[index + 1] as number, entries[index + 2] as AnyInput];
  const seat = Math.floor(head / 2);
  return head % 2 === 0
    ? { kind: "input", seat, input: value }
    : { kind: "driver", seat, computer: value === 1 };
}

/** The events of each tick after this one. */
export function* ticksOf(
  { entries, lastStep }: MatchLog,
  afterTick: number,
): Generator<GameEvent<AnyInput>[]> {
  let at = 0;
  for (let tick = afterTick + 1; tick <= lastStep; tick++) {
    const events: GameEvent<AnyInput>[] = [];
    for (; at < entries.length && (entries[at] as number) <= tick; at += ENTRY_LENGTH)
      if (entries[at] === tick) events.push(eventAt(entries, at));
    yield events;
  }
}

export function* turnsOf({ entries }: MatchLog): Generator<readonly [seat: number, action: TurnAction]> {
  for (let at = 0; at < entries.length; at += ENTRY_LENGTH)
    yield [(entries[at + 1] as number) / 2, readAction(entries[at + 2] as number)];
}

export function* actionEventsOf({ entries }: Pick<MatchLog, "entries">): Generator<ActionEvent> {
  for (let at = 0; at < entries.length; at += ENTRY_LENGTH) {
    const [atMs, name] = [entries[at] as number, entries[at + 2]];
    yield typeof name === "string"
      ? { kind: "timer", atMs, name }
      : { ...(eventAt(entries, at) as GameEvent<Action>), atMs };
  }
}
