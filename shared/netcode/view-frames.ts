// The frames of a client that is sent views, and that acts by name. They share their type numbers' range with frames.ts.
import type { Action, MatchSetup } from "../games/contract.ts";
import { type ByteReader, malformed, packNumbers } from "../protocol/bytes.ts";
import { RelayError } from "../protocol/errors.ts";
import { readJson, textBytes, textOf } from "./frame-text.ts";
import type { JsonPatch } from "./json-patch.ts";

export const MAX_ACTION_BYTES = 4096;
/** Far from where code that walks an action would run out of stack. */
const MAX_DEPTH = 32;

/** What became of an action: its receipt alone if it stands, and otherwise with why not. */
export type Answer = readonly [receipt: number, code?: RelayError["code"], reason?: string];

interface Timed {
  readonly epoch: number;
  /** The match's time. */
  readonly atMs: number;
}

export interface ViewSnapshot extends Timed {
  readonly kind: "view-snapshot";
  /** With no seed, and no file. */
  readonly setup: MatchSetup;
  readonly seat: number | null;
  readonly view: unknown;
  readonly isHeld: boolean;
  /** It was asked for with no drop since the last, so every action will still be answered. */
  readonly isRepeat?: true;
}

export interface ViewChange extends Timed {
  readonly kind: "view-change";
  readonly patch?: JsonPatch;
  readonly answers?: readonly Answer[];
  readonly isHeld?: boolean;
}

/** JSON can spell -0 and numbers past its range, which it cannot write back. */
const MAY_CHANGE = /-0|\d[eE]|\d{309}/;

export const ViewDown = { snapshot: 11, change: 12 } as const;

export function encodeViewFrame({ kind, epoch, atMs, ...body }: ViewSnapshot | ViewChange): Uint8Array {
  const type = kind === "view-snapshot" ? ViewDown.snapshot : ViewDown.change;
  return packNumbers([type, epoch, atMs], textBytes(JSON.stringify(body)));
}

export function decodeViewFrame(type: number, epoch: number, reader: ByteReader): ViewSnapshot | ViewChange {
  const atMs = reader.number();
  return type === ViewDown.snapshot
    ? { ...readJson<ViewSnapshot>(reader), kind: "view-snapshot", epoch, atMs }
    : { ...readJson<ViewChange>(reader), kind: "view-change", epoch, atMs };
}

/** Throws `too-large`. */
export function encodeAction(action: Action): Uint8Array {
  const bytes = textBytes(JSON.stringify(action));
  if (bytes.length <= MAX_ACTION_BYTES) return bytes;
  throw new RelayError(
    "too-large",
    `An action is at most ${MAX_ACTION_BYTES} bytes of JSON, and this is ${bytes.length}.`,
  );
}

function isShallow(value: unknown, depth: number): boolean {
  return (
    typeof value !== "object" ||
    value === null ||
    (depth > 0 && Object.values(value).every((each) => isShallow(each, depth - 1)))
  );
}

export function decodeAction(bytes: Uint8Array): Action {
  if (bytes.length > MAX_ACTION_BYTES) throw malformed("an action is too large");
  let json: unknown;
  try {
    const text = textOf(bytes);
    // The log must say just what was played.
    json = JSON.parse(MAY_CHANGE.test(text) ? JSON.stringify(JSON.parse(text)) : text);
  } catch {
    throw malformed("an action is not JSON");
  }
  if (!isShallow(json, MAX_DEPTH)) throw malformed("an action is nested too deeply");
  if (!Array.isArray(json) || typeof json[0] !== "string") throw malformed("an action has no name");
  return json.length === 1 ? [json[0]] : [json[0], json[1]];
}
