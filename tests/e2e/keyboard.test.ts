import { expect, test } from "vitest";
import { replayText } from "../../assets/text/en/replays.ts";
import { workshopText } from "../../games/arcade/text/en/workshop.ts";
import { expectFocus, tabTo } from "../support/access.ts";
import { describeInBrowser } from "../support/browser.ts";
import { sprints } from "../support/daily.ts";
import { startServer } from "../support/moulin.ts";
import { button, usePages } from "../support/pages.ts";

describeInBrowser("with real key presses and nothing else", () => {
  const open = usePages();

  test("a host goes from the welcome to the podium and the Workshop, and never loses their place", async () => {
    const server = await startServer({ games: sprints([{ timeMs: 41_250 }]) });
    const page = await open(server.url, { frameMs: 250, viewport: { width: 360, height: 640 } });
    const { keyboard } = page;
    const radio = (name) => page.getByRole("radio", { name, exact: true });
    const heading = (name) => page.getByRole("heading", { level: 1, name });
    async function use(name, key = "Tab") {
      await tabTo(button(page, name), key);
      await keyboard.press("Enter");
    }
    async function expectNextStops(...targets) {
      for (const target of targets) expect(await tabTo(target), `${target}`).toBe(1);
    }

    await expectNextStops(page.getByLabel("Your name"));
    await keyboard.type("Ada\n");
    await use("Start a lobby");
    await use("React");
    await expectNextStops(button(page, "Well played"));
    await keyboard.press("Escape");
    await expectFocus(button(page, "React"));
    await expectNextStops(
      button(page, "More"),
      radio("Windmill Run"),
      ...["Options", "Invite", "Start"].map((name) => button(page, name)),
    );
    await keyboard.press("Enter");

    await expectFocus(heading("You win!"));
    await use("Replay");
    await button(page, replayText.close).waitFor();
    await keyboard.press("Escape");
    await expectFocus(button(page, "Replay"));
    await tabTo(radio("Windmill Run"));
    await keyboard.press("ArrowRight");
    await use("Play Orchard Snake");
    const stage = page.getByRole("region", { name: "The orchard" });
    await expectFocus(stage);
    await expectNextStops(button(page, "Pause"));
    await keyboard.press("ArrowUp");
    await expectFocus(stage);
    await keyboard.press("Escape");
    await use("Stop the match");

    await use(/^The evening's stars/);
    await use("End the evening");
    await use("Yes, end it");
    await expectFocus(heading("You win the evening!"));
    await use("Back to the lobby");
    await use(/^The evening's stars/);
    await use("New evening");
    await button(page, "Podium").waitFor({ state: "detached" });
    await use("More", "Shift+Tab");
    await use("Records");
    await tabTo(page.getByRole("dialog").getByLabel("Game"));
    await keyboard.press("Escape");
    await expectFocus(button(page, "More"));

    await tabTo(radio("Windmill Run"));
    await keyboard.press("ArrowLeft");
    await keyboard.press("ArrowLeft");
    await use("Workshop");
    await use("Import a map");
    await tabTo(page.getByLabel("Paste a map here"));
    await keyboard.press("Escape");
    await expectFocus(button(page, "Import a map"));
    await use("A blank field", "Shift+Tab");
    await use("Actors");
    await use("Add an actor");
    await use("Delete this actor");
    await expectFocus(page.locator(".workshop-sheet"));
    await expectNextStops(button(page, "player"));
    await use(workshopText.close, "Shift+Tab");
    await expectFocus(button(page, "Workshop"));
  }, 120_000);
});
