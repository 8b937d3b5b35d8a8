// The single values of a map. Each reads every spelling that we accept, and says so in the JSON Schema.
import * as z from "zod/mini";
import { KEYS } from "../keys.ts";
import { COLOR_NAMES, readColor } from "./colors.ts";
import { type Mistake, quoted, unknown } from "./finding.ts";

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** What each value looks like when written, which zod cannot tell from a function. */
export const spellings = z.registry<JsonSchema>();

const DECIMAL = /^ *[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)? *$/;

type Value<T> = z.ZodMiniType<T>;

function value<T extends string | number>(
  spelling: JsonSchema,
  read: (written: unknown) => T | Mistake,
): Value<T> {
  const schema = z.transform((written, context): T => {
    const result = read(written);
    if (typeof result !== "object") return result;
    context.issues.push({ code: "custom", input: written, params: result });
    return z.NEVER;
  });
  spellings.add(schema, spelling);
  return schema;
}

export function wrongType(expected: string, written: unknown): Mistake {
  return { code: "wrong-type", values: [expected, quoted(written)] };
}

/** Padloper reads `10` and `"10"` alike. */
export function asNumber(written: unknown): number | undefined {
  if (typeof written === "number") return written;
  return typeof written === "string" && DECIMAL.test(written) ? Number(written) : undefined;
}

function readNumber(written: unknown, minimum: number, maximum: number): number | Mistake {
  const read = asNumber(written);
  if (read === undefined) return wrongType("number", written);
  if (read < minimum || read > maximum)
    return { code: "out-of-range", values: [quoted(written), minimum, maximum] };
  // JSON cannot write -0.
  return read + 0;
}

const numberAsText: JsonSchema = { type: "string", pattern: DECIMAL.source };

export function number(minimum: number, maximum: number): Value<number> {
  const spelling: JsonSchema = { anyOf: [{ type: "number", minimum, maximum }, numberAsText] };
  return value<number>(spelling, (written) => readNumber(written, minimum, maximum));
}

export function whole(minimum: number, maximum: number): Value<number> {
  return value<number>({ anyOf: [{ type: "integer", minimum, maximum }, numberAsText] }, (written) => {
    const read = readNumber(written, minimum, maximum);
    return typeof read === "object" || Number.isInteger(read) ? read : { code: "not-whole", values: [read] };
  });
}

/** The older dialect writes `""` on an axis that it does not test. */
export function orBlank<T extends string | number>(schema: Value<T>): Value<T | undefined> {
  const lenient = z.pipe(
    z.transform((written) => (written === "" ? undefined : written)),
    z.optional(schema),
  );
  spellings.add(lenient, { anyOf: [spellings.get(schema) ?? {}, { const: "" }] });
  return lenient;
}

export function word<const T extends string>(words: readonly T[]): Value<T> {
  return value<T>(
    { enum: [...words] },
    (written) => words.find((each) => each === written) ?? unknown("unknown-word", written, words),
  );
}

/** One line, whatever was written. */
export function text(maxLength: number, minLength: 0 | 1 = 1): Value<string> {
  return value<string>({ type: "string", minLength, maxLength }, (written) => {
    if (typeof written !== "string") return wrongType("string", written);
    if (written.length > maxLength) return { code: "too-long", values: [written.length, maxLength] };
    const line = oneLine(written);
    return line.length < minLength ? { code: "blank" } : line;
  });
}

export function oneLine(written: string): string {
  return written.replace(/[\p{Cc}\s]+/gu, " ").trim();
}

export const color = value<string>(
  {
    anyOf: [
      { enum: COLOR_NAMES },
      { type: "string", pattern: "^(#([0-9a-fA-F]{3}){1,2}|[a-zA-Z ]+[0-9]*)$" },
    ],
  },
  (written) =>
    typeof written === "string"
      ? (readColor(written) ?? unknown("unknown-color", written, COLOR_NAMES))
      : wrongType("string", written),
);

export function readInputKey(written: unknown): string | undefined {
  const name = typeof written === "object" ? "" : String(written).toLowerCase();
  return KEYS.find((each) => each.toLowerCase() === name.replace(/^enter$/, "return"));
}

export const inputKey = value<string>(
  { anyOf: [{ enum: [...KEYS] }, { type: "string", pattern: "^[a-zA-Z]+$" }] },
  (written) => readInputKey(written) ?? unknown("unknown-input", written, KEYS),
);
