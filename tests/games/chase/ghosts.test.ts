import { describe, expect, test } from "vitest";
import { BEHAVIOURS } from "../../../games/chase/rules/behaviours.ts";
import { exitsOf, tileAt } from "../../../games/chase/rules/board.ts";
import { LEVEL_TEXTS } from "../../../games/chase/rules/levels/granary.ts";
import { readLevel } from "../../../games/chase/rules/read.ts";
import { chaseTarget, PERSONALITIES, scatterTarget } from "../../../games/chase/rules/targets.ts";
import { isScattering, rushOf } from "../../../games/chase/rules/waves.ts";
import { Direction } from "../../../shared/games/grid.ts";
import { hasReferenceLevels, NO_REFERENCE_LEVELS, playChase, referenceLevel } from "../../support/chase.ts";

const { up, right, down, left, none } = Direction;
const point = ([x, y]) => ({ x, y });

describe("targets", () => {
  const corner = point([0, 34]);
  const bearings = { mouse: point([10, 20]), hunter: point([6, 22]), ghost: point([0, 0]), corner };

  test.each([
    ["right", "corrected", [14, 20], [18, 18]],
    ["left", "corrected", [6, 20], [10, 18]],
    ["down", "arcade", [10, 24], [14, 22]],
    ["up", "arcade", [6, 16], [10, 14]],
    ["up", undefined, [10, 16], [14, 14]],
  ])("facing %s, %s", (facing, form, ambusher, flanker) => {
    const aim = (who) => chaseTarget(who, { ...bearings, mouseFacing: Direction[facing] }, form);
    expect(["hunter", "ambusher", "flanker"].map(aim)).toEqual([[10, 20], ambusher, flanker].map(point));
  });

  test("the shy one gives up within eight tiles", () => {
    const aim = (ghost) => chaseTarget("shy", { ...bearings, mouseFacing: up, ghost: point(ghost) });
    expect([aim([2, 20]), aim([3, 20])]).toEqual([bearings.mouse, corner]);
  });

  test("corners are the arcade's on its screen, and scale with the board", () => {
    const corners = (columns, rows) =>
      PERSONALITIES.map((who) => Object.values(scatterTarget(who, { columns, rows })).join());
    expect(corners(28, 36)).toEqual(["25,0", "2,0", "27,34", "0,34"]);
    expect(corners(15, 13)).toEqual(["13,0", "1,0", "14,12", "0,12"]);
  });
});

describe("a behaviour", () => {
  const ROOM = ["#######", "#Poooo#", "#ooooo#", "#ooooo#", "#ooooo#", "#ooooo#", "#######"];
  function choose(behaviour, rows, from, facing, mouse, seed = 1) {
    const { level } = readLevel(rows.join("\n"));
    const tile = tileAt(level, point(from));
    const surroundings = {
      level,
      open: exitsOf(level, tile),
      corner: point([6, 0]),
      hunter: tile,
      random: { seed },
    };
    return BEHAVIOURS[behaviour](
      { tile, facing },
      { tile: tileAt(level, point(mouse)), facing: up },
      surroundings,
    );
  }

  test("breaks ties up, left, down, right", () => {
    expect(choose("hunter", ROOM, [3, 3], none, [1, 1])).toBe(up);
    expect(choose("hunter", ROOM, [3, 3], none, [1, 5])).toBe(left);
    expect(choose("hunter", ROOM, [3, 3], none, [5, 5])).toBe(down);
  });

  test("turns back only in a dead end", () => {
    expect(choose("hunter", ["#Pooo#"], [3, 0], right, [1, 0])).toBe(right);
    expect(choose("hunter", ["#Pooo#"], [4, 0], right, [1, 0])).toBe(left);
  });

  test("random takes every open way, and no wall", () => {
    const ways = Array.from({ length: 30 }, (_, seed) => choose("random", ROOM, [3, 1], none, [1, 1], seed));
    expect(new Set(ways)).toEqual(new Set([left, down, right]));
  });

  test("aggressive goes round the wall that the hunter walks up to", () => {
    const rows = ["#######", "#ooooP#", "#o#####", "#ooooo#", "#######"];
    expect(choose("aggressive", rows, [3, 3], none, [5, 1])).toBe(left);
    expect(choose("hunter", rows, [3, 3], none, [5, 1])).toBe(right);
  });

  test("fleeing gets further away, turns back to do so, and cowers when cornered", () => {
    expect(choose("fleeing", ROOM, [3, 3], none, [3, 1])).toBe(down);
    expect(choose("fleeing", ["#Poooo#"], [3, 0], left, [1, 0])).toBe(right);
    expect(choose("fleeing", ["#Poooo#"], [5, 0], right, [4, 0])).toBe(none);
  });
});

