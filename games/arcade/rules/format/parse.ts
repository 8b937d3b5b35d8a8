// JSON with comments and trailing commas, read into plain data and the place of every value in it.
import { printParseErrorCode, visit } from "jsonc-parser";
import { type Finding, type Mistake, type Path, quoted } from "./finding.ts";
import { LIMITS } from "./limits.ts";

export interface Place {
  readonly line: number;
  readonly column: number;
}

interface Node extends Place {
  readonly key?: Place;
  readonly children?: Map<PropertyKey, Node>;
}

export type Placed = Finding & Place;

export interface Document {
  readonly ok: true;
  /** Its objects have no prototype, so `__proto__` is a key like any other. */
  readonly value: unknown;
  readonly duplicates: readonly Placed[];
  /** Where a value is, or its key. A value that is missing is placed at what should hold it. */
  placeOf(path: Path, part: "key" | "value"): Place;
}

interface Open {
  readonly value: unknown[] | Record<string, unknown>;
  readonly children: Map<PropertyKey, Node>;
  readonly step: PropertyKey;
}

/** The parser would go on after a mistake, and find others that are only its echoes. */
class Stop {
  readonly finding: Placed;

  constructor(mistake: Mistake, place: Place) {
    this.finding = { ...mistake, ...place, path: [] };
  }
}

function syntaxMistake(error: ReturnType<typeof printParseErrorCode>, token: string): Mistake {
  const expected = (what: string): Mistake =>
    token === "" ? { code: "cut-short" } : { code: "expected", values: [what, shownToken] };
  const shownToken = quoted(token.replace(/^"(.*)"$/s, "$1"));
  switch (error) {
    case "InvalidSymbol":
      return /^['‘’“”„]/.test(token)
        ? { code: "wrong-quotes" }
        : { code: "stray-text", values: [shownToken] };
    case "InvalidNumberFormat":
    case "UnexpectedEndOfNumber":
      return { code: "bad-number", values: [shownToken] };
    case "UnexpectedEndOfString":
      return { code: "open-text" };
    case "UnexpectedEndOfComment":
      return { code: "open-comment" };
    case "InvalidUnicode":
    case "InvalidEscapeCharacter":
    case "InvalidCharacter":
      return { code: "bad-escape" };
    case "EndOfFileExpected":
      return { code: "after-the-end", values: [shownToken] };
    case "PropertyNameExpected":
      return expected("key");
    case "ColonExpected":
      return expected("colon");
    case "CommaExpected":
      return expected(token === "]" || token === "}" ? "bracket" : "comma");
    default:
      return expected("value");
  }
}

function placeIn(root: Node | undefined, path: Path, part: "key" | "value"): Place {
  let node = root ?? { line: 1, column: 1 };
  for (const step of path) {
    const child = node.children?.get(step);
    if (child === undefined) break;
    node = child;
  }
  const { line, column } = (part === "key" && node.key) || node;
  return { line, column };
}

export function parseDocument(text: string): Document | { readonly ok: false; readonly finding: Placed } {
  const whole: unknown[] = [];
  const top: Open = { value: whole, children: new Map(), step: 0 };
  const open: Open[] = [];
  const duplicates: Placed[] = [];
  let key = { name: "", line: 1, column: 1 };
  let count = 0;

  const at = (line: number, character: number): Place => ({ line: line + 1, column: character + 1 });

  function add(value: unknown, node: Node): PropertyKey {
    if (++count > LIMITS.values) throw new Stop({ code: "too-many-values", values: [LIMITS.values] }, node);
    const { value: parent, children } = open.at(-1) ?? top;
    if (Array.isArray(parent)) {
      children.set(parent.length, node);
      return parent.push(value) - 1;
    }
    const { name, ...place } = key;
    const earlier = children.get(name)?.key;
    if (earlier) {
      const path = [...open.slice(1).map(({ step }) => step), name];
      duplicates.push({ code: "duplicate-key", values: [earlier.line], path, ...place });
    }
    parent[name] = value;
    children.set(name, { ...node, key: place });
    return name;
  }

  function begin(value: Open["value"], place: Place): void {
    if (open.length === LIMITS.nesting) throw new Stop({ code: "too-deep", values: [LIMITS.nesting] }, place);
    const children = new Map<PropertyKey, Node>();
    open.push({ value, children, step: add(value, { ...place, children }) });
  }

  try {
    visit(
      text,
      {
        onObjectBegin: (_offset, _length, line, character) => begin(Object.create(null), at(line, character)),
        onArrayBegin: (_offset, _length, line, character) => begin([], at(line, character)),
        onObjectEnd: () => void open.pop(),
        onArrayEnd: () => void open.pop(),
        onObjectProperty(name, _offset, _length, line, character) {
          key = { name, ...at(line, character) };
        },
        onLiteralValue: (value, _offset, _length, line, character) => void add(value, at(line, character)),
        onError(error, offset, length, line, character) {
          const token = text.slice(offset, offset + length);
          throw new Stop(syntaxMistake(printParseErrorCode(error), token), at(line, character));
        },
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    if (error instanceof Stop) return { ok: false, finding: error.finding };
    throw error;
  }
  const root = top.children.get(0);
  return { ok: true, value: whole[0], duplicates, placeOf: (path, part) => placeIn(root, path, part) };
}
