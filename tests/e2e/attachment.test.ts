import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { startWithDiscord } from "../support/moulin.ts";
import { button, paneUrl, usePages } from "../support/pages.ts";
import { PANTRY, utf16 } from "../support/pantry.ts";

describeInBrowser("a level attached in the sandbox's composer", () => {
  const open = usePages();

  test("is refused with its cause, or opens a lobby", async () => {
    const moulin = await startWithDiscord();
    const page = await open(paneUrl(moulin, { users: "ada" }));
    async function attach(name, buffer) {
      await page.getByRole("combobox", { name: "Message" }).fill("/play ");
      const [chooser] = await Promise.all([
        page.waitForEvent("filechooser"),
        page.getByRole("button", { name: "Attach a file" }).click(),
      ]);
      await chooser.setFiles({ name, buffer, mimeType: "text/plain" });
      await button(page, "Remove the file").waitFor();
    }
    for (const [content, answer] of [
      ["", "takes no empty file"],
      ["#".repeat(300 * 1024), "The file is 300 KiB"],
      [PANTRY.replace("+", "*"), 'Line 2, column 6: Unknown character "*"'],
    ]) {
      await attach("bad_one.txt", Buffer.from(content));
      await page.keyboard.press("Enter");
      await page.getByText(answer).waitFor();
    }
    expect((await moulin.health()).lobbies).toBe(0);

    await attach("wrong.txt", Buffer.from("?"));
    await button(page, "Remove the file").click();
    await attach("pantry.txt", utf16(PANTRY));
    await page.keyboard.press("Enter");
    await page.getByText("pantry.txt: 9 × 5, with 10 grains").waitFor();
    expect((await moulin.health()).lobbies).toBe(1);
  });
});
