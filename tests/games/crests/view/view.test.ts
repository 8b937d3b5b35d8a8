import { describe, expect, it } from "vitest";
import { addressOf, nextAmong, stepFrom } from "../../../../games/crests/art/geometry.ts";
import { charges, tinctures } from "../../../../games/crests/art/grids.ts";
import { crestsSprites } from "../../../../games/crests/art/sprites.ts";
import { chargeOf, fieldOf } from "../../../../games/crests/art/tiles.ts";
import { review } from "../../../../games/crests/rules/analysis.ts";
import { CELLS, neighboursOf } from "../../../../games/crests/rules/board.ts";
import { CrestsMove, crestsRules, refuse } from "../../../../games/crests/rules/rules.ts";
import { createState, legalCells, positionOf } from "../../../../games/crests/rules/state.ts";
import { crestsText } from "../../../../games/crests/text/en/view.ts";
import {
  LESSON_STEPS,
  startOf,
  withStone,
  lessonWorld as world,
} from "../../../../games/crests/view/lesson-steps.ts";
import {
  announcementOf,
  cellLabel,
  explainRefusal,
  situationOf,
} from "../../../../games/crests/view/narration.ts";
import {
  badgesAtStep,
  mistakesIn,
  stateAtStep,
  verdictAtStep,
} from "../../../../games/crests/view/verdicts.ts";
import { DIRECTIONS, Direction } from "../../../../shared/games/grid.ts";
import { pick } from "../../../../shared/games/random.ts";

const KINDS = [0, 1, 2, 3, 4, 5];
const empty = createState(world);
const told = (state) => ({ world, state, names: [null, "Bram"] });
const stepNamed = (name) => LESSON_STEPS.find((step) => step.name === name);
const wonBy = (name) => withStone(startOf(stepNamed(name), empty), stepNamed(name).goal);

describe("the cursor", () => {
  it("moves only to neighbours, and reaches every cell", () => {
    const reached = new Set([18]);
    for (const cell of reached) {
      for (const next of DIRECTIONS.map((direction) => stepFrom(cell, direction))) {
        expect([cell, ...neighboursOf(cell)]).toContain(next);
        reached.add(next);
      }
    }
    expect(reached.size).toBe(CELLS.length);
  });

  it("comes back down the way it went up, and stays at the edge", () => {
    for (const cell of [11, 17, 18, 24, 30, 34])
      expect(stepFrom(stepFrom(cell, Direction.up), Direction.down)).toBe(cell);
    expect([stepFrom(1, Direction.up), stepFrom(15, Direction.left)]).toEqual([1, 15]);
  });

  it("jumps round the legal cells", () => {
    expect([3, 4, 30].map((cell) => nextAmong([4, 9, 30], cell))).toEqual([4, 9, 4]);
    expect(nextAmong([], 7)).toBe(7);
  });
});

describe("the art", () => {
  it("gives each colour a hatching of its own", () => {
    const pattern = (colour) =>
      fieldOf(colour).pixels.map((ink) => ink === tinctures[colour].field.charCodeAt(0));
    expect(new Set(KINDS.map((colour) => pattern(colour).join())).size).toBe(6);
  });

  it("draws each symbol as the text names it, in an outline of its own", () => {
    expect(KINDS.map((symbol) => crestsText.tile({ colour: 0, symbol }))).toEqual(
      Object.keys(charges).map((name) => `red ${name}`),
    );
    expect(new Set(KINDS.map((symbol) => chargeOf(symbol).pixels.map(Math.sign).join())).size).toBe(6);
  });

  it("leaves every tile recognisable under the last stone, and tells the stones apart by shape", () => {
    const { hollow, stone } = crestsSprites(world.layout);
    expect(new Set(hollow.map(({ pixels }) => pixels.join())).size).toBe(2 * CELLS.length);
    expect(stone[0].pixels.map(Math.sign)).not.toEqual(stone[1].pixels.map(Math.sign));
  });
});

