// What the validator finds, in our own terms.
import {
  $ZodArray,
  $ZodDiscriminatedUnion,
  type $ZodIssue,
  $ZodObject,
  $ZodOptional,
  type $ZodType,
  safeParse,
} from "zod/v4/core";
import { type Finding, isRecord, type Mistake, type Path, unknown, valueAt } from "./finding.ts";
import { longestLists } from "./schema.ts";
import { wrongType } from "./values.ts";

function mistakeOf(issue: $ZodIssue, written: unknown): Mistake {
  if (written === undefined) return { code: "missing" };
  switch (issue.code) {
    case "custom":
      return issue.params as Mistake;
    case "invalid_union":
      return unknown("unknown-word", written, ("options" in issue && issue.options?.map(String)) || []);
    case "too_small":
      return { code: "empty-list" };
    default:
      return wrongType(issue.code === "invalid_type" ? issue.expected : "object", written);
  }
}

export function findingsOf(issues: readonly $ZodIssue[], root: unknown): Finding[] {
  // Zod measures a text that stands where a list should, after it has said that it is no list.
  const isEcho = (issue: $ZodIssue): boolean => "origin" in issue && issue.origin !== "array";
  return issues
    .filter((issue) => !isEcho(issue))
    .map((issue) => ({ ...mistakeOf(issue, valueAt(root, ...issue.path)), path: issue.path }));
}

/** What applies to this value: the inside of an optional, or the option of a union that its tag names. */
function schemaFor(schema: $ZodType, value: unknown): $ZodType {
  if (schema instanceof $ZodOptional) return schemaFor(schema._zod.def.innerType, value);
  if (!(schema instanceof $ZodDiscriminatedUnion)) return schema;
  const { options, discriminator } = schema._zod.def;
  const tag = valueAt(value, discriminator) as string;
  return options.find((option) => option._zod.propValues?.[discriminator]?.has(tag)) ?? schema;
}

function keysOf(schema: $ZodType): string[] {
  if (schema instanceof $ZodDiscriminatedUnion) return [...new Set(schema._zod.def.options.flatMap(keysOf))];
  return schema instanceof $ZodObject ? Object.keys(schema._zod.def.shape) : [];
}

function fieldOf(schema: $ZodType, key: string): $ZodType | undefined {
  const shape = schema instanceof $ZodObject ? schema._zod.def.shape : {};
  return Object.hasOwn(shape, key) ? shape[key] : undefined;
}

/** Finds unknown keys, of which zod cannot merely warn, and overlong lists, which it would check to their end. */
export function survey(declared: $ZodType, value: unknown, path: Path = []): Finding[] {
  const schema = schemaFor(declared, value);
  if (schema instanceof $ZodArray && Array.isArray(value)) {
    const most = longestLists.get(schema)?.most ?? Infinity;
    if (value.length > most) return [{ code: "too-many", values: [value.length, most], path }];
    return value.flatMap((item, index) => survey(schema._zod.def.element, item, [...path, index]));
  }
  if (!isRecord(value) || Object.keys(value).length === 0) return [];
  const known = keysOf(schema);
  if (known.length === 0) return [];
  const unused = known.filter((key) => !(key in value));
  return Object.keys(value).flatMap((key) => {
    const field = fieldOf(schema, key);
    if (field) return survey(field, value[key], [...path, key]);
    if (known.includes(key)) return [];
    return { code: "unknown-key", guess: { word: key, among: unused }, path: [...path, key] };
  });
}

export interface Patience {
  faultsLeft: number;
}

/** A copy whose lists stop once patience runs out, because zod would go on to describe every mistake. */
export function abridged(declared: $ZodType, value: unknown, patience: Patience, isInList = false): unknown {
  const schema = schemaFor(declared, value);
  if (schema instanceof $ZodArray && Array.isArray(value)) {
    const { element } = schema._zod.def;
    const kept: unknown[] = [];
    for (const item of value) {
      // The outer lists are short. Only the lists within them multiply.
      kept.push(isInList ? item : abridged(element, item, patience, true));
      if (isInList && !safeParse(element, item).success) patience.faultsLeft--;
      if (patience.faultsLeft <= 0) break;
    }
    return kept;
  }
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).map(([key, each]) => {
    const field = fieldOf(schema, key);
    return [key, field ? abridged(field, each, patience, isInList) : each];
  });
  return Object.fromEntries(entries);
}
