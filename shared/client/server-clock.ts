const SAMPLES = 8;

/** The server's time, worked out from round trips. */
export class ServerClock {
  #samples: { readonly roundTripMs: number; readonly offsetMs: number }[] = [];

  /** The median of the latest round trips. */
  get roundTripMs(): number {
    return this.#fastestFirst()[(this.#samples.length - 1) >> 1]?.roundTripMs ?? 0;
  }

  /** The fastest trip leaves the least doubt about when the server read its clock. */
  now(): number {
    return performance.now() + (this.#fastestFirst()[0]?.offsetMs ?? 0);
  }

  /** Takes the server's answer to what was asked at `askedAtMs`, and returns that round trip. */
  note(askedAtMs: number, serverTime: number): number {
    const roundTripMs = performance.now() - askedAtMs;
    const offsetMs = serverTime - askedAtMs - roundTripMs / 2;
    // An older sample that cannot be squared with this one is from before a clock jumped, or the device slept.
    const agreeing = this.#samples.filter(
      (older) => Math.abs(older.offsetMs - offsetMs) <= (older.roundTripMs + roundTripMs) / 2 + 2,
    );
    this.#samples = [...agreeing.slice(1 - SAMPLES), { roundTripMs, offsetMs }];
    return roundTripMs;
  }

  #fastestFirst(): { readonly roundTripMs: number; readonly offsetMs: number }[] {
    return [...this.#samples].sort((a, b) => a.roundTripMs - b.roundTripMs);
  }
}
