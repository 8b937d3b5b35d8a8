// The changes between two JSON objects, so that a small change to a large one sends little.

interface Item {
  readonly id: string;
}

/** For a list of objects with ids. `add` has each new item with its index in the new list, in rising order. */
interface ListChange {
  readonly remove: readonly string[];
  readonly add: readonly (readonly [index: number, item: Item])[];
}

export interface Patch {
  /** Fields with their new values. Null removes one. */
  readonly set?: Readonly<Record<string, unknown>>;
  readonly lists?: Readonly<Record<string, ListChange>>;
  /** For fields that are objects themselves. */
  readonly patches?: Readonly<Record<string, Patch>>;
}

type Fields = Readonly<Record<string, unknown>>;

const json = JSON.stringify;

const isList = (value: unknown): value is readonly Item[] =>
  Array.isArray(value) && value.every((item) => typeof item?.id === "string");

const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function listChange(before: readonly Item[], after: readonly Item[]): ListChange {
  const indexes = new Map(before.map((item, index) => [json(item), index]));
  const kept = new Set<string>();
  const add: [number, Item][] = [];
  let lastKept = -1;
  for (const [index, item] of after.entries()) {
    const was = indexes.get(json(item)) ?? -1;
    if (was > lastKept) {
      lastKept = was;
      kept.add(item.id);
    } else add.push([index, item]);
  }
  return { remove: before.flatMap(({ id }) => (kept.has(id) ? [] : id)), add };
}

/** Null if they are the same as JSON. */
export function diff(before: object, after: object): Patch | null {
  const set: Record<string, unknown> = {};
  const lists: Record<string, ListChange> = {};
  const patches: Record<string, Patch> = {};
  for (const key of Object.keys({ ...before, ...after })) {
    const [was, now] = [(before as Fields)[key], (after as Fields)[key]];
    if (was === now || json(was) === json(now)) continue;
    const change = isList(was) && isList(now) ? listChange(was, now) : null;
    // A game's own JSON may hold nulls, which a patch would take for removals.
    const patch =
      isObject(was) && isObject(now) && Object.values(now).some(isList) && !Object.values(now).includes(null)
        ? diff(was, now)
        : null;
    if (change && json(change).length < json(now).length) lists[key] = change;
    else if (patch) patches[key] = patch;
    else set[key] = now ?? null;
  }
  const parts = Object.entries({ set, lists, patches }).filter(([, part]) => Object.keys(part).length > 0);
  return parts.length === 0 ? null : Object.fromEntries(parts);
}

export function applyPatch(before: object, { set = {}, lists = {}, patches = {} }: Patch): Fields {
  const after: Record<string, unknown> = { ...before, ...set };
  for (const key of Object.keys(set)) if (set[key] === null) delete after[key];
  for (const [key, { remove, add }] of Object.entries(lists)) {
    const items = (after[key] as readonly Item[]).filter(({ id }) => !remove.includes(id));
    for (const [index, item] of add) items.splice(index, 0, item);
    after[key] = items;
  }
  for (const [key, patch] of Object.entries(patches)) after[key] = applyPatch(after[key] as Fields, patch);
  return after;
}
