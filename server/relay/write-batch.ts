interface Writer {
  flush(): void;
}

/**
 * Joins the writes that frames from clients cause in one turn of the event loop, since a write costs far more than
 * its bytes. It waits only for frames that have already arrived, so the busier the server, the more it saves.
 */
export class WriteBatch {
  /** Set while a client's frame is handled. What a timer sends, such as a tick, is never put off. */
  isCollecting = false;
  #writers: Writer[] = [];

  add(writer: Writer): void {
    if (this.#writers.push(writer) === 1) setImmediate(this.#flush);
  }

  readonly #flush = (): void => {
    const writers = this.#writers;
    this.#writers = [];
    for (const writer of writers) writer.flush();
  };
}
