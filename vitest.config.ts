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

/**
 * On a fresh checkout Vitest starts large files first. These are slow for their size, and would be left running
 * alone, so they start first and in this order.
 */
const SLOW = [
  ...["layout", "drawing", "tapestry", "main-job", "game-night", "controls", "every-way-in"].map(
    (name) => `e2e/${name}`,
  ),
  ...["guests", "lost-work", "records", "keyboard", "languages", "names"].map((name) => `e2e/${name}`),
  ...["fair-shares", "pictures", "cli/cli", "cli/tunnel", "cli/restore", "cli/move"].map(
    (name) => `server/${name}`,
  ),
  "docs/blocks",
  "bot/cards",
  "install/install",
  "soak/soak",
];

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => {
      const place = SLOW.findIndex((name) => moduleId.endsWith(`/tests/${name}.test.ts`));
      return place === -1 ? SLOW.length : place;
    };
    // A worker is kept only for another file of its project, so each project's files stay together.
    return (await super.sort(files)).sort(
      (a, b) => a.project.name.localeCompare(b.project.name) || rank(a) - rank(b),
    );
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
    env: { FEWER_BROWSER_PROCESSES: "true" },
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
