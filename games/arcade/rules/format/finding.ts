export type SyntaxCode =
  | "empty"
  | "not-a-map"
  | "too-deep"
  | "too-many-values"
  | "expected"
  | "stray-text"
  | "wrong-quotes"
  | "open-text"
  | "open-comment"
  | "bad-escape"
  | "bad-number"
  | "cut-short"
  | "after-the-end";

export type MapProblemCode =
  | SyntaxCode
  | "newer-version"
  | "missing"
  | "wrong-type"
  | "unknown-word"
  | "unknown-color"
  | "unknown-input"
  | "unknown-actor"
  | "out-of-range"
  | "not-whole"
  | "too-long"
  | "blank"
  | "empty-list"
  | "too-many"
  | "too-many-positions"
  | "too-many-keys"
  | "same-name"
  | "no-axis"
  | "needs-collision"
  | "needs-actor"
  | "unknown-key"
  | "duplicate-key"
  | "more";

export type Path = readonly PropertyKey[];

/** A mistake, before it is known to be among the few that are listed. */
export interface Mistake {
  readonly code: MapProblemCode;
  readonly values?: readonly (string | number)[];
  /** The nearest of `among` to `word` joins the values, and then the whole list. */
  readonly guess?: { readonly word: string; readonly among: readonly string[] };
}

export interface Finding extends Mistake {
  readonly path: Path;
}

const SHOWN_LENGTH = 40;

/** A value as a message may quote it: short, and with nothing invisible. */
export function quoted(value: unknown): string {
  if (Array.isArray(value)) return "[...]";
  if (isRecord(value)) return "{...}";
  if (typeof value !== "string") return String(value);
  const short = value.length > SHOWN_LENGTH ? `${value.slice(0, SHOWN_LENGTH)}...` : value;
  return JSON.stringify(short).replace(
    /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/gu,
    (character) => `\\u${character.codePointAt(0)?.toString(16).padStart(4, "0")}`,
  );
}

export function unknown(code: MapProblemCode, value: unknown, among: readonly string[]): Mistake {
  return { code, values: [quoted(value)], guess: { word: typeof value === "string" ? value : "", among } };
}

export function pathText(path: Path): string {
  const steps = path.map((step) => {
    if (typeof step === "number") return `[${step}]`;
    return /^[\w$]{1,40}$/.test(String(step)) ? `.${String(step)}` : `[${quoted(step)}]`;
  });
  return steps.join("").replace(/^\./, "");
}

export function isRecord(value: unknown): value is Record<PropertyKey, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whatever is at a path in unchecked data, or undefined. */
export function valueAt(root: unknown, ...path: Path): unknown {
  return path.reduce<unknown>(
    (value, step) => (typeof value === "object" && value !== null ? Reflect.get(value, step) : undefined),
    root,
  );
}

export function listAt(root: unknown, ...path: Path): readonly unknown[] {
  const value = valueAt(root, ...path);
  return Array.isArray(value) ? value : [];
}
