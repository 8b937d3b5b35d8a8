import { type Signal, signal } from "@preact/signals";
import { Direction } from "../../shared/games/grid.ts";

/** The choice before or after this seat, going round. `choices` ascend, and the seat need not be among them. */
export function neighbourOf(choices: readonly number[], seat: number, step: 1 | -1): number {
  const next =
    step === 1
      ? (choices.find((choice) => choice > seat) ?? choices[0])
      : (choices.findLast((choice) => choice < seat) ?? choices.at(-1));
  return next ?? seat;
}

/** Whom someone follows while they have no piece of their own to steer. */
export class Follower {
  /** In ascending order. None while the viewer plays, or if there is only one player. */
  readonly choices = signal<readonly number[]>([]);
  readonly #wanted: Signal<number>;

  constructor(first: number) {
    this.#wanted = signal(first);
  }

  /** While the wanted seat is out it is the next one, and the wanted one again if that comes back. */
  get seat(): number | null {
    const [choices, wanted] = [this.choices.value, this.#wanted.value];
    if (choices.length === 0) return null;
    return choices.includes(wanted) ? wanted : neighbourOf(choices, wanted, 1);
  }

  offer(choices: readonly number[]): void {
    if (choices.join() !== this.choices.peek().join()) this.choices.value = choices;
  }

  readonly follow = (seat: number): void => {
    this.#wanted.value = seat;
  };

  /** Left and right, from any device, pass from one player to the next. */
  press(direction: Direction): void {
    const { seat } = this;
    if (seat === null || (direction !== Direction.left && direction !== Direction.right)) return;
    this.follow(neighbourOf(this.choices.peek(), seat, direction === Direction.left ? -1 : 1));
  }
}
