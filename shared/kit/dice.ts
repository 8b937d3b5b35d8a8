// The kit's random numbers (sfc32). Its state has 128 bits, so a player cannot find it from their own hand by trying each.
import { GameError } from "./define.ts";
import type { Dice } from "./definition.ts";

export type DiceState = readonly [number, number, number, number];

/** The first outputs still look like the seed. */
const WARM_UP = 16;

function advance([a, b, c, count]: DiceState): [next: DiceState, output: number] {
  const sum = (a + b + count) | 0;
  return [
    [b ^ (b >>> 9), (c + (c << 3)) | 0, (((c << 21) | (c >>> 11)) + sum) | 0, (count + 1) | 0],
    sum >>> 0,
  ];
}

export function seedDice(seed: number, [b = 0, c = 0, count = 0]: readonly number[] = []): DiceState {
  let state: DiceState = [seed | 0, b | 0, c | 0, count | 0];
  for (let round = 0; round < WARM_UP; round++) [state] = advance(state);
  return state;
}

/** Dice that draw on `float`. */
export function diceOf(float: () => number): Dice {
  function int(bound: number): number {
    if (Number.isInteger(bound) && bound > 0) return Math.floor(float() * bound);
    throw new GameError(`random.int needs a whole number above 0, and was given ${bound}.`);
  }
  return {
    float,
    int,
    pick<Item>(items: readonly Item[]): Item {
      if (items.length === 0) throw new GameError("random.pick was given an empty list.");
      return items[int(items.length)] as Item;
    },
    shuffle<Item>(items: readonly Item[]): Item[] {
      const left = [...items];
      return items.flatMap(() => left.splice(int(left.length), 1));
    },
  };
}

/** Draws a number from 0 up to 1, and leaves the next state in its holder. */
export function draw(holder: { dice: DiceState }): number {
  const [next, output] = advance(holder.dice);
  holder.dice = next;
  return output / 0x1_0000_0000;
}
