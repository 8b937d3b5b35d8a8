import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { game as chase } from "../../../games/chase/game.ts";
import { GHOST_CHOICES } from "../../../games/chase/manifest.ts";
import { REACH } from "../../../games/chase/rules/contact.ts";
import { ghostPosition, glide, leapOf, positionOf } from "../../../games/chase/rules/display.ts";
import { PACES, VERSUS_PACE } from "../../../games/chase/rules/pace.ts";
import { gapBetween, TILE } from "../../../games/chase/rules/walker.ts";
import { gameText as chaseGameText } from "../../../games/chase/text/en/lobby.ts";
import { Direction } from "../../../shared/games/grid.ts";
import { Simulation } from "../../../shared/netcode/simulation.ts";
import { chaseSetup, playChase } from "../../support/chase.ts";

const { up, right, down, left, none } = Direction;
const people = (count) => Array(count).fill(false);
const begin = (rows, settings) =>
  playChase({ rows, ghosts: "aggressive", ...settings }).untilPhase("playing");
const has = (kind) => (state) =>
  state.happenings.some((each) => each.kind === kind && each.tick === state.tick);
const livesOf = (game) => game.state.players.map(({ lives }) => lives);

function playOut(settings) {
  const setup = chaseSetup(settings);
  const simulation = new Simulation(chase.rules(setup.options), setup, 1);
  while (simulation.result === null && simulation.tick < 40_000) simulation.advance();
  return simulation.result;
}

describe("steering", () => {
  const ROWS = ["########", "#P    o#", "#### ###", "####o###", "########"];
  const mouseAt = (game) => positionOf(game.level, game.state.mice[0]);

  test("nothing moves in the countdown, but a direction pressed in it counts", () => {
    const game = playChase({ rows: ROWS }).press(right).press(none).untilPhase("playing");
    expect([game.state.tick, mouseAt(game).x]).toEqual([game.rules.countdownTicks, 1]);
    expect(mouseAt(game.tick()).x).toBeCloseTo(1 + 80 / TILE);
  });

  test("an early turn is remembered, and a wall stops the mouse", () => {
    const game = begin(ROWS).press(right).press(down).press(none);
    game.until(({ mice }) => game.at(mice[0])[1] === 3);
    expect(mouseAt(game.tick().tick().tick())).toEqual({ x: 4, y: 3 });
  });

  test("a turn a tick late is still taken", () => {
    const game = begin(ROWS).press(right);
    game.until(() => mouseAt(game).x > 4).press(down);
    expect([mouseAt(game).x, game.state.mice[0].facing]).toEqual([4, down]);
  });

  test("reversing is immediate", () => {
    const game = begin(ROWS).press(right);
    const { x } = mouseAt(game);
    expect(mouseAt(game.tick().press(left)).x).toBeCloseTo(x);
  });

  test("a tunnel wraps, and a display can glide through it", () => {
    const game = begin(["#o###", "oo#oo", "#P###", "#####"]).press(up).press(left);
    game.until(() => mouseAt(game).x < 0);
    game.until(() => game.at(game.state.mice[0])[0] === 3);
    expect(glide(game.level, { x: -0.75, y: 1 }, { x: 3.75, y: 1 }, 0.5)).toEqual({ x: -1, y: 1 });
  });

  test("mice leapfrog", () => {
    const game = begin(["#P   o#"], { computers: people(2) })
      .press(right)
      .tick()
      .tick()
      .tick();
    const leaps = game.state.mice.map((mouse) => leapOf(game.level, game.state.mice, mouse));
    expect(leaps).toEqual([0, expect.closeTo(0.93, 2)]);
    expect(game.untilPhase("over").result.outcome).toBe("won");
  });
});

