import fc from "fast-check";
import { expect, it } from "vitest";
import { cropped, inkAt } from "../../../../assets/paint/bitmap.ts";
import { toRgba } from "../../../../assets/paint/colours.ts";
import { Join, RAMPART_RISE, rampartPiece, TILE } from "../../../../assets/paint/rampart.ts";
import { joinsOf, runsAcross, tilesOf, WALLS, WATERS } from "../../../../games/maze/art/joins.ts";
import { cheeringSpot, cornerOf, footOf } from "../../../../games/maze/art/layout.ts";
import { paintIsland } from "../../../../games/maze/art/paint.ts";
import { findLandmarks } from "../../../../games/maze/art/ramparts.ts";
import { openSea, SEA_SIZE } from "../../../../games/maze/art/sea.ts";
import { SIZES } from "../../../../games/maze/manifest.ts";
import { Terrain, terrainAt } from "../../../../games/maze/rules/terrain.ts";
import { createWorld } from "../../../../games/maze/rules/world.ts";
import { mazeSetup } from "../../../support/maze.ts";

const worlds = fc
  .record({ seed: fc.integer(), size: fc.constantFrom(...Object.keys(SIZES)) })
  .map((options) => createWorld(mazeSetup(options)));

it("lays every bridge across its river, and sets every gate in its wall", () => {
  fc.assert(
    fc.property(worlds, (world) => {
      const flanks = (tile) => (runsAcross(tile) ? Join.up | Join.down : Join.left | Join.right);
      for (const tile of tilesOf(world, [Terrain.bridge, Terrain.stoneBridge])) {
        expect(joinsOf(world, tile, WATERS)).toBe(flanks(tile));
      }
      for (const tile of tilesOf(world, [Terrain.gate]))
        expect(joinsOf(world, tile, WALLS)).toBe(flanks(tile));
    }),
  );
});

it("stands towers and trees only where nobody walks", () => {
  fc.assert(
    fc.property(worlds, (world) =>
      findLandmarks(world).every(({ tile }) => terrainAt(world, tile) === Terrain.rampart),
    ),
  );
});

it.each([...Array(16).keys()])(
  "runs the rampart with joins %i to exactly the edges that it joins",
  (joins) => {
    const piece = rampartPiece(joins, 0);
    const isStone = (x, y) => (inkAt(piece, x, y) ?? "n") !== "n";
    expect(isStone(0, RAMPART_RISE + 6)).toBe((joins & Join.left) !== 0);
    expect(isStone(TILE - 1, RAMPART_RISE + 6)).toBe((joins & Join.right) !== 0);
    expect(isStone(8, 0)).toBe((joins & Join.up) !== 0);
    expect(isStone(8, piece.height - 1)).toBe((joins & Join.down) !== 0);
  },
);

it("paints any world without holes, with each terrain recognisable, out to the open sea", () => {
  fc.assert(
    fc.property(worlds, (world) => {
      const landmarks = findLandmarks(world);
      const picture = paintIsland(world, landmarks);
      expect(toRgba(picture).every((byte, index) => index % 4 !== 3 || byte === 0xff)).toBe(true);

      const middleOf = (tile) => inkAt(picture, cornerOf(tile).x + 8, cornerOf(tile).y + 7);
      const walls = tilesOf(world, [Terrain.rampart]).filter(
        ({ x, y }) => !landmarks.some(({ tile }) => tile.x === x && tile.y === y),
      );
      expect(walls.map(middleOf).join("")).toMatch(/^[1234w]+$/);
      expect(tilesOf(world, [Terrain.river]).map(middleOf).join("")).toMatch(/^[ad\x80-\xff]+$/);
      expect(tilesOf(world, [Terrain.grass]).map(middleOf).join("")).not.toMatch(/[1234d\x80-\xff]/);

      const last = footOf(cheeringSpot(world, 24));
      expect("stS").toContain(inkAt(picture, Math.round(last.x), Math.round(last.y)));

      const edge = { x: picture.width - 1, y: 0, width: 1, height: picture.height };
      const sea = openSea();
      const beyond = Array.from(
        { length: picture.height },
        (_, y) => sea.pixels[(y % SEA_SIZE) * SEA_SIZE + SEA_SIZE - 1],
      );
      expect([...cropped(picture, edge).pixels]).toEqual(beyond);
    }),
    { numRuns: 6, endOnFailure: true },
  );
});
