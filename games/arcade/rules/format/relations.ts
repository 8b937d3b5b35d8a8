// Mistakes between keys. They are sought in unchecked data, so that they are listed with all the others.
import { type Finding, isRecord, listAt, type Path, quoted, unknown, valueAt } from "./finding.ts";
import { LIMITS } from "./limits.ts";
import { oneLine, readInputKey } from "./values.ts";

const NEEDS_AN_ACTOR: readonly unknown[] = ["move_to", "set_heading", "bounce_x", "bounce_y", "remove_self"];

type Findings = Generator<Finding, void>;

function nameAt(map: unknown, path: Path): string {
  const name = valueAt(map, ...path);
  return typeof name === "string" && name.length <= LIMITS.nameLength ? oneLine(name) : "";
}

function* checkReference(map: unknown, path: Path, names: readonly string[]): Findings {
  const name = nameAt(map, path);
  // An actor whose name cannot be read may be the one that is meant.
  const areAllNamed = names.length > 0 && !names.includes("");
  if (name !== "" && areAllNamed && !names.includes(name))
    yield { ...unknown("unknown-actor", name, names), path };
}

function* checkSpawn(spawn: unknown, path: Path): Findings {
  if (!isRecord(spawn)) return;
  const { type, when, max_num, positions } = spawn;
  const isMultiple = type === undefined || type === "multiple";
  if (isMultiple && when !== "start" && max_num === undefined)
    yield { code: "missing", path: [...path, "max_num"] };
  if (when === "shot") return;
  if (positions === undefined) yield { code: "missing", path: [...path, "positions"] };
  if (Array.isArray(positions) && positions.length === 0)
    yield { code: "empty-list", path: [...path, "positions"] };
}

function* checkActors(map: unknown, names: readonly string[]): Findings {
  const keys = new Set<string>();
  for (const [index, name] of names.entries()) {
    const path = ["actors", index];
    const first = names.indexOf(name);
    if (name !== "" && first < index)
      yield { code: "same-name", values: [quoted(name), first], path: [...path, "name"] };
    yield* checkSpawn(valueAt(map, ...path, "spawn"), [...path, "spawn"]);

    for (const kind of ["inputs", "updates"])
      for (const [entry, action] of listAt(map, ...path, "behaviors", kind).entries()) {
        const at = [...path, "behaviors", kind, entry];
        if (valueAt(action, "action") === "shoot") yield* checkReference(map, [...at, "actor"], names);
        const key = kind === "inputs" ? readInputKey(valueAt(action, "key")) : undefined;
        if (key !== undefined && !keys.has(key) && keys.add(key).size === LIMITS.keys + 1)
          yield { code: "too-many-keys", values: [LIMITS.keys], path: [...at, "key"] };
      }
  }
}

function* checkAxes(rule: Record<string, unknown>, path: Path): Findings {
  const isGiven = (key: string): boolean => rule[key] !== undefined && rule[key] !== "";
  const axes = ["x", "y"].filter((axis) => isGiven(`${axis}_pos`));
  if (axes.length === 0) yield { code: "no-axis", path };
  for (const axis of axes)
    if (!isGiven(`${axis}_cond`)) yield { code: "missing", path: [...path, `${axis}_cond`] };
}

function* checkRule(map: unknown, path: Path, names: readonly string[]): Findings {
  const rule = valueAt(map, ...path);
  if (!isRecord(rule)) return;
  const { trigger } = rule;
  if (trigger === "collision") {
    for (const key of ["actor1", "actor2"]) yield* checkReference(map, [...path, key], names);
    return;
  }
  if (trigger === "position") {
    const key = rule.actor1 === undefined && rule.actor !== undefined ? "actor" : "actor1";
    if (rule[key] === undefined) yield { code: "missing", path: [...path, key] };
    yield* checkReference(map, [...path, key], names);
    yield* checkAxes(rule, path);
  } else if (trigger !== "score") return;
  for (const [index, consequence] of listAt(rule, "consequences").entries()) {
    const name = valueAt(consequence, "name");
    const at = [...path, "consequences", index, "name"];
    if (trigger === "position" && name === "remove_actor") yield { code: "needs-collision", path: at };
    if (trigger === "score" && (name === "remove_actor" || NEEDS_AN_ACTOR.includes(name)))
      yield { code: "needs-actor", values: [quoted(name)], path: at };
  }
}

export function checkPositionCount(map: unknown): Finding[] {
  let total = 0;
  const index = listAt(map, "actors").findIndex((actor) => {
    total += listAt(actor, "spawn", "positions").length;
    return total > LIMITS.positions;
  });
  const path = ["actors", index, "spawn", "positions"];
  return index === -1 ? [] : [{ code: "too-many-positions", values: [LIMITS.positions], path }];
}

/** For a map whose lists are within their limits. */
export function checkRelations(map: unknown): Finding[] {
  const names = listAt(map, "actors").map((actor) => nameAt(actor, ["name"]));
  const inRules = listAt(map, "rules").flatMap((_, index) => [...checkRule(map, ["rules", index], names)]);
  return [...checkActors(map, names), ...inRules];
}
