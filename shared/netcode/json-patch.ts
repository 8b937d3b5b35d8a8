// The changes between two views. Parts that are the same object are not looked into, so the cost follows the change.

/**
 * `[value]` replaces a value and `[]` removes one. `[from, to, items]` keeps that slice of an array, and adds the
 * items. An object changes the fields, or the items, that it names.
 */
export type JsonPatch =
  | readonly []
  | readonly [value: unknown]
  | readonly [from: number, to: number, items: readonly unknown[]]
  | { readonly [key: string]: JsonPatch };

type Fields = Readonly<Record<string, unknown>>;

const isNested = (value: unknown): value is Fields => typeof value === "object" && value !== null;
const fieldOf = (fields: Fields, key: string): unknown =>
  Object.hasOwn(fields, key) ? fields[key] : undefined;

function diffArrays(before: readonly unknown[], after: readonly unknown[]): JsonPatch | null {
  // A list that drops its oldest items, such as a chat, is found by the identity of the first that is left.
  const from = isNested(after[0]) ? Math.max(0, before.indexOf(after[0])) : 0;
  const shared = Math.min(before.length - from, after.length);
  const changes: [number, JsonPatch][] = [];
  for (let index = 0; index < shared; index++) {
    const change = diffJson(before[from + index], after[index]);
    if (change !== null) changes.push([index, change]);
  }
  if (from > 0 || after.length < before.length || changes.length === 0) {
    const kept = changes[0]?.[0] ?? shared;
    return kept === before.length && kept === after.length ? null : [from, from + kept, after.slice(kept)];
  }
  for (let index = shared; index < after.length; index++) changes.push([index, [after[index]]]);
  return Object.fromEntries(changes);
}

/** Null if they are the same as JSON. */
export function diffJson(before: unknown, after: unknown): JsonPatch | null {
  if (before === after) return null;
  if (after === undefined) return [];
  if (!isNested(before) || !isNested(after) || Array.isArray(before) !== Array.isArray(after)) return [after];
  if (Array.isArray(before) && Array.isArray(after)) return diffArrays(before, after);
  const changes: [string, JsonPatch][] = [];
  for (const key in after) {
    const change = diffJson(fieldOf(before, key), after[key]);
    if (change !== null) changes.push([key, change]);
  }
  for (const key in before)
    if (!Object.hasOwn(after, key) && before[key] !== undefined) changes.push([key, []]);
  return changes.length === 0 ? null : Object.fromEntries(changes);
}

/** Returns a new value, which shares all that is unchanged with the old one. */
export function patchJson(before: unknown, patch: JsonPatch): unknown {
  if (Array.isArray(patch))
    return patch.length === 3 ? [...(before as unknown[]).slice(patch[0], patch[1]), ...patch[2]] : patch[0];
  const changed = Object.entries<JsonPatch>(patch as Record<string, JsonPatch>).map(
    ([key, change]) => [key, patchJson(fieldOf(before as Fields, key), change)] as const,
  );
  if (Array.isArray(before)) return Object.assign([...before], Object.fromEntries(changed));
  const fields = Object.entries({ ...(before as Fields), ...Object.fromEntries(changed) });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}
