import { existsSync } from "node:fs";
import { PNG } from "pngjs";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { liveries } from "../../assets/art/knights.ts";
import { palette } from "../../assets/art/palette.ts";
import { builtInGames } from "../../games/server.ts";
import { PictureRenderer } from "../../server/pictures/renderer.ts";
import { finishedMatch } from "../support/finishes.ts";
import { gameIds } from "../support/games.ts";

/** How many pixels of the scene, which is the picture's left square, have each colour. */
function sceneColours({ png }) {
  const { width, height, data } = PNG.sync.read(Buffer.from(png));
  const counts = new Map();
  for (let y = 0; y < height; y += 2)
    for (let x = 0; x < height; x += 2) {
      const rgb = data.readUIntBE((y * width + x) * 4, 3);
      counts.set(rgb, (counts.get(rgb) ?? 0) + 1);
    }
  return { kinds: counts.size, of: (ink) => counts.get(Number.parseInt(palette[ink].slice(1), 16)) ?? 0 };
}

const stored = new Map();
const shared = new PictureRenderer({ find: async (id) => stored.get(id) }, builtInGames, console);
afterAll(() => shared.close());

function drawPicture({ match, log, language = "en" }) {
  const matchId = String(stored.size);
  stored.set(matchId, { ...log, head: { setup: log.setup } });
  return shared.draw({ ...match, matchId }, language);
}

test.each(gameIds.filter((id) => existsSync(`games/${id}/picture.ts`)))(
  "%s has a picture of how its match ended",
  async (gameId) => {
    const { match, log } = finishedMatch(gameId, ["Ada", null], {
      options: { maze: { size: "small" }, chase: { mode: "versus" } }[gameId],
    });
    const picture = await drawPicture({ match, log });
    const [end, start] = [
      picture,
      await drawPicture({ match, log: { ...log, lastStep: 0, entries: [] } }),
    ].map(sceneColours);
    expect(end.kinds).toBeGreaterThan(12);
    expect(Object.keys(palette).map(end.of)).not.toEqual(Object.keys(palette).map(start.of));
    expect(picture.description).toMatch(/Ada.*Sir Rye|Sir Rye.*Ada/);
    if (gameId === "maze")
      for (const [ink] of liveries.slice(0, 2)) expect(end.of(ink)).toBeGreaterThan(start.of(ink) + 1000);
  },
);

function openStudio(limits = {}) {
  const { match, log } = finishedMatch("crests", ["Ada", "Bram"]);
  const logs = { [match.matchId]: log, broken: { ...log, setup: { ...log.setup, rulesVersion: 99 } } };
  const find = vi.fn(async (id) => logs[id] && { ...logs[id], head: { setup: logs[id].setup } });
  const warn = vi.fn();
  const renderer = new PictureRenderer({ find }, builtInGames, { warn }, limits);
  onTestFinished(() => renderer.close());
  return { renderer, match, find, warn };
}

test("the thread starts when needed, outlives no failure, draws a roster once, and goes when idle", async () => {
  const { renderer, match, find, warn } = openStudio({ idleMs: 50 });
  expect(await renderer.draw({ ...match, matchId: "unknown" }, "en")).toBeNull();
  expect(renderer.hasThread).toBe(false);
  const renamed = { ...match, roster: [{ id: "0", name: "Someone" }, match.roster[1]] };
  const asked = [{ ...match, matchId: "broken" }, match, match, renamed];
  const [broken, first, again, redrawn] = await Promise.all(asked.map((each) => renderer.draw(each, "en")));
  expect([broken, warn.mock.calls.length, find.mock.calls.length, renderer.hasThread]).toEqual([
    null,
    1,
    4,
    true,
  ]);
  expect(again).toBe(first);
  expect(redrawn.description).not.toContain("Ada");
  expect(Buffer.compare(redrawn.png, first.png)).not.toBe(0);
  await expect.poll(() => renderer.hasThread).toBe(false);
});

test("a full queue refuses at once, and a drawing that is late is stopped", async () => {
  const { renderer, match, find, warn } = openStudio({ queued: 1, deadlineMs: 1 });
  const late = renderer.draw(match, "en");
  expect(await renderer.draw({ ...match, matchId: "another" }, "en")).toBeNull();
  expect(await late).toBeNull();
  expect([find.mock.calls.length, warn.mock.calls.length, renderer.hasThread]).toEqual([1, 1, false]);
});
