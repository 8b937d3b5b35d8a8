import { defineConfig } from "vitest/config";
import { KIT_ALIASES } from "../../vite.config.ts";

export default defineConfig({
  resolve: { alias: KIT_ALIASES },
  test: {
    include: ["tests/bench/browser.ts"],
    testTimeout: 300_000,
    hookTimeout: 60_000,
    disableConsoleIntercept: true,
    expect: { poll: { timeout: 20_000, interval: 20 } },
  },
});
