// A draft is a map in the forms and a text in the JSON view. Either can be edited, and the other follows.
import type { FileProblem } from "moulin/game";
import { readMap } from "../rules/format/index.ts";
import type { ArcadeMap } from "../rules/map.ts";
import { printMap } from "./print.ts";

export interface Draft {
  /** What the forms show. */
  readonly map: ArcadeMap;
  /** The last map that had no problem. */
  readonly good: ArcadeMap;
  /** The problems of `map`, or else its warnings. */
  readonly remarks: readonly FileProblem[];
  /** The JSON as it was typed. While it has problems, nothing but its author replaces it. */
  readonly typed: { readonly text: string; readonly problems: readonly FileProblem[] } | null;
}

export function editMap(draft: Draft, map: ArcadeMap): Draft {
  const reading = readMap(printMap(map));
  if (!reading.ok) return { map, good: draft.good, remarks: reading.problems, typed: null };
  return { map, good: map, remarks: reading.warnings, typed: null };
}

export function newDraft(map: ArcadeMap): Draft {
  return editMap({ map, good: map, remarks: [], typed: null }, map);
}

/** Null unless the text is a map. */
export function openDraft(text: string): Draft | null {
  const reading = readMap(text);
  return reading.ok ? newDraft(reading.map) : null;
}

export function typeText(draft: Draft, text: string): Draft {
  const reading = readMap(text);
  if (!reading.ok) return { ...draft, typed: { text, problems: reading.problems } };
  return { map: reading.map, good: reading.map, remarks: reading.warnings, typed: { text, problems: [] } };
}

export function discardText(draft: Draft): Draft {
  return editMap(draft, draft.map);
}

export function textOf({ typed, map }: Draft): string {
  return typed?.text ?? printMap(map);
}

/** The JSON is wrong, so the forms are not following it. */
export function isApart({ typed }: Draft): boolean {
  return typed !== null && typed.problems.length > 0;
}

/** Warnings are about the text, so the forms leave them to the JSON view. */
export function formProblems({ map, good, remarks }: Draft): readonly FileProblem[] {
  return map === good ? [] : remarks;
}

export function isSound(draft: Draft): boolean {
  return draft.map === draft.good && !isApart(draft);
}

export function isWithin(path: string, part: string): boolean {
  return path === part || path.startsWith(`${part}.`) || path.startsWith(`${part}[`);
}
