// What the validator finds, in our own terms.
import * as z from "zod/mini";
import { type Finding, isRecord, type Mistake, type Path, unknown, valueAt } from "./finding.ts";
import { wrongType } from "./values.ts";

type Schema = z.core.$ZodType;

function mistakeOf(issue: z.core.$ZodIssue, written: unknown): Mistake {
  if (written === undefined) return { code: "missing" };
  switch (issue.code) {
    case "custom":
      return issue.params as Mistake;
    case "invalid_union":
      return unknown("unknown-word", written, ("options" in issue && issue.options?.map(String)) || []);
    case "too_small":
      return { code: "empty-list" };
    case "too_big":
      return { code: "too-many", values: [String(valueAt(written, "length")), String(issue.maximum)] };
    default:
      return wrongType(issue.code === "invalid_type" ? issue.expected : "object", written);
  }
}

export function findingsOf(issues: readonly z.core.$ZodIssue[], root: unknown): Finding[] {
  // Zod measures a text that stands where a list should, after it has said that it is no list.
  const isEcho = (issue: z.core.$ZodIssue): boolean => "origin" in issue && issue.origin !== "array";
  return issues
    .filter((issue) => !isEcho(issue))
    .map((issue) => ({ ...mistakeOf(issue, valueAt(root, ...issue.path)), path: issue.path }));
}

/** Zod can only refuse an unknown key or drop it in silence, and we want to warn of it. */
export function unknownKeys(schema: Schema, value: unknown, path: Path = []): Finding[] {
  if (schema instanceof z.core.$ZodOptional) return unknownKeys(schema._zod.def.innerType, value, path);
  if (schema instanceof z.core.$ZodArray && Array.isArray(value))
    return value.flatMap((item, index) => unknownKeys(schema._zod.def.element, item, [...path, index]));
  if (!isRecord(value)) return [];
  if (schema instanceof z.core.$ZodDiscriminatedUnion) {
    const { options, discriminator } = schema._zod.def;
    const tag = value[discriminator] as string;
    const chosen = options.find((option) => option._zod.propValues?.[discriminator]?.has(tag));
    return chosen ? unknownKeys(chosen, value, path) : [];
  }
  if (!(schema instanceof z.core.$ZodObject)) return [];
  const { shape } = schema._zod.def;
  const unused = Object.keys(shape).filter((key) => !(key in value));
  return Object.keys(value).flatMap((key) => {
    const known = Object.hasOwn(shape, key) ? shape[key] : undefined;
    if (known) return unknownKeys(known, value[key], [...path, key]);
    return { code: "unknown-key", guess: { word: key, among: unused }, path: [...path, key] };
  });
}
