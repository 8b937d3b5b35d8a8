import { CELL_COUNT, CELLS } from "../board.ts";
import { isMatch } from "../layout.ts";
import { MAX_STONES, openCells, type Position } from "../position.ts";
import {
  at,
  countBits,
  hasOppositeSides,
  lowestBit,
  NEIGHBOUR,
  NOWHERE,
  runStarts,
  SIDES,
} from "./tables.ts";

/** The opening has the most. */
export const MAX_CHOICES = 12;
const SLOTS = CELL_COUNT + 1;

/**
 * The rules again, for search: it plays and takes back in place, and allocates nothing.
 * A set of cells is two words, with cells 0 to 31 in the first. Winning moves are tested but never played.
 */
export class FastBoard {
  /** How many stones are down. */
  ply = 0;
  /** A set for each player. */
  readonly stones = new Int32Array(4);
  /** After `listMoves`, the legal cells, from `MAX_CHOICES * ply`. Deeper plies leave them alone. */
  readonly choices = new Int32Array(MAX_CHOICES * SLOTS);
  readonly #free = Int32Array.of(-1, -1);
  /** For each cell, the set that may follow it. */
  readonly #answers = new Int32Array(2 * SLOTS);
  readonly #history = new Int32Array(SLOTS).fill(NOWHERE);
  /** For each player and cell, a bit for each direction in which that player has a stone. */
  readonly #around = new Int32Array(2 * SLOTS);
  /** Each group is a tree, whose root is its newest stone. */
  readonly #parent = Int32Array.from(CELLS);
  /** For each root, the sides that its group touches. */
  readonly #sides = new Int32Array(CELL_COUNT);

  /** Nobody may have won yet. */
  constructor({ layout, moves }: Position) {
    const openings = openCells({ layout, moves: [] });
    for (const cell of [...CELLS, NOWHERE]) {
      const answers =
        cell === NOWHERE ? openings : CELLS.filter((other) => other !== cell && isMatch(layout, cell, other));
      for (const answer of answers) flip(this.#answers, 2 * cell, answer);
    }
    for (const cell of moves) this.play(cell);
  }

  get last(): number {
    return at(this.#history, this.ply);
  }

  /** Fills this ply's part of `choices`, and says how many there are. */
  listMoves(): number {
    const first = MAX_CHOICES * this.ply;
    let next = first;
    for (let word = 0; word < 2; word++)
      for (let rest = this.#freeAnswers(this.last, word); rest !== 0; rest &= rest - 1)
        this.choices[next++] = 32 * word + lowestBit(rest);
    return next - first;
  }

  choice(index: number): number {
    return at(this.choices, MAX_CHOICES * this.ply + index);
  }

  /** Of the moves just listed, one that wins on the spot, or `NOWHERE`. */
  findWin(count: number): number {
    for (let index = 0; index < count; index++) if (this.wins(this.choice(index))) return this.choice(index);
    return NOWHERE;
  }

  wins(cell: number): boolean {
    const blocks = (this.#freeAnswers(cell, 0) | this.#freeAnswers(cell, 1)) === 0;
    if (blocks && this.ply + 1 < MAX_STONES) return true;
    // Neighbours in one unbroken run are joined already. Joining two runs of the same group closes a ring.
    let sides = at(SIDES, cell);
    let latest = NOWHERE;
    let earlier = NOWHERE;
    for (let runs = runStarts(this.#ownAround(cell)); runs !== 0; runs &= runs - 1) {
      const root = this.#rootOf(at(NEIGHBOUR, 6 * cell + lowestBit(runs)));
      if (root === latest || root === earlier) return true;
      earlier = latest;
      latest = root;
      sides |= at(this.#sides, root);
    }
    return hasOppositeSides(sides);
  }

  /** How many of the mover's groups a stone here would touch. */
  countLinks(cell: number): number {
    return countBits(runStarts(this.#ownAround(cell)));
  }

  countAnswers(cell: number): number {
    return countBits(this.#freeAnswers(cell, 0)) + countBits(this.#freeAnswers(cell, 1));
  }

  play(cell: number): void {
    let sides = at(SIDES, cell);
    for (let runs = runStarts(this.#ownAround(cell)); runs !== 0; runs &= runs - 1) {
      const root = this.#rootOf(at(NEIGHBOUR, 6 * cell + lowestBit(runs)));
      this.#parent[root] = cell;
      sides |= at(this.#sides, root);
    }
    this.#sides[cell] = sides;
    this.#flipStone(cell);
    this.#history[++this.ply] = cell;
  }

  undo(): void {
    const cell = at(this.#history, this.ply--);
    this.#flipStone(cell);
    for (let runs = runStarts(this.#ownAround(cell)); runs !== 0; runs &= runs - 1) {
      let root = at(NEIGHBOUR, 6 * cell + lowestBit(runs));
      while (at(this.#parent, root) !== cell) root = at(this.#parent, root);
      this.#parent[root] = root;
    }
  }

  #freeAnswers(cell: number, word: number): number {
    return at(this.#answers, 2 * cell + word) & at(this.#free, word);
  }

  #ownAround(cell: number): number {
    return at(this.#around, 2 * cell + (this.ply & 1));
  }

  #rootOf(stone: number): number {
    let root = stone;
    while (at(this.#parent, root) !== root) root = at(this.#parent, root);
    return root;
  }

  #flipStone(cell: number): void {
    const player = this.ply & 1;
    flip(this.#free, 0, cell);
    flip(this.stones, 2 * player, cell);
    for (let direction = 0; direction < 6; direction++) {
      const slot = 2 * at(NEIGHBOUR, 6 * cell + direction) + player;
      const back = direction < 3 ? direction + 3 : direction - 3;
      this.#around[slot] = at(this.#around, slot) ^ (1 << back);
    }
  }
}

function flip(sets: Int32Array, start: number, cell: number): void {
  const word = start + (cell >> 5);
  sets[word] = at(sets, word) ^ (1 << (cell & 31));
}
