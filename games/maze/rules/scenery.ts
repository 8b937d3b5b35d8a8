// Scenery swaps a tile only for one that is equally walkable, so it cannot change the maze's routes.
import {
  DIRECTIONS,
  Direction,
  moved,
  opposite,
  type Point,
  pick,
  type Random,
  randomBelow,
  shuffled,
  sideways,
} from "moulin/game";
import {
  allCells,
  type Island,
  isInsideWalls,
  isWalkable,
  setTerrain,
  Terrain,
  terrainAt,
} from "./terrain.ts";

const CELLS_PER_RIVER = 10;
const CELLS_PER_POND = 3;
const ROAD_TILES = 18;

function innerPosts(island: Island): Point[] {
  return allCells(island)
    .map(({ x, y }) => ({ x: x + 1, y: y + 1 }))
    .filter((post) => isInsideWalls(island, post));
}

/** A meander along the lines where walls can stand, as posts and the tiles between them. */
function riverCourse(island: Island, random: Random, source: Point): Point[] {
  const flow = pick(random, DIRECTIONS) ?? Direction.down;
  const course = [source];
  let post = source;
  let heading = flow;
  while (course.length < 2 * island.cells) {
    // Bends return to the main flow at once, so a river never meets itself.
    const bends = heading === flow && randomBelow(random, 5) < 2;
    heading = bends ? (pick(random, sideways(flow)) ?? flow) : flow;
    const next = moved(post, heading, 2);
    if (!isInsideWalls(island, next) || terrainAt(island, next) !== Terrain.rampart) break;
    course.push(moved(post, heading), next);
    post = next;
  }
  return course;
}

/** Each river runs from pond to pond, under at least two bridges, of wood and of stone by turns. */
function addRivers(island: Island, random: Random): void {
  let missing = Math.ceil(island.cells / CELLS_PER_RIVER);
  for (const source of shuffled(random, innerPosts(island))) {
    if (missing === 0) return;
    if (terrainAt(island, source) !== Terrain.rampart) continue;
    const course = riverCourse(island, random, source);
    const crossings = course.filter((tile) => isWalkable(island, tile));
    if (crossings.length < 2 || course.length < island.cells) continue;
    course.forEach((tile, index) => {
      setTerrain(island, tile, index === 0 || index === course.length - 1 ? Terrain.pond : Terrain.river);
    });
    crossings.forEach((tile, index) => {
      setTerrain(island, tile, index % 2 === 0 ? Terrain.bridge : Terrain.stoneBridge);
    });
    missing--;
  }
}

function addPonds(island: Island, random: Random): void {
  const wallEnds = innerPosts(island).filter(
    (post) =>
      terrainAt(island, post) === Terrain.rampart &&
      DIRECTIONS.filter((side) => !isWalkable(island, moved(post, side))).length === 1,
  );
  for (const post of shuffled(random, wallEnds).slice(0, Math.ceil(island.cells / CELLS_PER_POND))) {
    setTerrain(island, post, Terrain.pond);
  }
}

/** Roads wander at random: they are landmarks, and say nothing about the way out. */
function layRoad(island: Island, random: Random, from: Point, surface: Terrain): void {
  let tile = from;
  let heading: Direction | undefined = Direction.none;
  for (let laid = 0; laid < ROAD_TILES && heading !== undefined; laid++) {
    tile = moved(tile, heading);
    if (terrainAt(island, tile) === Terrain.grass) setTerrain(island, tile, surface);
    const back = opposite(heading);
    heading = pick(
      random,
      DIRECTIONS.filter((side) => side !== back && isWalkable(island, moved(tile, side))),
    );
  }
}

function addRoads(island: Island, random: Random): void {
  const cells = allCells(island);
  const last = island.size - 3;
  layRoad(island, random, { x: last, y: last }, Terrain.gravel);
  layRoad(island, random, { x: 2, y: 2 }, Terrain.path);
  shuffled(random, cells)
    .slice(0, Math.floor(cells.length / 24))
    .forEach((cell, index) => {
      layRoad(island, random, cell, index % 3 === 0 ? Terrain.gravel : Terrain.path);
    });
}

export function addScenery(island: Island, random: Random): void {
  addRivers(island, random);
  addPonds(island, random);
  addRoads(island, random);
}
