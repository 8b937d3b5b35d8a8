import type { Action, ActorType, ArcadeMap } from "./map.ts";

/** A step or a turn beyond this is a hop. At one a frame, a tap of the key would make several. */
const LONGEST_GLIDE = 24;

/** One entry of a type's inputs or updates. */
export interface Order {
  readonly type: number;
  /** Its place among the type's entries. */
  readonly slot: number;
  readonly action: Action;
}

export interface KeyPlan {
  readonly orders: readonly Order[];
  /** The types that it makes hop. */
  readonly hoppers: ReadonlySet<number>;
}

/** A map, with what every frame would otherwise have to look up. Types are indexes into its actors. */
export interface Plan {
  readonly map: ArcadeMap;
  readonly typeByName: ReadonlyMap<string, number>;
  /** By Tk key name. */
  readonly keys: ReadonlyMap<string, KeyPlan>;
  /** The types that have inputs. */
  readonly roles: readonly number[];
}

const isHop = ({ action }: Order): boolean =>
  action.action !== "shoot" && Math.abs(action.param) > LONGEST_GLIDE;

function keysOf(types: readonly ActorType[]): Map<string, KeyPlan> {
  const keys = new Map<string, { orders: Order[]; hoppers: Set<number> }>();
  for (const [type, { behaviors }] of types.entries()) {
    for (const [index, action] of behaviors.inputs.entries()) {
      const order = { type, slot: behaviors.updates.length + index, action };
      const key = keys.get(action.key) ?? { orders: [], hoppers: new Set() };
      key.orders.push(order);
      if (isHop(order)) key.hoppers.add(type);
      keys.set(action.key, key);
    }
  }
  return keys;
}

/** The types that each player of a team steers. Those with the very same inputs are parts of one piece. */
export function piecesOf({ actors }: ArcadeMap): number[][] {
  const pieces = new Map<string, number[]>();
  for (const [type, { behaviors }] of actors.entries()) {
    if (behaviors.inputs.length === 0) continue;
    const inputs = behaviors.inputs.map((each) =>
      JSON.stringify([each.key, each.action, each.param, each.action === "shoot" && each.actor]),
    );
    const signature = inputs.sort().join();
    pieces.set(signature, [...(pieces.get(signature) ?? []), type]);
  }
  return [...pieces.values()];
}

export function planOf(map: ArcadeMap): Plan {
  const typeByName = new Map(map.actors.map(({ name }, type) => [name, type]));
  return { map, typeByName, keys: keysOf(map.actors), roles: piecesOf(map).flat() };
}
