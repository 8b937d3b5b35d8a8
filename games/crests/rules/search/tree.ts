import { type Random, randomBelow } from "moulin/game";
import type { FastBoard } from "./fast-board.ts";
import { at, NOWHERE } from "./tables.ts";

const ROOT = 0;
const EXPLORATION = 0.8;

/**
 * Monte Carlo tree search from the position on its board, which passes proven wins and losses up the tree.
 * A node is an index. Its results are 1, 0 or -1 for the player whose move led to it.
 */
export class Tree {
  readonly #board: FastBoard;
  readonly #random: Random;
  readonly #cell: Int32Array;
  readonly #visits: Int32Array;
  readonly #total: Int32Array;
  /** The result that is certain, or 0. */
  readonly #proof: Int32Array;
  /** A node's children lie side by side, from the first of these up to the second. */
  readonly #childrenStart: Int32Array;
  readonly #childrenEnd: Int32Array;
  #size = 1;

  /** The player to move must have a move, and none that wins on the spot. */
  constructor(board: FastBoard, random: Random, maxNodes: number) {
    this.#board = board;
    this.#random = random;
    this.#cell = new Int32Array(maxNodes);
    this.#visits = new Int32Array(maxNodes);
    this.#total = new Int32Array(maxNodes);
    this.#proof = new Int32Array(maxNodes);
    this.#childrenStart = new Int32Array(maxNodes);
    this.#childrenEnd = new Int32Array(maxNodes);
    this.#expand(ROOT);
  }

  /** For the player to move: 1 or -1 once a win or a loss is proven, and 0 until then. */
  get verdict(): number {
    return 0 - at(this.#proof, ROOT);
  }

  grow(playouts: number): void {
    for (let done = 0; done < playouts && this.verdict === 0; done++) this.#visit(ROOT);
  }

  /** The legal moves, best first. */
  ranking(): number[] {
    const byProof = (one: number, other: number): number => at(this.#proof, other) - at(this.#proof, one);
    const byVisits = (one: number, other: number): number => at(this.#visits, other) - at(this.#visits, one);
    return this.#rootChildren()
      .sort((one, other) => byProof(one, other) || byVisits(one, other))
      .map((child) => at(this.#cell, child));
  }

  favourite(): number {
    return this.ranking()[0] as number;
  }

  /** Takes a proof that was found elsewhere. */
  prove(cell: number, result: 1 | -1): void {
    for (const child of this.#rootChildren()) if (at(this.#cell, child) === cell) this.#proof[child] = result;
    this.#inheritProof(ROOT);
  }

  #rootChildren(): number[] {
    return Array.from({ length: at(this.#childrenEnd, ROOT) - 1 }, (_, index) => index + 1);
  }

  #visit(node: number): number {
    if (at(this.#visits, node) === 1 && node !== ROOT) this.#expand(node);
    const result = at(this.#childrenEnd, node) === 0 ? this.#visitLeaf(node) : this.#visitChild(node);
    this.#visits[node] = at(this.#visits, node) + 1;
    this.#total[node] = at(this.#total, node) + result;
    return result;
  }

  #visitLeaf(node: number): number {
    const board = this.#board;
    const start = board.ply;
    let count = board.listMoves();
    while (count > 0 && board.findWin(count) === NOWHERE) {
      board.play(board.choice(randomBelow(this.#random, count)));
      count = board.listMoves();
    }
    // Whoever is to move now wins, unless the board is full.
    const result = count === 0 ? 0 : (board.ply - start) % 2 === 0 ? -1 : 1;
    if (board.ply === start) this.#proof[node] = result;
    while (board.ply > start) board.undo();
    return result;
  }

  #visitChild(node: number): number {
    const child = this.#mostPromisingChild(node);
    this.#board.play(at(this.#cell, child));
    const result = 0 - this.#visit(child);
    this.#board.undo();
    if (at(this.#proof, child) !== 0) this.#inheritProof(node);
    return result;
  }

  /** UCB1, with the length in bits for a logarithm. */
  #mostPromisingChild(node: number): number {
    const curiosity = EXPLORATION * Math.sqrt(32 - Math.clz32(at(this.#visits, node)));
    let best = ROOT;
    let bestPromise = Number.NEGATIVE_INFINITY;
    for (let child = at(this.#childrenStart, node); child < at(this.#childrenEnd, node); child++) {
      if (at(this.#proof, child) !== 0) continue;
      const visits = at(this.#visits, child);
      if (visits === 0) return child;
      const promise = at(this.#total, child) / visits + curiosity / Math.sqrt(visits);
      if (promise > bestPromise) {
        best = child;
        bestPromise = promise;
      }
    }
    return best;
  }

  #inheritProof(node: number): void {
    let best = -1;
    for (let child = at(this.#childrenStart, node); child < at(this.#childrenEnd, node); child++)
      best = Math.max(best, at(this.#proof, child));
    this.#proof[node] = -best;
  }

  /** In a full tree, the node stays a leaf. */
  #expand(node: number): void {
    const count = this.#board.listMoves();
    if (count === 0 || this.#size + count > this.#cell.length) return;
    this.#childrenStart[node] = this.#size;
    for (let index = 0; index < count; index++) this.#cell[this.#size++] = this.#board.choice(index);
    this.#childrenEnd[node] = this.#size;
  }
}
