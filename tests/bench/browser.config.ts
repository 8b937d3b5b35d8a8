import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/bench/browser.ts"],
    testTimeout: 300_000,
    hookTimeout: 60_000,
    disableConsoleIntercept: true,
    expect: { poll: { timeout: 20_000, interval: 20 } },
  },
});
