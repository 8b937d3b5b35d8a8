import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { folderWith } from "../support/cli.ts";
import { startServer } from "../support/moulin.ts";
import { activityIn, hostAsGuest, usePages } from "../support/pages.ts";

/** Serves a developer's page under the other name of loopback, which makes it another site. */
async function otherSite(html) {
  const { url } = await startServer({ env: { ACTIVITY_DIR: folderWith({ "index.html": html }) } });
  return url.replace("127.0.0.1", "localhost");
}

describeInBrowser("the security headers", () => {
  const open = usePages();

  test("let another site frame the page, with no proxy to replace them", async () => {
    const { url } = await startServer();
    const flags = "allow-scripts allow-same-origin allow-forms";
    const page = await open(
      await otherSite(`<iframe src="${url}" sandbox="${flags}" width=760 height=560></iframe>`),
    );
    expect(await hostAsGuest(activityIn(page))).toMatch(/\w{3}/);
  });

  test("leave a developer's game its inline scripts, eval and devices, and another server's library", async () => {
    const { url } = await startServer();
    const page = await open(
      await otherSite(`<script type="module">
        import { connect } from "${url}/client.js";
        const relay = await connect({ url: "${url}", auth: { guest: eval("'Ada'") } });
        const { capacity } = await relay.createLobby({ capacity: 3 });
        document.title = [relay.user.name, capacity, document.featurePolicy.allowsFeature("microphone")];
      </script>`),
    );
    await expect.poll(() => page.title()).toBe("Ada,3,true");
  });

  test("stop a script that is put into our page", async () => {
    const { url } = await startServer();
    const page = await (await open(url)).context().newPage();
    await page.goto(url);
    await expect(page.addScriptTag({ content: "window.wasRun = true" })).rejects.toThrow(
      /Content Security Policy/,
    );
    expect(await page.evaluate(() => document.featurePolicy.allowsFeature("microphone"))).toBe(false);
  });
});
