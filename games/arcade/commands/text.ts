/** What `moulin simulate` prints. */
export const simulateText = {
  summary: "Run an arcade map with no screen, and print where everything ends up.",
  notes: "Frames count from 0. KEY is a letter, a digit, space, Return, Up, Down, Left or Right.",
  flags: {
    frames: "Required. Stop after this frame, unless the game ends sooner",
    seed: "Decides where actors spawn. The default is 0",
    press: "Fire a key on this frame, or on every frame of this range",
  },
  badPress: "It takes a key and a frame or a rising range, such as w@3 or Left@10-20.",
  badKey: (key: string): string => `There is no key "${key}".`,
  status: (frame: number, score: number, outcome: string | null): string =>
    `Frame ${frame}, score ${score}: ${outcome ?? "still playing"}`,
  actor: (x: number, y: number, heading: number): string => `  (${x}, ${y}), heading ${heading}`,
  overBudget: (frame: number, cause: string): string => `Stopped on frame ${frame}. ${cause}.`,
} as const;
