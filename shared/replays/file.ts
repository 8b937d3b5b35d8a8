// A replay as a file. docs/replays.md describes it.

import * as z from "zod/mini";
import { unfenced } from "../files/fence.ts";
import type { Facts } from "../files/format.ts";
import { readJson } from "../files/json.ts";
import { checkFile } from "../files/read.ts";
import {
  type Game,
  type GameId,
  type GameManifest,
  isOtherBuild,
  type MatchResult,
  type MatchSetup,
  type Rules,
  rulesOf,
} from "../games/contract.ts";
import type { GameRegistry } from "../games/registry.ts";
import { ENTRY_LENGTH, type LogValue, type MatchLog } from "../netcode/match-log.ts";
import { cleanName } from "../protocol/names.ts";
import { BadReplay, type Replay } from "./replay.ts";
import { verifyReplay } from "./verify.ts";

const FORMAT = "moulin-replay";
const VERSION = 1;
export const MAX_REPLAY_BYTES = 32 * 1024 * 1024;
const MAX_HOURS = 12;
const MAX_TURNS = 1_000_000;
const NUMBERS_PER_LINE = 10 * ENTRY_LENGTH;

const count = z.int().check(z.minimum(0));
const headSchema = z.object({ format: z.literal(FORMAT), version: z.int().check(z.minimum(1)) });
const bodySchema = z.object({
  setup: z.object({
    gameId: z.string(),
    rulesVersion: z.int().check(z.minimum(1)),
    seed: z.int(),
    options: z.record(z.string(), z.string()),
    computers: z.array(z.boolean()).check(z.minLength(1)),
    file: z.optional(z.string()),
    memory: z.optional(
      z.object({ shared: z.optional(z.unknown()), seats: z.optional(z.array(z.unknown())) }),
    ),
    kit: z.optional(
      z.object({ version: z.int(), entropy: z.array(z.int()), rulesHash: z.optional(z.string()) }),
    ),
  }),
  names: z.nullish(z.array(z.nullable(z.string()))),
  // Loose, because the rest is held against the result of the re-run.
  result: z.looseObject({
    outcome: z.string(),
    durationMs: z.number(),
    stoppedBy: z.nullish(count),
    standings: z.array(z.looseObject({ seat: count, rank: count })),
  }),
  lastStep: count,
  // Checked by hand: a million wrong numbers must not become a million issues.
  entries: z.custom<readonly LogValue[]>(Array.isArray),
});

export const isReplayJson = (json: unknown): boolean =>
  (json as { format?: unknown } | null)?.format === FORMAT;

function parse<Schema extends z.ZodMiniType>(schema: Schema, json: unknown): z.infer<Schema> {
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  throw new BadReplay("bad-value", [], { path: z.core.toDotPath(parsed.error.issues[0]?.path ?? []) });
}

function checkInnerFile({ file: format }: Game, text: string): { cleanText: string; facts: Facts } {
  const report = format && checkFile(format, text);
  if (report?.ok) return report;
  throw new BadReplay("bad-inner-file", [], { path: "setup.file" });
}

/** Returns it with its file's clean text, which is all that the rules take. */
function checkSetup(game: Game, setup: MatchSetup): MatchSetup {
  const { options, computers, file } = setup;
  for (const [name, value] of Object.entries(options))
    if (!(Object.hasOwn(game.optionChoices, name) && game.optionChoices[name]?.includes(value)))
      throw new BadReplay("bad-option", [], { path: `setup.options.${name.slice(0, 64)}` });
  const inner = file === undefined ? undefined : checkInnerFile(game, file);
  const people = game.maxSeats(options, inner?.facts);
  const most = Math.max(
    people * (game.seatsPerUser?.(options) ?? 1),
    1 + (game.computerSeats?.(options, 1) ?? 0),
  );
  if (computers.length > most) throw new BadReplay("too-many-seats", [most], { path: "setup.computers" });
  return inner ? { ...setup, file: inner.cleanText } : setup;
}

/** Which options must be there depends on the version, so only the rules can tell. */
function checkStart(rules: Rules, setup: MatchSetup): void {
  if (rules.kind === "turns" && rules.rivalry && setup.computers.length < 2)
    throw new BadReplay("bad-setup", [], { path: "setup.computers" });
  try {
    rules.createState(rules.createWorld(setup), setup);
  } catch {
    throw new BadReplay("bad-setup", [], { path: "setup" });
  }
}

/** Whether the value at this index of a log is of a kind that belongs there. */
function fits({ kind }: Rules, entries: readonly LogValue[], index: number): boolean {
  const value = entries[index];
  const isWhole = Number.isSafeInteger(value) && (value as number) >= 0;
  if (kind === "turns" || index % ENTRY_LENGTH !== 2 || (entries[index - 1] as number) % 2 === 1)
    return isWhole;
  const isAction = Array.isArray(value) && typeof value[0] === "string";
  return isAction || (kind === "actions" ? typeof value === "string" : isWhole);
}

