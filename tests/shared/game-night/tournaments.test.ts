import fc from "fast-check";
import { expect, test } from "vitest";
import { builtInGames } from "../../../games/server.ts";
import { tableSizes } from "../../../shared/game-night/formats.ts";
import { openTournament } from "../../../shared/game-night/opening.ts";
import { reduce } from "../../../shared/game-night/reducer.ts";
import { presentPlayers } from "../../../shared/game-night/seating.ts";
import { newGameNight } from "../../../shared/game-night/state.ts";
import { randomBelow } from "../../../shared/games/random.ts";
import { GameRegistry } from "../../../shared/games/registry.ts";
import { applyPatch, diff } from "../../../shared/protocol/patch.ts";
import { bracketOf } from "../../../shared/tournament/bracket.ts";
import { dueTables } from "../../../shared/tournament/progress.ts";
import { championsOf, placingsOf } from "../../../shared/tournament/standings.ts";
import { isRunning } from "../../../shared/tournament/state.ts";

const FORFEIT_MS = 30_000;
const NEXT_MATCH_MS = 5000;
const member = (id) => ({ id, name: `Name ${id}`, role: "player", connected: true, metadata: {} });
const ids = (count) => Array.from({ length: count }, (_, index) => `u${index}`);
const gameFor = (least, most = least, more = {}) => ({
  id: "any",
  optionChoices: {},
  defaultOptions: {},
  minPlayers: least,
  maxSeats: () => most,
  ...more,
});

/** A lobby's game night, with the server's part played by hand. */
function lobbyOf(game, people, format, seed = 1) {
  const lobby = { now: 1000, members: ids(people).map(member), night: newGameNight(game), starts: [] };
  const games = new GameRegistry([game]);
  const times = { voteCountdownMs: 5, votePatienceMs: 50, nextMatchMs: NEXT_MATCH_MS };
  const moment = () => ({ now: lobby.now, present: presentPlayers(lobby.members) });
  lobby.dispatch = (event) => {
    lobby.night = reduce(lobby.night, event, { ...lobby, ownerId: "u0", games, times });
  };
  lobby.running = () => lobby.night.matches.filter(({ phase }) => phase === "playing");
  lobby.wait = (ms) => {
    lobby.now += ms;
    lobby.dispatch({ type: "time-passed" });
    for (const { matchId } of lobby.night.tournament.tables.filter(
      (each) => isRunning(each) && each.forfeitedIds,
    ))
      lobby.dispatch({ type: "match-interrupted", matchId, interruption: "left" });
    for (const { id, playerIds } of dueTables(lobby.night.tournament, moment())) {
      const matchId = `match ${lobby.starts.push(playerIds)}`;
      lobby.dispatch({
        type: "table-started",
        tableId: id,
        matchId,
        roster: playerIds.map((each) => ({ id: each, name: each })),
      });
    }
  };
  lobby.finish = ({ matchId, roster }, ranks = roster.map((_, seat) => seat + 1), aidedSeat = -1) => {
    const standings = ranks.map((rank, seat) => ({
      seat,
      rank,
      timeMs: null,
      byComputer: seat === aidedSeat,
    }));
    const result = { outcome: "ranked", durationMs: 0, standings };
    lobby.dispatch({ type: "match-finished", match: { phase: "finished", matchId, roster, result } });
  };
  lobby.setMembers = (members) => {
    lobby.members = members;
    lobby.dispatch({ type: "members-changed" });
  };
  lobby.connect = (id, connected) =>
    lobby.setMembers(lobby.members.map((each) => (each.id === id ? { ...each, connected } : each)));
  lobby.start = () => {
    const tournament = openTournament(game, lobby.night, {
      ...moment(),
      forfeitMs: FORFEIT_MS,
      random: { seed },
    });
    lobby.dispatch({ type: "tournament-started", tournament, options: {} });
    lobby.wait(0);
  };
  lobby.dispatch({ type: "format-chosen", format, minutes: 1 });
  lobby.start();
  return lobby;
}

const playerIdsOf = ({ roster }) => roster.map(({ id }) => id);

