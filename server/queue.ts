/** Runs tasks one after another, whether or not they fail. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();
  #size = 0;

  get isEmpty(): boolean {
    return this.#size === 0;
  }

  run<Value>(task: () => Promise<Value>): Promise<Value> {
    this.#size++;
    const done = this.#last.then(task).finally(() => this.#size--);
    this.#last = done.catch(() => {});
    return done;
  }
}
