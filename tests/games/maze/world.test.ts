import fc from "fast-check";
import { expect, test } from "vitest";
import { SIZES } from "../../../games/maze/manifest.ts";
import { carveMaze } from "../../../games/maze/rules/carve.ts";
import {
  allCells,
  isCell,
  isInsideWalls,
  isWalkable,
  Terrain,
  terrainAt,
} from "../../../games/maze/rules/terrain.ts";
import { createWorld } from "../../../games/maze/rules/world.ts";
import { DIRECTIONS, moved } from "../../../shared/games/grid.ts";
import { mazeSetup } from "../../support/maze.ts";

const anyWorld = fc
  .record({ seed: fc.integer({ min: 0, max: 2 ** 31 - 1 }), size: fc.constantFrom(...Object.keys(SIZES)) })
  .map((choice) => createWorld(mazeSetup(choice)));
const forAnyWorld = (check, numRuns = 150) => fc.assert(fc.property(anyWorld, check), { seed: 1, numRuns });
const count = (island, terrain) => island.tiles.filter((tile) => tile === terrain).length;

test("there is exactly one route between any two cells", () => {
  // A graph is a tree when it is connected and has one edge fewer than it has nodes.
  forAnyWorld((world) => {
    const open = (tile) => isInsideWalls(world, tile) && isWalkable(world, tile);
    const reached = new Map([["2,2", world.start]]);
    let edgeEnds = 0;
    for (const tile of reached.values()) {
      for (const next of DIRECTIONS.map((side) => moved(tile, side)).filter(open)) {
        edgeEnds++;
        reached.set(`${next.x},${next.y}`, next);
      }
    }
    expect(edgeEnds / 2).toBe(reached.size - 1);
    expect([...reached.values()].filter((tile) => isCell(world, tile))).toHaveLength(allCells(world).length);
  });
});

test("all twelve terrains appear", () => {
  forAnyWorld((world) => {
    const seen = new Set([...world.tiles, terrainAt(world, { x: -1, y: 0 })]);
    expect([...seen].sort((a, b) => a - b)).toEqual(Object.values(Terrain));
  }, 600);
});

test("every bridge spans water, and leads from ground to ground", () => {
  forAnyWorld((world) => {
    world.tiles.forEach((terrain, index) => {
      if (terrain !== Terrain.bridge && terrain !== Terrain.stoneBridge) return;
      const tile = { x: index % world.size, y: Math.floor(index / world.size) };
      const around = DIRECTIONS.map((side) => moved(tile, side));
      const wet = around.filter((next) => [Terrain.river, Terrain.pond].includes(terrainAt(world, next)));
      expect([wet.length, around.filter((next) => isWalkable(world, next)).length]).toEqual([2, 2]);
    });
  }, 50);
});

test("the large island has Sylvajia's measurements", () => {
  const bare = carveMaze(30, { seed: 7 });
  expect([bare.size, count(bare, Terrain.grass)]).toEqual([63, 1799]);

  const world = createWorld(mazeSetup({ size: "large" }));
  expect([count(world, Terrain.shore), count(world, Terrain.gate)]).toEqual([247, 2]);
  expect(world.stepsToGate.filter((steps) => steps >= 0)).toHaveLength(2048);
  expect(terrainAt(world, { x: 60, y: 61 })).toBe(Terrain.gate);
  expect(terrainAt(world, { x: 61, y: 60 })).toBe(Terrain.gate);
  expect(terrainAt(world, { x: 62, y: 62 })).toBe(Terrain.windmill);
});

test("a seed decides the island", () => {
  expect(createWorld(mazeSetup({ seed: 5 }))).toEqual(createWorld(mazeSetup({ seed: 5 })));
  expect(createWorld(mazeSetup({ seed: 5 })).tiles).not.toEqual(createWorld(mazeSetup({ seed: 6 })).tiles);
});
