// Holds states and views to being JSON, of a bounded size.
import { GameError } from "./define.ts";

export const MAX_STATE_BYTES = 512 * 1024;
export const MAX_VIEW_BYTES = 256 * 1024;
export const MAX_MEMORY_BYTES = 8 * 1024;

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
  for (const [key, field] of Object.entries(value))
    if (field !== undefined) size += key.length + 4 + sizeOfField(field, key);
  return size;
}

function sizeOf(value: unknown): number {
  if (typeof value === "string") return value.length + 2;
  if (value === null || typeof value === "boolean" || Number.isFinite(value)) return String(value).length;
  if (typeof value !== "object")
    throw new NotJson(value === undefined || typeof value === "number" ? String(value) : `a ${typeof value}`);
  let size = sizes.get(value);
  if (size === undefined) {
    size = sizeOfNested(value);
    if (Object.isFrozen(value)) sizes.set(value, size);
  }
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