function checkLog(rules: Rules, { entries, lastStep }: MatchLog): void {
  const isTurns = rules.kind !== "realtime";
  const longest = {
    turns: MAX_TURNS,
    actions: Number.POSITIVE_INFINITY,
    realtime: MAX_HOURS * 3600 * (isTurns ? 0 : rules.ticksPerSecond),
  }[rules.kind];
  if (lastStep > longest || (isTurns && entries.length > MAX_TURNS * ENTRY_LENGTH))
    throw new BadReplay("too-long", [MAX_HOURS, MAX_TURNS]);
  const wrong = entries.findIndex((_, index) => !fits(rules, entries, index));
  if (wrong !== -1) throw new BadReplay("bad-value", [], { path: `entries[${wrong}]` });
  if (entries.length % ENTRY_LENGTH !== 0) throw new BadReplay("ragged", [], { path: "entries" });
  // The moves of a saved game are turn 0. Nothing happens on tick 0.
  let before = isTurns ? 0 : 1;
  for (let index = 0; index < entries.length; index += ENTRY_LENGTH) {
    const step = entries[index] as number;
    if (step < before || step > lastStep)
      throw new BadReplay("out-of-order", [step, before, lastStep], { path: `entries[${index}]` });
    before = step;
  }
}

/** The registry's entry for a replay's game. Throws a `BadReplay` if it has none. */
export function gameOfReplay<Entry extends GameManifest>(games: GameRegistry<Entry>, gameId: GameId): Entry {
  const game = games.find(gameId);
  if (game !== undefined) return game;
  throw new BadReplay("unknown-game", [gameId.slice(0, 64), games.ids.join(", ")], { path: "setup.gameId" });
}

/** A game may be built anew with other rules under the same version. Only playing the whole log tells. */
function endsAlike(replay: Replay): boolean {
  try {
    return verifyReplay(replay).result.checksum === replay.result.checksum;
  } catch {
    return false;
  }
}

/** Adds its rules to a log. Throws a `BadReplay` unless the game has those under which it was played. */
export function withRules(game: Game, log: ReplayFile): Replay {
  const rules = rulesOf(game, log.setup);
  const replay = rules && { ...log, gameId: game.id, rules };
  if (replay && (!isOtherBuild(game, log.setup) || endsAlike(replay))) return replay;
  if (log.setup.rulesVersion <= game.rulesVersion) throw new BadReplay("other-rules");
  throw new BadReplay("newer-rules", [log.setup.rulesVersion, game.rulesVersion], {
    path: "setup.rulesVersion",
  });
}

/** A replay file of the right shape, which its game has yet to check. */
export type ReplayFile = Omit<Replay, "gameId" | "rules">;

/** Throws a `BadReplay`. */
export function replayFileFromJson(json: unknown): ReplayFile {
  if (!isReplayJson(json)) throw new BadReplay("not-replay");
  const { version } = parse(headSchema, json);
  if (version > VERSION) throw new BadReplay("newer-format", [version, VERSION], { path: "version" });
  const { setup, names, result, lastStep, entries } = parse(bodySchema, json);
  return {
    setup,
    lastStep,
    entries,
    result: result as unknown as MatchResult,
    // Latecomers have seats that the setup does not.
    names: Array.from(
      { length: Math.max(setup.computers.length, result.standings.length) },
      (_, seat) => cleanName(names?.[seat] ?? "") || null,
    ),
  };
}

/** Checks all that can be checked without playing it. Throws a `BadReplay`. */
export function checkReplay(game: Game, file: ReplayFile): Replay {
  const rules = rulesOf(game, file.setup);
  if (rules !== null) checkLog(rules, file);
  const replay = withRules(game, file);
  const cleanSetup = checkSetup(game, file.setup);
  checkStart(replay.rules, cleanSetup);
  return { ...replay, setup: cleanSetup };
}

export function readReplayFile(text: string): ReplayFile {
  if (text.length > MAX_REPLAY_BYTES) throw new BadReplay("too-large");
  if (text.trim() === "") throw new BadReplay("empty");
  const reading = readJson(unfenced(text.replaceAll("\r\n", "\n")));
  if (reading.ok) return replayFileFromJson(reading.json);
  const { cause, line, column } = reading;
  throw new BadReplay("not-json", [cause], { line, column });
}

/** It holds no user id, no server and no date. */
export function writeReplay({ setup, names, result, lastStep, entries }: Replay, withNames: boolean): string {
  const { gameId, rulesVersion, seed, options, computers, file, memory, kit } = setup;
  const head = {
    format: FORMAT,
    version: VERSION,
    setup: { gameId, rulesVersion, seed, options, computers, file, memory, kit },
    ...(withNames && { names }),
    result,
    lastStep,
  };
  const fields = Object.entries(head).map(([key, value]) => `"${key}": ${JSON.stringify(value)},\n`);
  const lines = Array.from({ length: Math.ceil(entries.length / NUMBERS_PER_LINE) }, (_, line) =>
    JSON.stringify(entries.slice(line * NUMBERS_PER_LINE, (line + 1) * NUMBERS_PER_LINE)).slice(1, -1),
  );
  return `{\n${fields.join("")}"entries": [\n${lines.join(",\n")}\n]}\n`;
}
