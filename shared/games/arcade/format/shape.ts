// What the validator finds, in our own terms.
import {
  $ZodArray,
  $ZodDiscriminatedUnion,
  type $ZodIssue,
  $ZodObject,
  $ZodOptional,
  type $ZodType,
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

/** Finds unknown keys, of which zod cannot merely warn, and overlong lists, which it would check to their end. */
export function survey(schema: $ZodType, value: unknown, path: Path = []): Finding[] {
  if (schema instanceof $ZodOptional) return survey(schema._zod.def.innerType, value, path);
  if (schema instanceof $ZodArray && Array.isArray(value)) {
    const most = longestLists.get(schema)?.most ?? Infinity;
    if (value.length > most) return [{ code: "too-many", values: [value.length, most], path }];
    return value.flatMap((item, index) => survey(schema._zod.def.element, item, [...path, index]));
  }
  if (!isRecord(value)) return [];
  if (schema instanceof $ZodDiscriminatedUnion) {
    const { options, discriminator } = schema._zod.def;
    const tag = value[discriminator] as string;
    const chosen = options.find((option) => option._zod.propValues?.[discriminator]?.has(tag));
    return chosen ? survey(chosen, value, path) : [];
  }
  if (!(schema instanceof $ZodObject)) return [];
  const { shape } = schema._zod.def;
  const unused = Object.keys(shape).filter((key) => !(key in value));
  return Object.keys(value).flatMap((key) => {
    const known = Object.hasOwn(shape, key) ? shape[key] : undefined;
    if (known) return survey(known, value[key], [...path, key]);
    return { code: "unknown-key", guess: { word: key, among: unused }, path: [...path, key] };
  });
}
