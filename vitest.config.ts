import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { KIT_ALIASES } from "./vite.config.ts";

const BROWSER = ["tests/e2e/**/*.test.ts"];
/** These replace modules and globals, or count the process's timers, so each needs a process of its own. */
const ISOLATED = [
  "tests/activity/**/*.test.ts",
  "tests/games/*/view/*.test.ts",
  "tests/server/relay/presence.test.ts",
];

/** For `npm run test:slow`. */
const INSTALLS_AND_SOAK = ["tests/install/*.test.ts", "tests/soak/*.test.ts"];

/** On a fresh checkout Vitest starts large files first. These are small but slow, and would be left running alone. */
const SLOW = /\/(e2e\/(game-night|main-job|drawing|controls)|bot\/cards)\.test\.ts$/;

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (SLOW.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  resolve: { alias: KIT_ALIASES },
  test: {
    // Deadlines only catch hangs, so they leave room for a slow, busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 20 } },
    // The server takes over a second to import, so a worker keeps it from one file to the next.
    isolate: false,
    // More workers than cores, because tests mostly wait for ticks and timers.
    maxWorkers: 4,
    sequence: { sequencer: SlowFirst },
    projects: [
      {
        extends: true,
        test: {
          name: "node",
          include: ["tests/**/*.test.ts"],
          exclude: [...BROWSER, ...ISOLATED, ...INSTALLS_AND_SOAK],
        },
      },
      { extends: true, test: { name: "slow", include: INSTALLS_AND_SOAK } },
      {
        extends: true,
        test: {
          name: "isolated",
          include: ISOLATED,
          isolate: true,
          setupFiles: "tests/support/page-globals.ts",
        },
      },
      // Afterwards, because Chromium would starve the others.
      {
        extends: true,
        test: { name: "browser", include: BROWSER, maxWorkers: 3, sequence: { groupOrder: 1 } },
      },
    ],
  },
});
