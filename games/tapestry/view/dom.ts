import type { Match } from "moulin/game/client";
import type game from "../game.ts";

export type TapestryMatch = Match<typeof game>;

type Tag = keyof HTMLElementTagNameMap;

export function add<Name extends Tag>(
  parent: Element,
  tag: Name,
  fields: Partial<HTMLElementTagNameMap[Name]> = {},
): HTMLElementTagNameMap[Name] {
  return parent.appendChild(Object.assign(document.createElement(tag), fields));
}

/** Leaves the same text alone, which a screen reader would otherwise read again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Set apart, so that a name in another direction of writing does not reorder its sentence. */
export const nameOf = (match: TapestryMatch, seat: number): string =>
  `\u2068${match.players[seat]?.name ?? ""}\u2069`;

export const isDrawing = ({ view, seat, isCovered }: TapestryMatch): boolean =>
  view.phase === "drawing" && view.drawer === seat && !isCovered;

/** Returns a function that calls `show` unless it is given the same values as the last time. */
export function onChange(show: () => void): (...values: unknown[]) => void {
  let last: unknown[] = [];
  return (...values) => {
    if (values.some((value, index) => value !== last[index])) show();
    last = values;
  };
}