describe("in play", () => {
  const CORRIDOR = ["#P+o      F        o#"];
  const puzzle = (rows, ghosts) => playChase({ mode: "puzzle", rows, ghosts });
  const ghostX = (game) => game.at(game.state.ghosts[0])[0];

  test("a behaviour can be swapped", () => {
    const game = puzzle(CORRIDOR, "aggressive").move("......");
    expect(ghostX(game)).toBe(4);
    game.set({ nature: "fleeing" }, "ghosts").move("...");
    expect([ghostX(game), game.state.ghosts[0].behaviour]).toEqual([7, "fleeing"]);
  });

  test("a lantern turns ghosts back and halves their speed, and its end does not turn them", () => {
    const game = puzzle([`#P+o      F${" ".repeat(40)}o#`], "aggressive").move("..r");
    expect(game.state.ghosts[0]).toMatchObject({ behaviour: "fleeing", nature: "aggressive", facing: right });
    const from = ghostX(game);
    expect(ghostX(game.move("......"))).toBe(from + 3);
    game.move(".".repeat(game.state.lanternTicks + 1));
    expect(game.state.ghosts[0]).toMatchObject({ behaviour: "aggressive", facing: right });
  });

  test("scatter and chase alternate by the table, each change turns ghosts back, and a lantern stops the clock", () => {
    const game = puzzle(["#######", "#P+o###", "#######", "#F    #", "# ### #", "#     #", "#######"]);
    const changes = [];
    const trail = [];
    for (let turn = 1; turn <= 700; turn++) {
      const was = isScattering(game.world, game.state);
      trail.push(game.move(".").state.ghosts[0].tile);
      const hasChanged = isScattering(game.world, game.state) !== was;
      expect(trail.at(-1) === trail.at(-3)).toBe(hasChanged);
      if (hasChanged) changes.push(turn / 6);
    }
    expect(changes).toEqual([7, 27, 34, 54, 59, 79, 84]);
    const { waveTicks } = game.move("r").state;
    expect(game.move("....").state.waveTicks).toBe(waveTicks);
  });

  test("the hunter rushes for the last grains, even during scatter", () => {
    const game = playChase({ mode: "puzzle" }).move("....");
    const rush = (foodLeft) => rushOf(game.world, game.set({ foodLeft }).state, game.state.ghosts[0]);
    expect([9, 8, 5, 4].map(rush)).toEqual([0, 1, 1, 2]);
    expect(game.move("....").state.ghosts.map(({ behaviour }) => behaviour)).toEqual(["hunter", "scatter"]);
  });

  test("ghosts leave food and lanterns where they lie", () => {
    const game = puzzle(["#P  o+oF#"], "aggressive");
    const { food, lanterns } = game.state;
    expect(game.move("....").state).toMatchObject({ food, lanterns, foodLeft: 2 });
    expect(ghostX(game)).toBe(3);
  });
});

describe("no ghost is stuck for good", () => {
  const DOORLESS_PEN = [
    "#############",
    "#ooooooooooo#",
    "#o#### ####o#",
    "#o###   ###o#",
    "#o###FFF###P#",
    "#o###   ###o#",
    "#o#### ####o#",
    "#ooooooooooo#",
    "#############",
  ];

  function checkLevel(rows) {
    for (const ghosts of ["cunning", "random", "aggressive", "fleeing"]) {
      // With the mouse out of reach in a wall, every ghost must come out to where food lay, again and again.
      const game = playChase({ mode: "puzzle", ghosts, rows });
      const { level } = game;
      game.set({ tile: level.walls.indexOf(true, level.start) }, "mice");
      for (let spell = 0; spell < 3; spell++) {
        const waiting = new Set(level.ghostStarts.keys());
        for (let turn = 0; turn < 400 && waiting.size > 0; turn++)
          game.move(".").state.ghosts.forEach(({ tile }, index) => {
            if (level.stepsToFood[tile] === 0) waiting.delete(index);
          });
        expect([...waiting], `${ghosts}, spell ${spell}`).toEqual([]);
        game.move(".".repeat(200));
      }
    }
    // And there is no tile on which a mouse can sit in peace.
    for (const ghosts of ["cunning", "aggressive"]) {
      const game = playChase({ mode: "puzzle", ghosts, rows });
      const first = game.state;
      for (const tile of game.level.reachable.filter((_, index) => index % 3 === 0)) {
        game.state = first;
        game.set({ food: [], lanterns: [] }).set({ tile }, "mice");
        while (game.state.phase === "playing" && game.state.tick < 1500) game.move(".");
        expect(game.state.phase, `${ghosts}, tile ${tile}`).toBe("caught");
      }
    }
  }

  test("in a pen with no door", () => checkLevel(DOORLESS_PEN));
  test.each(Object.entries(LEVEL_TEXTS))("in %s", (_, text) => checkLevel(text.slice(1, -1).split("\n")));
  test.for([
    "level_01.txt",
    "capsuleClassic.lay",
    "minimaxClassic.lay",
    "smallClassic.lay",
    "testClassic.lay",
    "trappedClassic.lay",
  ])("in %s", (name, { skip }) => {
    skip(!hasReferenceLevels, NO_REFERENCE_LEVELS);
    checkLevel(String(referenceLevel(name)).trimEnd().split(/\r?\n/));
  });
});
