import type { ArcadeMap } from "../rules/map.ts";
import { isWallSection } from "./walls.ts";

const isNested = (value: unknown): value is object => typeof value === "object" && value !== null;

function print(value: unknown, indent: string, oneLiners: ReadonlySet<unknown>, isInline = false): string {
  if (!isNested(value)) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  const inner = `${indent}  `;
  const isFlat = isInline || oneLiners.has(value) || !entries.some(([, each]) => isNested(each));
  const parts = entries.map(
    ([key, each]) => (isList ? "" : `"${key}": `) + print(each, inner, oneLiners, isFlat),
  );
  const body = isFlat ? parts.join(", ") : `\n${inner}${parts.join(`,\n${inner}`)}\n${indent}`;
  return isList ? `[${body}]` : `{${body}}`;
}

/** JSON as a person would lay it out: a point, an action, a list of colours or a section of a wall is one line. */
export function printMap(map: ArcadeMap): string {
  return `${print(map, "", new Set(map.rules.filter(isWallSection)))}\n`;
}