/** Plays to the end, while people drop, return, leave, arrive and are forgotten, and matches are drawn or crash. */
function playOut(lobby, random, check) {
  const chance = (oneIn) => randomBelow(random, oneIn) === 0;
  for (let step = 0; !lobby.night.tournament.isOver; step++) {
    expect(step).toBeLessThan(400);
    const { id, connected } = lobby.members[randomBelow(random, lobby.members.length)];
    if (chance(2) && id !== "u0") lobby.connect(id, !connected);
    else if (chance(3)) lobby.setMembers([...lobby.members, member(`late${step}`)]);
    else if (id !== "u0") {
      lobby.setMembers(lobby.members.filter((each) => each.id !== id));
      if (chance(3)) {
        lobby.dispatch({ type: "user-forgotten", userId: id, replacement: { id: "(forgotten)", name: "" } });
        expect(JSON.stringify(lobby.night)).not.toContain(`"${id}"`);
      }
    }
    for (const match of lobby.running()) {
      if (chance(20))
        lobby.dispatch({ type: "match-interrupted", matchId: match.matchId, interruption: "error" });
      else if (chance(2))
        lobby.finish(
          match,
          match.roster.map(() => 1 + randomBelow(random, 3)),
        );
    }
    lobby.wait(8000);
    check();
  }
}

test.each(["tables", "knockout", "arena"])(
  "%s: for 2 to 100 people, with leavers, nobody has two seats and it ends",
  (format) => {
    const seats = fc.constantFrom([2, 2], [1, 2], [1, 8], [3, 3], [4, 6]);
    const property = fc.property(
      fc.integer({ min: 2, max: 100 }),
      seats,
      fc.integer(),
      (people, [least, most], seed) => {
        fc.pre(
          format === "tables"
            ? tableSizes(gameFor(least, most), { options: {} }, people).length > 1
            : people >= least,
        );
        const lobby = lobbyOf(gameFor(least, most), people, format, seed);
        let copy = {};
        playOut(lobby, { seed }, () => {
          const { matches, tournament } = lobby.night;
          const undecided = tournament.tables.filter(({ winnerIds }) => !winnerIds);
          for (const seated of [
            matches.flatMap(playerIdsOf),
            undecided.flatMap(({ playerIds }) => playerIds),
          ]) {
            const known = seated.filter((id) => id !== "(forgotten)");
            expect(new Set(known).size).toBe(known.length);
          }
          expect(
            lobby
              .running()
              .map(({ id }) => id)
              .sort(),
          ).toEqual(
            undecided
              .filter(isRunning)
              .map(({ id }) => id)
              .sort(),
          );
          copy = applyPatch(copy, JSON.parse(JSON.stringify(diff(copy, lobby.night) ?? {})));
        });
        expect(copy).toEqual(JSON.parse(JSON.stringify(lobby.night)));
        expect(lobby.running()).toEqual([]);
        expect(lobby.starts.filter(({ length }) => length < least || length > most)).toEqual([]);
        if (format === "knockout") expect(championsOf(lobby.night.tournament).length).toBeLessThanOrEqual(1);
      },
    );
    fc.assert(property, {
      seed: 19,
      numRuns: 25,
      examples: [
        [100, [2, 2], 1],
        [format === "tables" ? 4 : 2, [2, 2], 1],
      ],
    });
  },
);

test("a bracket has its byes in the first round, one each, and as few as can be", () => {
  for (let people = 2; people <= 100; people++) {
    const tables = bracketOf(ids(people), 2);
    const entering = (round) =>
      tables.flatMap(({ bracket }) =>
        bracket.round === round ? bracket.sources.filter((each) => typeof each === "string") : [],
      );
    const rounds = Math.ceil(Math.log2(people));
    expect(tables.length).toBe(people - 1);
    expect(tables.at(-1).bracket.round).toBe(rounds - 1);
    expect(entering(1).length).toBe(2 ** rounds - people);
    expect([...entering(0), ...entering(1)].sort()).toEqual(ids(people).sort());
  }
});

test("a knockout of a game for three or more has only full tables, and one champion", () => {
  for (const size of [3, 4, 5])
    for (let people = size; people <= 40; people++) {
      const lobby = lobbyOf(gameFor(size), people, "knockout");
      while (!lobby.night.tournament.isOver) {
        for (const match of lobby.running()) lobby.finish(match);
        lobby.wait(NEXT_MATCH_MS);
      }
      expect(lobby.starts.length).toBe(lobby.night.tournament.tables.length);
      expect(championsOf(lobby.night.tournament).length).toBe(1);
    }
});

test("tables are even, and the odd one out gets a computer or else a bye", () => {
  const sizes = (game, people, options = {}) =>
    tableSizes(game, { options: { ...game.defaultOptions, ...options } }, people);
  expect(sizes(builtInGames.get("snake"), 20)).toEqual([7, 7, 6]);
  expect(sizes(builtInGames.get("crests"), 5)).toEqual([2, 2, 1]);
  expect(sizes(builtInGames.get("arcade"), 5, { map: "duo" })).toEqual([2, 2]);
  expect(sizes(builtInGames.get("chase"), 3, { mode: "puzzle" })).toEqual([1, 1, 1]);
  expect(sizes(builtInGames.get("crests"), 5, { opponent: "device" })).toEqual([1]);
  expect(sizes(gameFor(4, 5), 11)).toEqual([5, 5]);
});

