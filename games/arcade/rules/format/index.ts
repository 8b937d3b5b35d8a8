import { type FileFormat, type FileProblem, type FileReport, unfenced } from "moulin/game";
import { type ArcadeMap, MAP_VERSION } from "../map.ts";
import { piecesOf } from "../plan.ts";
import { seatsFor } from "../world.ts";
import { type Finding, type MapProblemCode, pathText, quoted, valueAt } from "./finding.ts";
import { LIMITS } from "./limits.ts";
import { withMisspellings } from "./misspellings.ts";
import { nearest } from "./nearest.ts";
import { normalise } from "./normalise.ts";
import { type Document, type Placed, parseDocument } from "./parse.ts";
import { checkPositionCount, checkRelations } from "./relations.ts";
import { writtenMap } from "./schema.ts";
import { abridged, findingsOf, survey } from "./shape.ts";
import { asNumber } from "./values.ts";

export type MapProblem = FileProblem<MapProblemCode>;

export type MapReading =
  | { readonly ok: true; readonly map: ArcadeMap; readonly warnings: readonly MapProblem[] }
  | { readonly ok: false; readonly problems: readonly MapProblem[] };

const CHOICES_SHOWN = 24;

function problemOf({ code, values = [], guess, path, line, column }: Placed): MapProblem {
  const meant = guess && nearest(guess.word, guess.among);
  const choices = guess?.among.slice(0, CHOICES_SHOWN).map(quoted).join(", ");
  const advice = guess ? [meant ? quoted(meant) : "", choices] : [];
  return {
    code,
    values: [...values, ...advice].map(String),
    line,
    column,
    ...(path.length > 0 && { path: pathText(path) }),
  };
}

/** The first few, in the order of the file. Only these are worth the search for a suggestion. */
function listed(findings: readonly Placed[], isPartial = false): MapProblem[] {
  const sorted = findings.toSorted((a, b) => a.line - b.line || a.column - b.column);
  const problems = sorted.slice(0, LIMITS.listed).map(problemOf);
  const next = sorted[LIMITS.listed];
  if (next === undefined) return problems;
  return [
    ...problems,
    problemOf({
      code: "more",
      values: isPartial ? [] : [sorted.length - LIMITS.listed],
      path: [],
      line: next.line,
      column: next.column,
    }),
  ];
}

function readDocument({ value, duplicates, placeOf }: Document): MapReading {
  const place = (each: Finding): Placed => ({
    ...each,
    ...placeOf(each.path, each.code === "unknown-key" ? "key" : "value"),
  });
  const refusal = (findings: readonly Finding[], isPartial = false): MapReading => ({
    ok: false,
    problems: listed(findings.map(place), isPartial),
  });
  const version = asNumber(valueAt(value, "version")) ?? MAP_VERSION;
  // Whatever else looks wrong in a newer map may be right.
  if (version > MAP_VERSION)
    return refusal([{ code: "newer-version", values: [version, MAP_VERSION], path: ["version"] }]);

  const surveyed = survey(writtenMap, value);
  const overlong = surveyed.filter(({ code }) => code === "too-many");
  const excesses = overlong.length > 0 ? overlong : checkPositionCount(value);
  if (excesses.length > 0) return refusal(excesses);

  const strangers = surveyed.filter(({ code }) => code === "unknown-key");
  const patience = { faultsLeft: LIMITS.examined };
  const { data, error } = writtenMap.safeParse(abridged(writtenMap, value, patience));
  const mistakes = [...findingsOf(error?.issues ?? [], value), ...checkRelations(value)];
  if (data === undefined || mistakes.length > 0)
    return refusal(withMisspellings(mistakes, strangers), patience.faultsLeft <= 0);
  return { ok: true, map: normalise(data), warnings: listed([...strangers.map(place), ...duplicates]) };
}

/** Takes off what a chat or a web page puts around JSON, and leaves every line at its number. */
function unwrapped(text: string): string {
  return unfenced(text.replace(/^\ufeff/, ""))
    .replace(/^(\n*)(?:```(?:json)?|json)(?=\s*\{)/, "$1")
    .replace(/^[\t \u00a0]+/gm, (indent) => indent.replaceAll("\u00a0", " "));
}

/** Reads either dialect. A file as it was saved goes through `checkFile`, which also decodes it. */
export function readMap(text: string): MapReading {
  const refusal = (code: MapProblemCode): MapReading => ({
    ok: false,
    problems: [{ code, values: [], line: 1, column: 1 }],
  });
  const json = unwrapped(text);
  const [first] = json.trimStart();
  if (first === undefined) return refusal("empty");
  if (!'{["/'.includes(first)) return refusal("not-a-map");
  const document = parseDocument(json);
  return document.ok ? readDocument(document) : { ok: false, problems: [problemOf(document.finding)] };
}

export const mapFormat: FileFormat = {
  kind: "arcade",
  printedFacts: ["name"],
  maxBytes: LIMITS.bytes,
  isPublishable: true,
  check(text: string): FileReport {
    const reading = readMap(text);
    if (!reading.ok) {
      const isOfKind = !reading.problems.some(({ code }) => code === "empty" || code === "not-a-map");
      return { ...reading, isOfKind };
    }
    const { map, warnings } = reading;
    const facts = { name: map.name, roles: piecesOf(map).length, seats: seatsFor(map) };
    return { ok: true, cleanText: JSON.stringify(map), facts, warnings };
  },
};
