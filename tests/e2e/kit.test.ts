import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gamesOf } from "../../server/games/load.ts";
import { describeInBrowser } from "../support/browser.ts";
import { moulin } from "../support/cli.ts";
import { games as builtIn, registryOf } from "../support/games.ts";
import { builtProject, counting, projectFrom, withKit } from "../support/kit.ts";
import { startServer } from "../support/moulin.ts";
import { startProxy } from "../support/network.ts";
import { button, choose, hostAsGuest, signInAsGuest, usePages } from "../support/pages.ts";

async function loaded(project) {
  return (await gamesOf({ GAMES: project }, registryOf(builtIn), expect.fail)).all.at(-1);
}

function edit(project, name, from, to) {
  writeFileSync(join(project, name), readFileSync(join(project, name), "utf8").replace(from, to));
}

describeInBrowser("a kit game", () => {
  const open = usePages();

  test("is picked from twenty on a phone, keeps its secrets, and shows each seat's in the replay", async () => {
    const others = Array.from({ length: 14 }, (_, index) =>
      counting({ id: `game-${index}`, name: `Game ${index}` }),
    );
    const { url } = await startServer({
      games: { ...withKit(...others), dice: await loaded(await builtProject("examples/liars-dice")) },
    });
    const fetched = [];
    const ada = await open(url, {
      viewport: { width: 360, height: 640 },
      prepare: (page) => page.on("request", (request) => fetched.push(request.url())),
    });
    const code = await hostAsGuest(ada);
    expect(fetched.filter((address) => /\/games\/.*\.js$/.test(address))).toEqual([]);
    await choose(ada, "Liar's Dice");
    await button(ada, "Start").click();
    await ada.getByText("This game needs more players").waitFor();
    const bram = await open(`${url}/#join=${code}`);
    await signInAsGuest(bram, "<b>Bram</b>");
    await ada.getByText("<b>Bram</b>").waitFor();
    await button(ada, "Start").click();
    await button(ada, "Bid").click();
    await bram.getByText("Ada bids 1 × 1s").waitFor();
    const hand = /Ada (\S+)/.exec(await ada.getByText(/^Ada [⚀-⚅]/).textContent())[1];
    expect(await bram.getByText(/^Ada ▪/).textContent()).toBe("Ada ▪▪▪▪▪");

    await button(bram, "Menu").click();
    await button(bram, "Leave the lobby").click();
    await bram.getByRole("dialog").last().getByRole("button", { name: /^Yes/ }).click();
    await ada.getByRole("heading", { name: "You win!" }).waitFor();
    await button(ada, "Replay").click();
    await ada.getByLabel("Watch as").selectOption("Spectator");
    await ada.getByText(`Ada ${hand}`).waitFor();
  });

  test("shows its own move before the server has it, and takes a new build with no reload", async () => {
    const games = { ...builtIn, marks: await loaded(await builtProject("examples/tic-tac-toe")) };
    const view = readFileSync("examples/tic-tac-toe/view.ts", "utf8").replace('"XO"', '"AB"');
    const rebuilt = await loaded(await builtProject("examples/tic-tac-toe", { "view.ts": view }));
    const server = await startServer({ games });
    const proxy = await startProxy(server.url);
    const page = await open(proxy.url);
    await hostAsGuest(page);
    await choose(page, "Tic-tac-toe");
    await button(page, "Start").click();
    await button(page, "Cell 5").click();
    await page.getByRole("button", { name: / O$/ }).waitFor();
    proxy.deafen("client");
    await page.locator(".kit button:enabled").first().click();
    await expect.poll(() => page.getByRole("button", { name: / X$/ }).count()).toBe(2);

    await server.stop();
    games.marks = rebuilt;
    await server.start();
    proxy.cut();
    await button(page, "Cell 5 A").waitFor();
    expect(await page.getByRole("button", { name: / [AB]$/ }).count()).toBe(2);
  });

  test("says what its view threw, and does not blame the device", async () => {
    const view = 'export default (_, match) => match.on("view", (view) => view.nope.x);';
    const marks = await loaded(await builtProject("examples/tic-tac-toe", { "view.ts": view }));
    const page = await open((await startServer({ games: { ...builtIn, marks } })).url);
    page.removeAllListeners("pageerror");
    await hostAsGuest(page);
    await choose(page, "Tic-tac-toe");
    await button(page, "Start").click();
    await page.getByText(/This game's view has a bug: TypeError.*'x'/).waitFor();
  });

  async function develop(template) {
    const cwd = projectFrom(`templates/${template}`);
    const dev = moulin(["dev"], { cwd });
    const page = await open(await dev.printed(/sandbox +(\S+)/), { viewport: { width: 1300, height: 800 } });
    return { cwd, dev, page, panes: [0, 1, 2].map((index) => page.frameLocator("iframe").nth(index)) };
  }

  test("under moulin dev, goes on through edits, mistakes, a step back, a drop and a newcomer", async () => {
    const { cwd, dev, page, panes } = await develop("turns");
    // Each roll is then a 2, whatever the dice.
    edit(cwd, "game.ts", "1 + context.random.int(6)", "2");
    await dev.printed(/(Reloaded)/);
    for (const pane of panes.slice(0, 2)) await button(pane, "Roll").waitFor();
    const mover = (await button(panes[0], "Roll").isEnabled()) ? 0 : 1;
    for (const pot of [2, 4]) {
      await button(panes[mover], "Roll").click();
      await button(panes[1 - mover], `Bank ${pot}`).waitFor();
    }
    edit(cwd, "view.ts", "`Bank ", "`Keep ");
    await button(panes[0], "Keep 4").waitFor();
    edit(cwd, "game.ts", "die = 2", "die = Math.random()");
    await page
      .getByRole("alert")
      .getByText(/^game\.ts:\d+: Math\.random/)
      .waitFor();
    edit(cwd, "game.ts", "Math.random()", "state.pot > 9 ? null.face : 5");
    await button(panes[1], "Keep 10").waitFor();
    await button(panes[mover], "Roll").click();
    await page
      .getByRole("alert")
      .getByText(/^An action failed\. TypeError/)
      .waitFor();
    expect(dev.errors).toMatch(/at \S*roll \(\S+game\.ts:\d\d:/);

    await button(page, "Step back").click();
    await button(panes[0], "Keep 5").waitFor();
    await button(page, "Step forward").click();
    await button(panes[0], "Keep 10").waitFor();
    await page.getByLabel("Delay").first().selectOption("60");
    await button(page, "Drop the connection for 3 seconds").first().click();
    await panes[0].getByText("Connection lost").waitFor();
    await panes[0].getByText("Connection lost").waitFor({ state: "hidden" });
    await button(page, "Add a person").click();
    await panes[2].getByRole("listitem").filter({ hasText: "Cleo" }).getByText("0 / 50").waitFor();
  });

  test("in real time, is steered by keys on the stage, and keeps its course through an edit", async () => {
    const { cwd, page, panes } = await develop("realtime");
    const knights = async () => (await (await fetch(new URL("project", page.url()))).json()).state.knights;
    await panes[0].locator(".stage:has(.stage-tag.shown)").click();
    await page.keyboard.down("ArrowUp");
    await expect.poll(async () => (await knights()).map(({ y }) => y).sort()).toEqual([10, 88]);
    edit(cwd, "game.ts", "EDGE = 10", "EDGE = 30");
    await expect.poll(async () => (await knights()).map(({ y }) => y).sort()).toEqual([30, 88]);
    await panes[1].locator(".stage-tag.shown").first().waitFor();
  });
});
