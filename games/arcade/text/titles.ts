import { TITLES } from "../rules/maps/titles.ts";

export type Titles = typeof TITLES;

export interface Title {
  readonly name: string;
  readonly goal?: string;
}

/** A built-in map's name and goal as `titles` has them. Any other map speaks for itself. */
export function titleIn(titles: Titles, map: Title): Title {
  const ids = Object.keys(TITLES) as (keyof Titles)[];
  const id = ids.find((each) => TITLES[each].name === map.name && TITLES[each].goal === map.goal);
  return id ? titles[id] : map;
}
