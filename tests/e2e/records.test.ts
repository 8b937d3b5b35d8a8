import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { startServer } from "../support/moulin.ts";
import {
  button,
  choose,
  fromMore,
  hostAsGuest,
  pasteLevel,
  signInAsGuest,
  usePages,
} from "../support/pages.ts";
import { finished, store } from "../support/records.ts";

const NAMES = [
  "<b>Bram</b>",
  "שלום 12",
  "**Cleo** @everyone 🌾",
  "W".repeat(32),
  ..."Dov Edda Finn Gus Hild Ivo Jory".split(" "),
];

describeInBrowser("the records", () => {
  const open = usePages();

  test("open from the lobby, with the player's own place and anyone's stats", async () => {
    const server = await startServer();
    const page = await open(server.url);
    await hostAsGuest(page);
    const { user_id: who } = await server.db().selectFrom("members").select("user_id").executeTakeFirst();
    const seats = [...NAMES.map((name) => ({ who: name })), { who, name: "Ada" }].map((seat, n) => ({
      ...seat,
      timeMs: 41_350 + 2150 * n,
    }));
    for (const some of [seats, seats.slice(0, 1)])
      await store(
        server.db(),
        finished("maze", some, { origin: { guildId: null, channelId: null } }),
        server.clock.now(),
      );

    await fromMore(page, "Records");
    const records = page.getByRole("dialog", { name: "Records" });
    await expect.poll(() => records.locator("bdi").allTextContents()).toEqual([...NAMES.slice(0, 10), "Ada"]);
    expect(await records.getByRole("listitem").last().textContent()).toBe("12Adayou1:05.00");
    await records.getByRole("button", { name: "<b>Bram</b>" }).click();
    await records.getByText("2 matches, 1 ranked win").waitFor();
    await choose(records, "Leaderboard");
    await records.getByLabel("Game").selectOption("Crests");
    await records.getByText("No records of Crests here yet").waitFor();
  });

  test("a result says why it earned no record, after a reload too, and only to its player", async () => {
    const server = await startServer();
    const page = await open(server.url, { viewport: { width: 360, height: 640 } });
    const code = await hostAsGuest(page);
    await choose(page, "Haunted Granary", "Puzzle");
    await pasteLevel(page, "####\n#Po#\n####");
    await button(page, "Start").click();
    await page.getByTestId("stage").waitFor();
    const watcher = await open(`${server.url}/#join=${code}`);
    await signInAsGuest(watcher, "Bram");
    for (const [key, turn] of [
      ["Space", 1],
      ["u", 0],
    ]) {
      await page.keyboard.press(key);
      await page.getByTestId("turn").getByText(`Turn ${turn}`).waitFor();
    }
    await page.keyboard.press("ArrowRight");
    await page.getByText("No record this time: a move was undone.").waitFor();
    await watcher.getByRole("region", { name: "Results" }).waitFor();

    await page.goto(`${server.url}/?lang=fr`);
    await page.getByText("un coup a été annulé.").waitFor();
    expect(await watcher.getByText("No record").count()).toBe(0);
  });

  test("so does Crests, which tells its own result", async () => {
    const page = await open((await startServer()).url, { viewport: { width: 360, height: 640 } });
    await hostAsGuest(page);
    await choose(page, "Crests", "Computer");
    await button(page, "Start").click();
    await page.locator(".crests-cells[style*='--dot']").waitFor({ state: "attached" });
    await page.getByTestId("situation").getByText("Your turn").waitFor();
    const before = page.match.state.moves.length;
    await page
      .getByLabel(/, playable/)
      .first()
      .dblclick();
    await expect.poll(() => page.match.state.moves.length).toBe(before + 2);
    await button(page, "Undo").click();
    await page.getByTestId("announcement").getByText("Taken back").waitFor({ state: "attached" });
    await button(page, "Resign").click();
    await button(page.getByRole("dialog"), "Resign").click();
    await page.getByText("No record this time: a move was undone.").waitFor();
  });
});