describe("the narration", () => {
  const opened = told(withStone(empty, 1));

  it("labels a cell with its tile, place, side, owner and whether it is playable", () => {
    expect(addressOf(36)).toEqual({ row: 7, place: 4 });
    expect(cellLabel(opened, 1, false)).toBe(
      "violet tower, row 1, cell 2, side of circles, your stone, last move",
    );
    expect(cellLabel(opened, 0, true)).toBe(
      "violet sword, row 1, cell 1, side of circles and crosses, free, playable",
    );
    expect(cellLabel(opened, 10, false)).toBe("the black cell, row 3, cell 2");
  });

  it("tells a move, whose turn it is and what must be matched", () => {
    expect(announcementOf(opened)).toBe(
      "You took violet tower, row 1, cell 2. Bram's turn. Match violet, or a tower.",
    );
    expect(explainRefusal(opened, 2, "no-match")).toBe("That is a pink sword. You need violet, or a tower.");
  });

  it.each([
    [wonBy("chain"), "You win!", "You joined two opposite sides, the circles"],
    [wonBy("ring"), "You win!", "You closed a ring"],
    [wonBy("block"), "You win!", "Bram had no answer: no free tile is red, or a tower."],
    [{ ...empty, ending: { kind: "draw" } }, "A draw", "All 36 stones are down"],
    [crestsRules.play(world, empty, [0, CrestsMove.resign]), "Bram wins!", "You resigned."],
    [crestsRules.play(world, empty, [1, CrestsMove.timeout]), "You win!", "Bram ran out of time."],
  ])("explains ending %#", (state, headline, detail) => {
    expect(situationOf(told(state))).toEqual({ headline, detail: expect.stringContaining(detail) });
  });
});

it.each(LESSON_STEPS.filter(({ goal }) => goal !== undefined))(
  "the lesson's $name is a legal game that only its goal wins",
  ({ moves, goal }) => {
    let state = empty;
    for (const [ply, cell] of moves.entries()) {
      expect(refuse(world, state, [ply % 2, cell])).toBeNull();
      state = withStone(state, cell);
    }
    expect(legalCells(world, state).filter((cell) => withStone(state, cell).winner === 0)).toEqual([goal]);
  },
);

describe("the review", () => {
  /** A random game, proven back to its 22nd stone. */
  function reviewed(seed) {
    const random = { seed };
    let final = empty;
    while (final.ending === null) final = withStone(final, pick(random, legalCells(world, final)));
    const proofs = new Map();
    let ply = final.moves.length;
    for (const move of review(positionOf(world, final), () => ply <= 22)) {
      ply = move.ply;
      proofs.set(ply, move);
    }
    return { final, proofs };
  }
  const { final, proofs } = [1, 2, 3, 4, 5, 6]
    .map(reviewed)
    .find((game) => game.final.winner !== null && game.proofs.get(mistakesIn(game.proofs)[0])?.value === 1);
  const story = told(final);
  const [step] = mistakesIn(proofs);

  it("shows where a win was thrown away, and the cells that would have kept it", () => {
    const { played, bestMoves } = proofs.get(step);
    expect(verdictAtStep(story, proofs, step)).toContain("threw away a proven win");
    expect(verdictAtStep(story, proofs, step)).toContain(crestsText.tile(world.layout[played]));
    expect(badgesAtStep(story, proofs, step)).toEqual(
      new Map([[played, "throws"], ...bestMoves.map((cell) => [cell, "keeps"])]),
    );
    expect(legalCells(world, stateAtStep(final, step))).toEqual(
      expect.arrayContaining([played, ...bestMoves]),
    );
  });

  it("names the winner where that is proven, and says so where it is not", () => {
    const winner = story.names[final.winner] ?? "You";
    expect(verdictAtStep(story, proofs, final.moves.length - 1)).toContain(`${winner} can force a win`);
    expect(verdictAtStep(story, proofs, 0)).toContain("not proven");
    expect(crestsText.review.summary(1, 12)).toBe("1 proven mistake. Moves 1 to 12 are unproven.");
  });
});
