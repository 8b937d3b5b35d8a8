import { signal } from "@preact/signals";
import type { Direction, Point } from "moulin/game";
import { Follower } from "moulin/game/stage";
import type { SeatLabel } from "moulin/game/ui";
import { isRoundOver } from "../rules/rules.ts";
import { isAlive } from "../rules/snake.ts";
import type { Cell } from "../rules/world.ts";
import { applesOnShow, type Figure, figuresAt, type SnakeMatch } from "./figures.ts";
import { type HudState, hudState } from "./hud-state.ts";

/** What is on the board on one frame. */
export interface Tableau {
  readonly figures: readonly Figure[];
  readonly apples: readonly Cell[];
}

/** One person's part in a match, without any drawing: their turns, what they see, and what they are told. */
export class Controller {
  readonly match: SnakeMatch;
  readonly hud = signal<HudState | null>(null);
  readonly follower: Follower;
  seats: readonly SeatLabel[] = [];
  #figures: readonly Figure[] = [];

  constructor(match: SnakeMatch) {
    this.match = match;
    this.follower = new Follower(match.favourite ?? 0);
  }

  /** Where the player's head was last drawn. */
  readonly position = (): Point | undefined => this.#figures[this.match.seat ?? 0]?.head;

  press(direction: Direction, nowMs: number = performance.now()): void {
    this.follower.press(direction);
    const { seat, state } = this.match;
    const own = seat === null ? undefined : state.snakes[seat];
    if (own === undefined || own.computer || !isAlive(own) || isRoundOver(state)) return;
    // The tick being drawn moves nothing until it has ended, so a turn can still join it.
    this.match.input(direction, nowMs, true);
  }

  advance(nowMs: number, elapsedMs: number): Tableau {
    const { match } = this;
    // A spectator has no snake to keep in step with, so is spared the corrections.
    const moment = match.seat === null ? match.confirmed(nowMs) : match.predicted(nowMs);
    const known = match.seat === null || moment.from.round !== match.state.round ? moment.from : match.state;
    this.#figures = figuresAt(match.world, known, moment, this.#figures, elapsedMs);
    const living = known.snakes.flatMap((snake, seat) => (isAlive(snake) ? [seat] : []));
    const isOut = match.seat === null || !(living.includes(match.seat) || isRoundOver(known));
    this.follower.offer(isOut && !match.world.isClassic ? living : []);
    const hud = hudState(match.world, known, match.seat, moment.from.tick);
    if (JSON.stringify(hud) !== JSON.stringify(this.hud.peek())) this.hud.value = hud;
    return { figures: this.#figures, apples: applesOnShow(known.apples, this.#figures) };
  }
}
