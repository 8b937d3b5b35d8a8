import { describe, expect, test, vi } from "vitest";
import { narrator } from "../../../assets/text/common/replays.ts";
import { replayProblem } from "../../../assets/text/en/replays.ts";
import { WORDS } from "../../../assets/text/words.ts";
import { CrestsMove } from "../../../games/crests/rules/rules.ts";
import { rulesOf } from "../../../shared/games/contract.ts";
import { writeReplay } from "../../../shared/replays/file.ts";
import { verifyReplay } from "../../../shared/replays/verify.ts";
import { gameIds, games, readReplay } from "../../support/games.ts";
import { setupOf } from "../../support/matches.ts";
import { pinnedJson, pinnedNames, pinnedText, playedReplay } from "../../support/replays.ts";

function problemOf(text) {
  try {
    verifyReplay(readReplay(text));
  } catch ({ problem }) {
    return { ...problem, message: replayProblem(problem) };
  }
  return null;
}

function edited(name, edit) {
  const json = pinnedJson(name);
  edit(json);
  return JSON.stringify(json);
}

describe.each(gameIds)("every released version of %s", (gameId) => {
  const game = games[gameId];
  const pinned = pinnedNames().map((name) => pinnedJson(name).setup);
  const versions = [
    ...new Set([
      game.rulesVersion,
      ...pinned.flatMap((setup) => (setup.gameId === gameId ? setup.rulesVersion : [])),
    ]),
  ];

  test.each(versions)("%i keeps its rules, and has a pinned replay", (rulesVersion) => {
    const rules = rulesOf(game, { rulesVersion, options: game.defaultOptions });
    expect(rules, "Keep the old rules in `formerRules`").not.toBeNull();
    expect(pinned, "Export a match to tests/shared/replays/pinned/").toContainEqual(
      expect.objectContaining({ gameId, rulesVersion }),
    );
  });
});

// If one of these fails, people's replays are broken too: raise `rulesVersion`, and leave the file as it is.
test.each(pinnedNames())(
  "%s re-runs to its result with no computer player, and is written back the same",
  (name) => {
    const replay = readReplay(pinnedText(name));
    const think = vi.fn();
    const { rivalry } = replay.rules;
    const rules = {
      ...replay.rules,
      createComputer: think,
      rivalry: rivalry && { ...rivalry, think, quickMove: think },
    };
    expect(verifyReplay({ ...replay, rules }).result).toMatchObject(pinnedJson(name).result);
    expect(think).not.toHaveBeenCalled();
    expect(JSON.parse(writeReplay(replay, true))).toEqual(pinnedJson(name));
  },
);

test("names are left out unless asked for, and are cleaned when read", () => {
  const bare = writeReplay(readReplay(pinnedText("snake-v1")), false);
  expect(bare).not.toMatch(/Ada|Bram|names/);
  expect(narrator(WORDS.en).seatNames(readReplay(bare))).toEqual(["Player 1", "Player 2", "Sir Spelt"]);
  const odd = edited("snake-v1", (json) => (json.names = ["\u202eA\nda", "x".repeat(99)]));
  expect(readReplay(odd).names).toEqual(["A da", "x".repeat(32), null]);
});

test("a replay is read out of a Discord code block", () => {
  const block = `\`\`\`json\n${pinnedText("crests-v1")}\`\`\`\n`.replaceAll("\n", "\r\n");
  expect(problemOf(block)).toBeNull();
});

test("a match on the players' own level carries it", () => {
  const { cleanText: file } = games.chase.file.check("########\n#Poo+ F#\n########\n");
  const played = playedReplay(setupOf("chase", { file, options: { mode: "puzzle" } }));
  const replay = readReplay(writeReplay(played, false));
  expect(replay.setup.file).toContain("#Poo+ F#");
  expect(verifyReplay(replay).result).toEqual(played.result);
});

test("the server's own moves are legal for the seat on turn alone", () => {
  const timedOut = (loser) =>
    edited("crests-v1", (json) => {
      json.entries = [1, loser * 2, CrestsMove.standIn + 1, 2, loser * 2, CrestsMove.timeout + 1];
      json.result = {
        outcome: "ranked",
        durationMs: 0,
        standings: [
          { seat: 1 - loser, rank: 1 },
          { seat: loser, rank: 2 },
        ],
      };
    });
  const first = pinnedJson("crests-v1").entries[1] / 2;
  expect(problemOf(timedOut(first))).toBeNull();
  expect(problemOf(timedOut(1 - first)).message).toBe("Move 1 is illegal: not your turn.");
});

test.each([
  ["newer-format", "version", (json) => Object.assign(json, { version: 2, setup: "another shape" })],
  ["not-replay", undefined, (json) => delete json.format],
  ["unknown-game", "setup.gameId", (json) => (json.setup.gameId = "constructor")],
  ["newer-rules", "setup.rulesVersion", (json) => (json.setup.rulesVersion = 99)],
  ["bad-value", "setup.seed", (json) => (json.setup.seed = "7")],
  ["bad-value", "result", (json) => delete json.result],
  ["bad-value", "entries[4]", (json) => (json.entries[4] = 0.5)],
  ["bad-option", "setup.options.speed", (json) => (json.setup.options.speed = "ludicrous")],
  ["bad-inner-file", "setup.file", (json) => (json.setup.file = "#")],
  ["too-many-seats", "setup.computers", (json) => (json.setup.computers = Array(9).fill(true))],
  ["too-long", undefined, (json) => (json.lastStep = 1e12)],
  ["ragged", "entries", (json) => json.entries.pop()],
  ["out-of-order", "entries[3]", (json) => (json.entries[0] = json.lastStep)],
  ["illegal-input", "entries[0]", (json) => (json.entries[2] = 99)],
  ["illegal-input", "entries[0]", (json) => (json.entries[1] = 6)],
  ["illegal-input", expect.any(String), (json) => json.lastStep++],
  ["unfinished", undefined, (json) => Object.assign(json, { lastStep: 5, entries: [] })],
  ["other-result", "result.standings[1].score", (json) => json.result.standings[1].score++],
  ["other-result", "result.standings", (json) => json.result.standings.pop()],
])("%s at %s is named", (code, path, edit) => {
  const problem = problemOf(edited("snake-v1", edit));
  expect([problem.code, problem.path]).toEqual([code, path]);
});

test.each([
  ["maze-v2", (setup) => (setup.options = {})],
  ["snake-v1", (setup) => delete setup.options.speed],
  ["crests-v1", (setup) => setup.computers.pop()],
])("a setup of %s that lacks what its rules need is refused", (name, edit) => {
  expect(problemOf(edited(name, (json) => edit(json.setup))).code).toBe("bad-setup");
});

test("text that is no replay is named for what it is", () => {
  expect([" \n", "null", "[]"].map((text) => problemOf(text).code)).toEqual([
    "empty",
    "not-replay",
    "not-replay",
  ]);
  expect(problemOf(pinnedText("maze-v2").replace(",", ""))).toMatchObject({ code: "not-json", line: 3 });
});
