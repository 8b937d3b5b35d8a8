export interface DebugFigures {
  readonly fps: number;
  readonly roundTripMs: number;
  readonly corrections: number;
  readonly resyncs: number;
  readonly x: number;
  readonly y: number;
}

export const stageText = {
  go: "Go!",
  clickForKeys: "Click the game to use the keyboard",
  you: "You",
  away: "away",
  /** Minutes and seconds. */
  clock: (seconds: number): string => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
  debug: ({ fps, roundTripMs, corrections, resyncs, x, y }: DebugFigures): string =>
    `${Math.round(fps)} fps · round trip ${Math.round(roundTripMs)} ms · corrections ${corrections} · ` +
    `resyncs ${resyncs} · x ${x.toFixed(2)} y ${y.toFixed(2)}`,
};
