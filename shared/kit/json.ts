// Holds states and views to being JSON, of a bounded size.
import { GameError } from "./define.ts";

export const MAX_STATE_BYTES = 512 * 1024;
export const MAX_VIEW_BYTES = 256 * 1024;
export const MAX_MEMORY_BYTES = 8 * 1024;

const FRACTION_BYTES = 12;

/** Of frozen values, which states share from one step to the next, so that only what has changed is measured. */
const sizes = new WeakMap<object, number>();

/** Gathers the path on its way out. */
class NotJson {
  path = "";
  readonly what: string;

  constructor(what: string) {
    this.what = what;
  }
}

function sizeOfField(value: unknown, key: string | number): number {
  try {
    return sizeOf(value);
  } catch (error) {
    if (error instanceof NotJson)
      error.path = (typeof key === "number" ? `[${key}]` : `.${key}`) + error.path;
    throw error;
  }
}

function sizeOfNested(value: object): number {
  let size = 2;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) size += 1 + sizeOfField(value[index], index);
    return size;
  }
  const prototype = Object.getPrototypeOf(value);
  if (prototype !== Object.prototype && prototype !== null) throw new NotJson(`a ${value.constructor?.name}`);
  for (const key in value) {
    const field = value[key as keyof object];
    if (field !== undefined) size += key.length + 4 + sizeOfField(field, key);
  }
  return size;
}

function sizeOf(value: unknown): number {
  if (typeof value === "string") return value.length + 2;
  // Spelling numbers out would cost more than the rest of a tick.
  if (Number.isFinite(value))
    return Number.isInteger(value)
      ? 1 + Math.floor(Math.log10(Math.abs(value as number) || 1))
      : FRACTION_BYTES;
  if (value === null || typeof value === "boolean") return 4;
  if (typeof value !== "object")
    throw new NotJson(value === undefined || typeof value === "number" ? String(value) : `a ${typeof value}`);
  if (!Object.isFrozen(value)) return sizeOfNested(value);
  const size = sizes.get(value) ?? sizeOfNested(value);
  sizes.set(value, size);
  return size;
}

/** Throws a `GameError` that names the place. `name` is what the developer calls the value. */
export function checkJson(name: string, value: unknown, maxBytes: number): void {
  let size: number;
  try {
    size = sizeOf(value);
  } catch (error) {
    if (!(error instanceof NotJson))
      throw new GameError(`${name} holds itself, which JSON cannot.`, { cause: error });
    throw new GameError(
      `${name}${error.path} is ${error.what}, which JSON cannot hold. Use null, true, false, finite numbers, strings, arrays and plain objects.`,
    );
  }
  if (size > maxBytes)
    throw new GameError(
      `${name} is ${Math.ceil(size / 1024)} KiB as JSON, and the limit is ${maxBytes / 1024} KiB.`,
    );
}

const SMALL_OBJECTS = 200;

/** A deep copy, or null for a value that is large or is not JSON. */
export function copyIfSmall<Value extends object>(whole: Value): Value | null {
  let left = SMALL_OBJECTS;
  function copyOf(value: unknown): unknown {
    if (typeof value !== "object" || value === null || left < 0) return value;
    if (Array.isArray(value)) {
      left -= 1 + (value.length >> 3);
      return left < 0 ? value : value.map(copyOf);
    }
    left -= value.constructor === Object ? 1 : SMALL_OBJECTS + 1;
    const copy: Record<string, unknown> = { ...value };
    for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyOf(copy[key]);
    return copy;
  }
  const copy = copyOf(whole) as Value;
  return left < 0 ? null : copy;
}
