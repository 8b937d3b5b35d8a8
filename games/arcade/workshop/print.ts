import type { ArcadeMap } from "../rules/map.ts";

const isNested = (value: unknown): value is object => typeof value === "object" && value !== null;

function print(value: unknown, indent: string): string {
  if (!isNested(value)) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  const inner = `${indent}  `;
  const parts = entries.map(([key, each]) => (isList ? "" : `"${key}": `) + print(each, inner));
  const isFlat = !entries.some(([, each]) => isNested(each));
  const body = isFlat ? parts.join(", ") : `\n${inner}${parts.join(`,\n${inner}`)}\n${indent}`;
  return isList ? `[${body}]` : `{${body}}`;
}

/** JSON as a person would lay it out: a point, an action or a list of colours is one line. */
export function printMap(map: ArcadeMap): string {
  return `${print(map, "")}\n`;
}