describe("nobody passes through anybody", () => {
  test("no two walkers are fast enough to jump the reach of contact", () => {
    // The most that each can gain in a tick: a late turn for one who steers, and the rush for a hunter.
    for (const { mouseWithLantern, ghost } of [...PACES, VERSUS_PACE])
      expect(Math.max(mouseWithLantern, ghost + 10) + 90).toBeLessThan(2 * REACH);
  });

  test("on a ring through a tunnel, the order of mouse and ghosts never changes without a catch", () => {
    const anyPresses = fc.array(fc.tuple(fc.nat(2), fc.nat(9)), { minLength: 500, maxLength: 500 });
    const anyMatch = fc.record({
      seed: fc.nat(),
      mode: fc.constantFrom("arcade", "versus"),
      ghosts: fc.constantFrom(...GHOST_CHOICES),
      row: fc.constantFrom("oP+ooooFoooFooo", "Fo+oooPooooooFo", "Poooooo+FFoooo+"),
    });
    let catches = 0;
    const property = fc.property(anyMatch, anyPresses, ({ row, ...settings }, presses) => {
      const game = begin([row], { ...settings, computers: people(settings.mode === "versus" ? 3 : 1) });
      game.set({ foodLeft: 99 });
      const along = (walker) => positionOf(game.level, walker).x;
      const lead = (one, other) => (((along(one) - along(other)) % row.length) + row.length) % row.length;
      for (const [seat, input] of presses) {
        const before = game.state;
        const after = (input < 5 ? game.press(input, seat) : game.tick()).state;
        if (before.phase !== "playing") continue;
        const [was, is] = [before, after].map(({ mice, ghosts }) => [...mice, ...ghosts]);
        const isSolid = (index) =>
          [was, is].every((all) => !all[index].caught && all[index].mood !== "banished");
        catches += Number(has("mouseCaught")(after) || has("ghostCaught")(after));
        for (const [one, other] of [
          [0, 1],
          [0, 2],
          [1, 2],
        ].filter((pair) => pair.every(isSolid))) {
          expect(Math.abs(lead(is[one], is[other]) - lead(was[one], was[other]))).toBeLessThan(1);
          expect(gapBetween(game.level, is[one], is[other])).toBeGreaterThanOrEqual(one === 0 ? REACH : TILE);
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
    expect(catches).toBeGreaterThan(40);
  });

  test("in a maze, ghosts keep a tile apart, and no running mouse is ever in reach of one", () => {
    for (let seed = 0; seed < 6; seed++) {
      const setup = chaseSetup({ seed, mode: seed % 2 ? "versus" : "arcade", computers: [true, true, true] });
      const simulation = new Simulation(chase.rules(setup.options), setup, 1);
      const { levels } = chase.rules(setup.options).createWorld(setup);
      const least = { ghost: Infinity, mouse: Infinity };
      while (simulation.advance().tick < 2500) {
        const { ghosts, mice, levelIndex, phase } = simulation.snapshot(null).state;
        const solid = ghosts.filter(({ mood }) => phase === "playing" && mood !== "banished");
        for (const ghost of solid)
          for (const other of [...solid, ...mice].filter((each) => each !== ghost && !each.caught)) {
            const kind = mice.includes(other) ? "mouse" : "ghost";
            least[kind] = Math.min(least[kind], gapBetween(levels[levelIndex], ghost, other));
          }
      }
      expect(least.ghost).toBeGreaterThanOrEqual(TILE);
      expect(least.mouse).toBeGreaterThanOrEqual(REACH);
    }
  });
});

describe("arcade", () => {
  test("even a ghost next door gives two seconds, and three catches lose", () => {
    const game = begin(["#ooPF#"]);
    const { tick } = game.state;
    expect(game.untilPhase("caught").state.tick - tick).toBeGreaterThan(40);
    expect(livesOf(game.untilPhase("ready"))).toEqual([2]);
    expect(game.untilPhase("over").result).toMatchObject({
      outcome: "lost",
      facts: { level: 1, foodLeft: 2 },
    });
    expect(livesOf(game)).toEqual([0]);
  });

  test("ghosts wake one after another", () => {
    const game = playChase().untilPhase("playing");
    const seconds = [0, 1].map(
      (index) => game.until(({ ghosts }) => ghosts[index].mood === "roaming").state.tick,
    );
    expect(seconds.map((tick) => Math.floor((tick - 60) / 20))).toEqual([2, 6]);
  });

  test("one mouse's capture stops nobody, and it comes back shielded, away from the ghost", () => {
    const game = begin(["#o        P  F#"], { computers: people(2) });
    game.press(right, 0).press(left, 1).set({ foodLeft: 9 }).until(has("mouseCaught"));
    expect([game.state.phase, livesOf(game)]).toEqual(["playing", [2, 3]]);
    const { mice, ghosts } = game.until((state) => !state.mice[0].caught).state;
    expect(mice[0].shieldTicks).toBeGreaterThan(0);
    expect(gapBetween(game.level, mice[0], ghosts[0])).toBeGreaterThan(5 * TILE);
  });

  test("a person borrows a life from a friend, and computers do not play on alone", () => {
    const game = begin(["#o       PF#"], { computers: [false, true] }).set({ lives: 1 }, "players");
    expect(livesOf(game.press(right).until(has("mouseCaught")))).toEqual([1, 2]);
    const last = begin(["#o       PF#"], { computers: [false, true] });
    last.set({ lives: 1 }, "players", 0).set({ lives: 1 }, "players", 1).press(right).untilPhase("over");
    expect([last.result.outcome, livesOf(last)]).toEqual(["lost", [0, 1]]);
  });

  test("a mouse that is out returns for the next level", () => {
    const game = playChase({ computers: people(2) })
      .untilPhase("playing")
      .set({ foodLeft: 1 });
    game.set({ lives: 1 }, "players", 0).set({ lives: 0 }, "players", 1).set({ caught: true }, "mice", 1);
    game.press(left).untilPhase("cleared").untilPhase("ready");
    expect([game.state.levelIndex, livesOf(game), game.state.mice[1].caught]).toEqual([1, [1, 1], false]);
  });

  test("a bonus comes out twice, scores, and goes if it is left", () => {
    const game = begin([`#P${"o".repeat(30)}#`])
      .press(right)
      .until(({ bonus }) => bonus !== null);
    expect(game.state.foodLeft).toBe(21);
    const { bonus, mice } = game.state;
    game.press(bonus.tile > mice[0].tile ? right : left).until(has("bonus"));
    expect(game.state.players[0].score).toBe(700 + 10 * (30 - game.state.foodLeft));
    const other = begin([`#P${"o".repeat(30)}#`])
      .set({ foodLeft: 10 })
      .press(right);
    const { tick } = other.until((state) => state.bonus !== null).press(left).state;
    expect(other.until((state) => state.bonus === null).state.tick - tick).toBe(199);
  });

  test("every 10,000 points give a life", () => {
    const game = begin(["#Poo#"]).set({ score: 9990 }, "players").press(right).until(has("extraLife"));
    expect(livesOf(game)).toEqual([4]);
  });

  test("a caught ghost floats home from where it was", () => {
    const game = begin(["#o+P      F#"]).until(({ ghosts }) => ghosts[0].tile === 6);
    game.press(left).until(has("lantern")).press(right).until(has("ghostCaught"));
    const x = () => ghostPosition(game.level, game.state.ghosts[0]).x;
    expect(x()).toBeCloseTo(game.state.happenings.at(-1).tile, 0);
    game.until(({ ghosts }) => ghosts[0].restTicks === 0);
    expect(x()).toBe(10);
  });

  test("a match ends with no ghosts and nobody steering", () => {
    const result = playOut({ rows: ["#P o#"] });
    expect(result.outcome).toBe("lost");
    expect(result.durationMs).toBeLessThan(100_000);
  });

  test("a computer's moves are marked as its own", () => {
    const game = begin(["#P   o#"], { computers: people(2) });
    game.tick({ kind: "driver", seat: 1, computer: true }).tick({ kind: "driver", seat: 1, computer: false });
    expect(game.press(right, 1).untilPhase("over").result.standings).toMatchObject([
      { seat: 1, rank: 1, score: 10, byComputer: true },
      { seat: 0, rank: 2, score: 0, byComputer: false },
    ]);
  });
});

describe("computer mice", () => {
  test.each(GHOST_CHOICES)("three clear every level against %s ghosts", (ghosts) => {
    const result = playOut({ ghosts, computers: [true, true, true] });
    expect(result).toMatchObject({ outcome: "won", facts: { level: 6, levels: 6 } });
  });

  test("one alone gets past the first levels", () => {
    const result = playOut({ computers: [true] });
    expect(result.facts.level).toBeGreaterThanOrEqual(3);
    expect(chaseGameText.headline(result)).toBe(`The spooks win on level ${result.facts.level} of 6`);
  });

  test("one finds the far corners of the largest level", () => {
    const rows = ["#".repeat(200), ...Array(198).fill(`#${" ".repeat(198)}#`), "#".repeat(200)];
    rows[1] = `#P${" ".repeat(196)}o#`;
    rows[198] = `#o${" ".repeat(196)}o#`;
    expect(playOut({ rows, computers: [true] }).outcome).toBe("won");
  });
});

describe("versus", () => {
  const versus = (rows, count) => begin(rows, { mode: "versus", computers: people(count) });

  test("each seat is the mouse once while the others have a ghost each, and points rank them", () => {
    const game = playChase({ mode: "versus", computers: people(3) });
    const rounds = [0, 1, 2].map(() => {
      const { mice, ghosts } = game.untilPhase("playing").state;
      if (game.state.round === 1) game.press(left, 1).press(none, 1);
      game.untilPhase("timeUp");
      return [mice[0].seat, ...ghosts.map(({ seat }) => seat)];
    });
    expect(rounds).toEqual([
      [0, 1, 2, null, null],
      [1, 2, 0, null, null],
      [2, 0, 1, null, null],
    ]);
    const { outcome, standings } = game.untilPhase("over").result;
    expect([outcome, standings[0].seat, standings.map(({ rank }) => rank)]).toEqual(["ranked", 1, [1, 2, 2]]);
  });

  test("a steered ghost waits for its player and scores its catch, and the mouse comes back", () => {
    const game = versus(["#o       P  F#"], 2).until(({ ticksLeft }) => ticksLeft < 800);
    expect(game.at(game.state.ghosts[0])).toEqual([12, 0]);
    game.press(left, 1).until(has("mouseCaught"));
    expect(game.state.players.map(({ score }) => score)).toEqual([0, 500]);
    expect(game.until(({ mice }) => !mice[0].caught).state.round).toBe(0);
  });

  test("a computer takes over a dropped player's ghost", () => {
    const game = versus(["#oP     F#"], 2).tick({ kind: "driver", seat: 1, computer: true });
    expect(game.until(has("mouseCaught")).state.players[1].score).toBe(500);
  });

  test("clearing the level ends the round, and pays for the time left", () => {
    const game = versus(["#oP     F#"], 2).press(left).untilPhase("cleared");
    expect(game.state.players[0].score).toBe(10 + 20 * 44);
  });

  test("a level short of ghost starts gets them far from the mouse, and a walled-in one is not used", () => {
    const game = versus(["#Poooooooo#F#"], 3);
    expect(game.state.ghosts.map(game.at)).toEqual([
      [9, 0],
      [8, 0],
    ]);
  });

  test("with no room to come back, the ghosts go home and the mouse has its start to itself", () => {
    const game = versus(["#P o#F#"], 3).press(left, 1).press(left, 2).until(has("mouseCaught"));
    game.until((state) => !state.mice[0].caught, 100);
    expect(game.at(game.state.mice[0])).toEqual([1, 0]);
    for (const ghost of game.state.ghosts)
      expect(gapBetween(game.level, ghost, game.state.mice[0])).toBeGreaterThanOrEqual(REACH);
  });

  test.each(["Po", "#PoF#", "oPooooooo"])("five computers play %s to the end", (row) => {
    expect(playOut({ mode: "versus", rows: [row], computers: Array(5).fill(true) }).standings).toHaveLength(
      5,
    );
  });
});
