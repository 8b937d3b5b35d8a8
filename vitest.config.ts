import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    // Deadlines only catch hangs, so they leave room for a slow, busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 20 } },
    // More than a small machine's cores, since matches and countdowns spend much of their time waiting.
    maxWorkers: 3,
  },
});
