import fc from "fast-check";
import { expect, test } from "vitest";
import { builtInGames as games } from "../../../games/server.ts";
import { checkPermission } from "../../../shared/game-night/permissions.ts";
import { reduce } from "../../../shared/game-night/reducer.ts";
import { nextPlayers } from "../../../shared/game-night/seating.ts";
import { newGameNight } from "../../../shared/game-night/state.ts";

const member = (id, role = "player") => ({ id, name: id, role, connected: true, metadata: {} });
const contextOf = (members) => ({
  members,
  ownerId: "0",
  games,
  now: 0,
  times: { voteCountdownMs: 5, votePatienceMs: 50 },
});
const crowd = (size) => Array.from({ length: size }, (_, index) => member(String(index)));

function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Plays a match that the first seat wins, and returns the game night after it with those who played. */
function afterMatch(night, context) {
  const roster = nextPlayers(games.get(night.gameId), night, context).map(({ id, name }) => ({ id, name }));
  const matchId = `match ${night.epoch}`;
  const standings = roster.map((_, seat) => ({
    seat,
    rank: seat + 1,
    timeMs: null,
    score: 0,
    byComputer: false,
  }));
  const match = {
    phase: "finished",
    matchId,
    roster,
    result: { outcome: "ranked", durationMs: 0, standings },
  };
  const events = [
    { type: "match-started", matchId, roster, options: night.options },
    { type: "members-changed" },
    { type: "match-finished", match },
  ];
  return [
    events.reduce((each, event) => reduce(frozen(each), event, context), night),
    roster.map(({ id }) => id),
  ];
}

test("whoever stayed on at Crests has played last, and waits when the game changes", () => {
  const context = contextOf(crowd(4));
  let night = newGameNight(games.get("crests"));
  for (const _ of [1, 2, 3]) [night] = afterMatch(night, context);
  night = reduce(night, { type: "game-chosen", gameId: "arcade", options: { map: "duo" } }, context);
  expect(afterMatch(night, context)[1]).toEqual(["1", "2"]);
});

test("the queue does not grow with people who have left", () => {
  let night = newGameNight(games.get("crests"));
  for (const userId of ["a", "b", "c"])
    night = reduce(night, { type: "queue-joined", userId }, contextOf([...crowd(2), member(userId)]));
  expect(night.seating.map(({ id }) => id)).toEqual(["0", "1", "c"]);
});

test("with more people than seats, nobody plays twice more than anyone else, and no state is changed in place", () => {
  fc.assert(
    fc.property(fc.constantFrom("snake", "chase"), fc.integer({ min: 1, max: 30 }), (gameId, size) => {
      const context = contextOf(crowd(size));
      const plays = Array(size).fill(0);
      let night = newGameNight(games.get(gameId));
      for (let round = 0; round < 12; round++) {
        const [next, ids] = afterMatch(night, context);
        for (const id of ids) plays[id]++;
        expect(Math.max(...plays) - Math.min(...plays)).toBeLessThanOrEqual(1);
        night = next;
      }
      expect(night.evening.matches).toBe(12);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("where the winner stays on, the others take the loser's seat in turn", () => {
  const context = contextOf(crowd(4));
  let night = newGameNight(games.get("crests"));
  const duels = Array.from({ length: 4 }, () => {
    const [next, ids] = afterMatch(night, context);
    night = next;
    return ids.join(" v ");
  });
  expect(duels).toEqual(["0 v 1", "0 v 2", "0 v 3", "0 v 1"]);
});

test.each([
  ["start", "1", false, "not-owner"],
  ["start", "0", true, "match-running"],
  ["vote", "eye", false, "read-only"],
  ["vote", "1", true, "match-running"],
  ["pause", "2", true, "not-owner"],
  ["pause", "1", true, null],
  ["restart", "0", true, null],
  ["find-save", "eye", true, null],
])("%s by %s, with a match running: %s, is refused with %s", (action, userId, isRunning, code) => {
  const matches = isRunning ? [{ phase: "playing", matchId: "solo", roster: [{ id: "1", name: "1" }] }] : [];
  const asker = { userId, ownerId: "0", members: [...crowd(3), member("eye", "spectator")] };
  const ask = () => checkPermission(action, games.first, { ...newGameNight(games.first), matches }, asker);
  if (code === null) expect(ask).not.toThrow();
  else expect(ask).toThrow(expect.objectContaining({ code }));
});
