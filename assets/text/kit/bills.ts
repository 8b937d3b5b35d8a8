import { BILLS } from "../../../shared/games/arcade/maps/bills.ts";

export type Bills = typeof BILLS;

export interface Bill {
  readonly name: string;
  readonly goal?: string;
}

/** A built-in map's name and goal as `bills` has them. Any other map speaks for itself. */
export function billIn(bills: Bills, map: Bill): Bill {
  const ids = Object.keys(BILLS) as (keyof Bills)[];
  const id = ids.find((each) => BILLS[each].name === map.name && BILLS[each].goal === map.goal);
  return id ? bills[id] : map;
}
