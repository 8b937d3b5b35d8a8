import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { clickFor } from "../support/cards.ts";
import { askForCode, codeIn, postCard } from "../support/desktop.ts";
import { scratchFolder, startServer, startWithDiscord } from "../support/moulin.ts";
import { describeInPython, python } from "../support/python.ts";

const MEADOW = fileURLToPath(new URL("../../examples/pygame/meadow.py", import.meta.url));
const IN_LOBBY = /In lobby (\S+)/;

describeInPython("the pygame example", () => {
  test("is linked once, is joined through its card, and can be signed out", async () => {
    const { url, ada, bram } = await startWithDiscord();
    async function link(person, ...mistakes) {
      const env = { MOULIN_URL: `${url}/`, XDG_CONFIG_HOME: scratchFolder() };
      const game = python([MEADOW], env);
      await game.printed(/(type \/link in Discord)/);
      const typed = ` ${codeIn(await askForCode(person))
        .toLowerCase()
        .replaceAll("-", " ")} `;
      game.child.stdin.write([...mistakes, typed, ""].join("\r\n"));
      return { game, env, code: await game.printed(IN_LOBBY) };
    }
    const [host, friend] = await Promise.all([link(ada, "WRONG"), link(bram)]);
    const folder = join(friend.env.XDG_CONFIG_HOME, "moulin");
    const file = join(folder, readdirSync(folder)[0]);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    friend.game.child.kill("SIGINT");
    await friend.game.status;
    const again = python([MEADOW], friend.env);
    await again.printed(IN_LOBBY);
    expect(again.output).not.toContain("/link");

    const card = await postCard(ada);
    await expect.poll(() => card.embed().title).toBe("Meadow");
    await clickFor(bram, card, "Join");
    await again.printed(new RegExp(`(In lobby ${host.code})\\nMet Ada`));
    await host.game.printed(/(Met Bram)/);
    await expect.poll(() => card.field("Players")).toBe("Ada, Bram");

    const { token } = JSON.parse(readFileSync(file, "utf8"));
    expect(await python(["-m", "discordsdk", "sign-out"], friend.env).status).toBe(0);
    expect(readdirSync(folder)).toEqual([]);
    await expect.poll(() => again.errors).toContain("not_running");
    await python([MEADOW], { MOULIN_URL: url, MOULIN_TOKEN: token }).printed(/(Playing alone)/);
  });

  test("plays alone with no server, and says why", async () => {
    const { url, stop } = await startServer();
    await stop();
    const game = python([MEADOW], { MOULIN_URL: url, XDG_CONFIG_HOME: scratchFolder() });
    await game.printed(/(Playing alone)/);
    await expect.poll(() => game.errors).toContain(`Cannot play online at ${url}`);
  });
});
