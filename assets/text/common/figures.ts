export interface DebugFigures {
  readonly fps: number;
  readonly roundTripMs: number;
  readonly corrections: number;
  readonly resyncs: number;
  readonly x: number;
  readonly y: number;
}

/** The same in every language. The overlay is for developers. */
export const stageFigures = {
  /** Minutes and seconds. */
  clock: (seconds: number): string => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
  debug: ({ fps, roundTripMs, corrections, resyncs, x, y }: DebugFigures): string =>
    `${Math.round(fps)} fps · round trip ${Math.round(roundTripMs)} ms · corrections ${corrections} · ` +
    `resyncs ${resyncs} · x ${x.toFixed(2)} y ${y.toFixed(2)}`,
};
