import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Events, MessageFlags } from "discord.js";
import express from "express";
import type { Browser } from "playwright-core";
import { build } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { APPLICATION } from "../../sandbox/cast.ts";
import { describeInBrowser, launchBrowser } from "../support/browser.ts";
import { button, codeForm, openWithBot, row, serveBehind } from "./stage.ts";

const ALL_SCOPES = ["identify", "rpc.activities.write", "rpc.voice.read"];

describeInBrowser("the sandbox's page", () => {
  let browser: Browser;
  let probeDir: string;

  beforeAll(async () => {
    probeDir = await mkdtemp(join(tmpdir(), "moulin-probe-"));
    const root = fileURLToPath(new URL("probe", import.meta.url));
    await build({ root, configFile: false, logLevel: "error", build: { outDir: probeDir } });
    browser = await launchBrowser();
  });

  afterAll(async () => {
    await browser.close();
    await rm(probeDir, { recursive: true });
  });

  async function openPage(query = "", viewport = { width: 1280, height: 720 }) {
    const stage = await openWithBot();
    await serveBehind(stage.sandbox, express().use(express.static(probeDir)));
    const page = await browser.newPage({ viewport });
    onTestFinished(() => page.close());
    await page.goto(stage.sandbox.pageUrl + query);
    const pane = (name) => page.getByRole("region", { name });
    const press = (name, label) => pane(name).getByRole("button", { name: label, exact: true }).click();

    /** The real SDK in a user's frame. A refusal comes back as `{ code, message }`. */
    async function sdkOf(name) {
      const body = pane(name).frameLocator("iframe").getByText("ready");
      await body.waitFor();
      const call = (command, args?) =>
        body.evaluate(
          (_, [command, args]) => sdk.commands[command](args).catch((error) => error),
          [command, args],
        );
      return {
        body,
        call,
        heard: () => body.evaluate(() => heard),
        listen: (event, args?) =>
          body.evaluate(
            (_, [event, args]) =>
              sdk
                .subscribe(event, (data) => heard.push(data), args)
                .then(
                  () => null,
                  ({ code }) => code,
                ),
            [event, args],
          ),
        async signIn(scope = ALL_SCOPES) {
          const { code } = await call("authorize", { client_id: APPLICATION.id, scope });
          const { access_token } = (await stage.api("POST", "/oauth2/token", codeForm(stage.sandbox, code)))
            .json;
          return call("authenticate", { access_token });
        },
      };
    }

    async function launch(name) {
      await press(name, "App Launcher");
      await press(name, "Launch Moulin");
      return sdkOf(name);
    }

    return { ...stage, page, pane, press, sdkOf, launch };
  }

  test("a command becomes a card, whose button launches both users into one instance", async () => {
    const { bot, page, pane, press, sdkOf, ada } = await openPage();
    bot.on(Events.InteractionCreate, (interaction) => {
      if (interaction.isButton()) return interaction.launchActivity();
      const description = `**${interaction.options.getString("game")}** <b>by</b> <@${ada.id}>`;
      return interaction.reply({ embeds: [{ description }], components: [row(button("Join"))] });
    });
    const step = () => page.locator("[aria-current=step]").textContent();
    await pane("Ada").getByRole("combobox", { name: "Message" }).fill("/play ");
    await pane("Ada").getByRole("option", { name: "Windmill Run" }).click();
    await pane("Bram").getByText("maze <b>by</b> @Ada").waitFor();
    expect(await step()).toContain("Click Join");
    await press("Ada", "Join");
    await press("Bram", "Join");
    const { user } = await (await sdkOf("Bram")).signIn();
    expect([user.username, await step()]).toEqual(["bram", "3Press Start"]);
    expect(ada.activity().participants).toEqual(["ada", "bram"]);

    await press("Bram", "Close Bram's pane");
    await expect.poll(() => ada.activity().participants).toEqual(["ada"]);
    await page.close();
    await expect.poll(() => ada.activity()).toBeNull();
  });

  test("private answers, user selects, links and silence are each shown", async () => {
    const { sandbox, bot, clock, pane, press } = await openPage();
    const link = { type: 2, style: 5, label: "Browser", url: "http://127.0.0.1:1/#secret" };
    const components = [row({ type: 5, custom_id: "who", placeholder: "Friends to ask" }), row(link)];
    bot.once(Events.InteractionCreate, (interaction) =>
      interaction.reply({ components, flags: MessageFlags.Ephemeral }),
    );
    await pane("Ada").getByRole("combobox", { name: "Message" }).pressSequentially("/pl\n");
    await pane("Ada").getByText("Only you can see this").waitFor();
    expect(await pane("Bram").getByRole("article").count()).toBe(0);
    expect(await pane("Ada").getByRole("link", { name: "Browser" }).getAttribute("rel")).toContain(
      "noopener",
    );

    await press("Ada", "Friends to ask");
    await pane("Ada").getByRole("checkbox", { name: "Captain Cleo" }).check();
    await press("Ada", "Confirm");
    await expect.poll(() => sandbox.interactions().length).toBe(2);
    clock.skip(3001);
    expect(await pane("Ada").getByRole("alert").textContent()).toBe("The application did not respond.");
  });

  test("the SDK's commands need a sign-in and their scopes", async () => {
    const { sandbox, launch } = await openPage("?users=ada&channel=dm");
    const { call, listen, signIn } = await launch("Ada");
    expect((await call("getInstanceConnectedParticipants")).code).toBe(4006);
    expect((await call("authenticate", { access_token: "forged" })).code).toBe(4009);
    sandbox.setFaults({ refuseRpcScopes: true });
    expect((await call("authorize", { client_id: APPLICATION.id, scope: ALL_SCOPES })).code).toBe(5000);
    await signIn(["identify"]);
    expect(await call("userSettingsGetLocale")).toEqual({ locale: "en-US" });
    expect((await call("setActivity", { activity: { state: "Racing" } })).code).toBe(4006);
    expect(await listen("SPEAKING_START", { channel_id: "1" })).toBe(4006);
    expect((await call("openInviteDialog")).code).toBe(4005);
    expect((await call("shareLink", { message: "a", custom_id: "x".repeat(65) })).code).toBe(4000);
  });

  test("as in Discord, a page may run WebAssembly, eval, blob workers and its own inline scripts", async () => {
    const { body } = await (await openPage("?users=ada")).launch("Ada");
    const ran = await body.evaluate(async () => {
      await WebAssembly.instantiate(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]));
      const worker = new Worker(URL.createObjectURL(new Blob(["postMessage(1)"])));
      await new Promise((resolve) => worker.addEventListener("message", resolve));
      await new Promise((resolve) =>
        setTimeout("evaluated()", 0, Object.assign(window, { evaluated: resolve })),
      );
      return [ranInline, sdk.customId];
    });
    expect(ran).toEqual([true, "undefined"]);
  });

  test("a page cannot authorize under the open dialog, nor once it has authenticated", async () => {
    const { launch, press, pane } = await openPage("?users=ada&consent=ask");
    const { call, signIn } = await launch("Ada");
    const authorize = () => call("authorize", { client_id: APPLICATION.id, scope: ["identify"] });
    const signingIn = signIn();
    await pane("Ada").getByRole("dialog").waitFor();
    expect(await authorize()).toEqual({ code: 4002, message: "Already authing" });
    await press("Ada", "Authorize");
    await signingIn;
    expect(await authorize()).toEqual({ code: 4002, message: "Already authenticated" });
  });

  test("the SDK hears of people, speech and layout, and no layout reloads it", async () => {
    const { pane, press, launch, ada, cleo } = await openPage("?users=ada&channel=voice");
    const { call, listen, signIn, heard, body } = await launch("Ada");
    await signIn();
    await listen("ACTIVITY_INSTANCE_PARTICIPANTS_UPDATE");
    await listen("ACTIVITY_LAYOUT_MODE_UPDATE");
    ada.joinVoice();
    await listen("SPEAKING_START", { channel_id: ada.channelId("voice") });
    await call("setActivity", { activity: { details: "Racing", state: "Lobby", party: { size: [1, 4] } } });
    await pane("Ada").getByText("Playing Moulin · Racing · Lobby (1 of 4)").waitFor();

    await press("Ada", "Picture-in-picture");
    await cleo.launch("voice");
    cleo.joinVoice();
    cleo.speak(true);
    await expect.poll(heard).toHaveLength(3);
    await press("Ada", "Expand");
    await press("Ada", "Phone size");
    const inset = () =>
      body.evaluate((it) => getComputedStyle(it).getPropertyValue("--discord-safe-area-inset-top"));
    await expect.poll(inset).toBe("32px");
    expect(await heard()).toMatchObject([
      { layout_mode: 1 },
      { participants: [{ id: ada.id }, { nickname: "Captain Cleo" }] },
      { user_id: cleo.id },
      { layout_mode: 0 },
    ]);
  });

  test("the invite and share dialogs bring a friend in", async () => {
    const { sandbox, pane, press, launch, sdkOf, ada, bram } = await openPage();
    const { call, signIn } = await launch("Ada");
    await signIn();
    await call("openInviteDialog");
    await press("Ada", "Send to Friends");
    await pane("Bram").getByRole("button", { name: "Friends Unread messages" }).click();
    await press("Bram", "Join");
    await (await sdkOf("Bram")).body.evaluate(() => sdk.close(4000, "Goodbye"));
    expect(await pane("Bram").getByRole("alert").textContent()).toContain("Goodbye");

    const shared = call("shareLink", { message: "Come", custom_id: "lobby-1" });
    await press("Ada", "Send to Friends");
    expect(await shared).toEqual({ success: true, didSendMessage: true, didCopyLink: false });
    await pane("Bram")
      .getByRole("article")
      .filter({ hasText: "Come" })
      .getByRole("button", { name: "Join" })
      .click();
    await expect.poll(() => bram.activity()).toMatchObject({ customId: "lobby-1", referrerId: ada.id });

    const opened = call("openExternalLink", { url: "http://127.0.0.1:1/" });
    await pane("Ada").getByRole("dialog").press("Escape");
    expect(await opened).toEqual({ opened: false });
    sandbox.setPermissions("general", "ada", { deny: ["CreateInstantInvite"] });
    await expect.poll(async () => (await call("openInviteDialog"))?.code).toBe(4006);
  });

  test("a host that ignores the handshake leaves the SDK waiting", async () => {
    const { sandbox, pane, ada } = await openPage("?users=ada");
    sandbox.setFaults({ ignoreHandshake: true });
    await ada.launch("general");
    const body = pane("Ada").frameLocator("iframe").locator("body");
    await expect.poll(() => body.textContent()).toBe("waiting");
    // Messages keep their order, so this echo arrives after any answer to the handshake.
    await body.evaluate(
      () =>
        new Promise((resolve) => {
          parent.addEventListener("message", ({ data }) => data === "ping" && postMessage("echo"));
          addEventListener("message", ({ data }) => data === "echo" && resolve(null));
          parent.postMessage("ping");
        }),
    );
    expect(await body.textContent()).toBe("waiting");
  });

  test("adding, switching and closing other panes does not reload an Activity", async () => {
    const { page, pane, press, launch } = await openPage();
    const { signIn, call } = await launch("Bram");
    await signIn();
    await page.getByRole("button", { name: "Add a person" }).click();
    await pane("Ada").getByRole("combobox", { name: "Signed in as" }).selectOption("dov");
    await press("Dov", "Close Dov's pane");
    await pane("Cleo").getByRole("combobox", { name: "Signed in as" }).selectOption("ada");
    await pane("Ada").waitFor();
    expect(await call("userSettingsGetLocale")).toEqual({ locale: "en-US" });
  });

  test("a phone shows one pane at a time, and keeps the other's Activity running", async () => {
    const { page, pane, launch } = await openPage("", { width: 360, height: 640 });
    const { signIn, call } = await launch("Ada");
    await signIn();
    const show = (name) =>
      page.getByRole("navigation", { name: "People" }).getByRole("button", { name }).click();
    await show("Bram");
    expect([await pane("Ada").isVisible(), await pane("Bram").isVisible()]).toEqual([false, true]);
    expect(await page.evaluate(() => document.body.scrollWidth)).toBe(360);
    await show("Ada");
    expect(await call("userSettingsGetLocale")).toEqual({ locale: "en-US" });
  });
});