test("a bye is paid once, goes to someone else next time, and a result counts once", () => {
  const lobby = lobbyOf(gameFor(2), 5, "tables");
  const idle = () => ids(5).filter((id) => !lobby.running().flatMap(playerIdsOf).includes(id));
  const [byeId] = idle();
  const matches = lobby.running();
  for (const match of [...matches, ...matches]) lobby.finish(match);
  const { scores, matches: counted } = lobby.night.evening;
  expect(counted).toBe(2);
  expect(scores.map(({ points, gained }) => [points, gained]).join(" ")).toBe("10,10 10,10 4,4 2,2 2,2");
  expect(scores[2].id).toBe(byeId);
  lobby.start();
  expect(idle()).not.toContain(byeId);
});

test("a draw in a knockout is played again with the seats reversed, and then goes to lots", () => {
  const lobby = lobbyOf(gameFor(2), 2, "knockout");
  lobby.finish(lobby.running()[0], [1, 1]);
  lobby.wait(NEXT_MATCH_MS);
  expect(lobby.starts[1]).toEqual(lobby.starts[0].toReversed());
  lobby.finish(lobby.running()[0], [1, 1]);
  expect(lobby.night.tournament).toMatchObject({ isOver: true, tables: [{ isByLot: true }] });
  expect(placingsOf(lobby.night.tournament).map(({ place }) => place)).toEqual([1, 2]);
});

test("a computer that stands in wins nobody a place in the next round", () => {
  const lobby = lobbyOf(gameFor(2), 2, "knockout");
  lobby.finish(lobby.running()[0], [1, 2], 0);
  expect(championsOf(lobby.night.tournament)).toMatchObject([{ id: lobby.starts[0][1] }]);
});

test("someone absent forfeits after the wait, unless they come back or everyone is gone", () => {
  const lobby = lobbyOf(gameFor(2), 2, "knockout");
  const [absentId, otherId] = lobby.starts[0];
  lobby.connect(absentId, false);
  lobby.wait(FORFEIT_MS - 1);
  lobby.connect(otherId, false);
  lobby.wait(10 * FORFEIT_MS);
  lobby.connect(otherId, true);
  lobby.wait(FORFEIT_MS - 1);
  expect(lobby.running().length).toBe(1);
  lobby.wait(1);
  expect(championsOf(lobby.night.tournament)).toMatchObject([{ id: otherId }]);
});

test("an arena pairs again at once, with no immediate repeat, and takes people as they come", () => {
  const property = fc.property(fc.integer({ min: 3, max: 12 }), fc.integer(), (people, seed) => {
    const lobby = lobbyOf(gameFor(2), people, "arena", seed);
    const random = { seed };
    lobby.setMembers([...lobby.members, member("late")]);
    while (!lobby.night.tournament.isOver) {
      for (const match of lobby.running()) if (randomBelow(random, 2)) lobby.finish(match);
      const { tables, endsAt } = lobby.night.tournament;
      if (lobby.now + NEXT_MATCH_MS < endsAt) expect(people + 1 - 2 * tables.length).toBeLessThanOrEqual(3);
      lobby.wait(NEXT_MATCH_MS);
    }
    for (const { id } of lobby.members) {
      const rivals = lobby.starts
        .filter((pair) => pair.includes(id))
        .map((pair) => pair.find((each) => each !== id));
      expect(rivals.filter((rival, index) => rival === rivals[index - 1])).toEqual([]);
    }
    const placings = placingsOf(lobby.night.tournament);
    expect(placings.reduce((sum, { merit }) => sum + merit, 0)).toBe(2 * lobby.night.evening.matches);
    expect(placings.map(({ id }) => id)).toContain("late");
  });
  fc.assert(property, { seed: 19, numRuns: 40 });
});

test("two people alone in an arena meet again, and someone who rests is not paired", () => {
  const lobby = lobbyOf(gameFor(2), 2, "arena");
  lobby.finish(lobby.running()[0], [1, 1]);
  lobby.wait(NEXT_MATCH_MS);
  expect(lobby.starts[1]).toEqual(lobby.starts[0].toReversed());
  lobby.dispatch({ type: "queue-left", userId: "u1" });
  lobby.finish(lobby.running()[0]);
  expect(lobby.night.tournament.tables).toEqual([]);
  lobby.dispatch({ type: "queue-joined", userId: "u1" });
  expect(lobby.night.tournament.tables.length).toBe(1);
  expect(placingsOf(lobby.night.tournament).map(({ merit }) => merit)).toEqual([3, 1]);
});
