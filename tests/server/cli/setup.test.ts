import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { APPLICATION, HOME_GUILD, OTHER_GUILD } from "../../../sandbox/cast.ts";
import { readEnvironment } from "../../../server/settings/env-file.ts";
import {
  addressesOf,
  apiWithGuilds,
  bareSandbox,
  folderWith,
  hasTerminal,
  inTerminal,
  moulin,
  runMoulin,
} from "../../support/cli.ts";

const { id, botToken: token, secret } = APPLICATION;
const CREDENTIALS = { DISCORD_CLIENT_ID: id, DISCORD_BOT_TOKEN: token, DISCORD_CLIENT_SECRET: secret };
const EXAMPLE = readFileSync(new URL("../../../.env.example", import.meta.url), "utf8");

async function prepareSetup(files = {}, guilds = undefined) {
  const sandbox = await bareSandbox();
  const cwd = folderWith(files);
  const env = { cwd, ...addressesOf(sandbox) };
  if (guilds) env.DISCORD_API_URL = await apiWithGuilds(sandbox, guilds);
  return {
    sandbox,
    cwd,
    env,
    setup: (...answers) =>
      runMoulin(["setup"], { ...env, input: answers.map((line) => `${line}\n`).join("") }),
    text: () => readFileSync(join(cwd, ".env"), "utf8"),
    values: () => readEnvironment(join(cwd, ".env"), {}),
    modes: () =>
      Object.fromEntries(readdirSync(cwd).map((name) => [name, statSync(join(cwd, name)).mode & 0o777])),
  };
}

test("two piped secrets make a private .env, on which the bot starts", async () => {
  const { setup, values, modes, env, sandbox } = await prepareSetup();
  const { status, output, errors } = await setup(token, secret);
  expect([status, errors, values(), modes()]).toEqual([0, "", CREDENTIALS, { ".env": 0o600 }]);
  expect(output).toContain("moulin start --tunnel");
  expect(output).toContain(
    `https://discord.com/oauth2/authorize?client_id=${id}&scope=bot+applications.commands&permissions=274877959169`,
  );
  expect(output).not.toMatch(new RegExp(`${token}|${secret}`));
  expect(output).toMatch(/Saved in .*\nAnybody on Discord can use this installation/);
  await moulin(["start"], env).printed(/Open to +(anybody on Discord)/);
  await expect.poll(sandbox.botOnline).toBe(true);
});

test("each wrong answer is explained and asked again, and what the Portal lacks is listed", async () => {
  const { setup, values, sandbox } = await prepareSetup();
  sandbox.setFaults({ missingRedirect: true });
  sandbox.setApplication({ flags: 0 });
  sandbox.failNext({ path: "/oauth2/token", status: 503 });
  const { status, output } = await setup(
    ...["", id, "two words", "stale", ` "Bot ${token}" \r`],
    ...[secret, token, "stale", `DISCORD_CLIENT_SECRET=${secret}`],
    ...["http://play.example.com", "play.example.com/moulin", "play.example.com/"],
    "Ada's #mods channel",
  );
  expect([status, values()]).toEqual([
    0,
    { ...CREDENTIALS, PUBLIC_URL: "https://play.example.com", ABUSE_CONTACT: "Ada's #mods channel" },
  ]);
  expect(output).toMatch(
    /Nothing was entered.*is an id.*only letters.*Reset Token, then.*HTTP 503.*is the bot token.*Reset Secret, then.*not HTTPS.*no path/s,
  );
  expect(output).toMatch(
    /1\. .*add the redirect.*\n.*moulin start\n.*map the prefix \/ to play\.example\.com\n.*Enable Activities/,
  );
});

test("a copy of the example, saved by Notepad, is filled in where it stands", async () => {
  const saved = `${EXAMPLE}export PORT = "4000" # mine`.replaceAll("\n", "\r\n");
  const { setup, text, modes } = await prepareSetup({ ".env": Buffer.from(`\ufeff${saved}`, "utf16le") });
  await setup(token, secret, "");
  const filled = saved.replace(/^(DISCORD_\w+)=/gm, (line, name) => line + CREDENTIALS[name]);
  expect([text(), modes()]).toEqual([`${filled}\r\n`, { ".env": 0o600 }]);
});

test("a value is replaced only after a yes, and a link stays a link", async () => {
  const old = `DISCORD_CLIENT_ID=${id}\nexport DISCORD_BOT_TOKEN=old\nDISCORD_CLIENT_SECRET='${secret}' # kept\n`;
  const { setup, text, cwd, modes } = await prepareSetup({ real: old });
  symlinkSync("real", join(cwd, ".env"));
  const declined = await setup(token, "", "", "n");
  expect(declined).toMatchObject({
    status: 1,
    output: expect.stringContaining("Replace DISCORD_BOT_TOKEN in"),
  });
  expect([text(), Object.keys(modes())]).toEqual([old, [".env", "real"]]);
  expect((await setup(token, "", "", "y")).status).toBe(0);
  expect([text(), lstatSync(join(cwd, ".env")).isSymbolicLink()]).toEqual([old.replace("old", token), true]);
});

test("one Enter too many replaces nothing, and loses no new token", async () => {
  const { setup, values } = await prepareSetup({ ".env": "DISCORD_BOT_TOKEN=old" });
  expect([(await setup(token, secret, "", "")).status, values()]).toEqual([1, { DISCORD_BOT_TOKEN: "old" }]);
  expect([(await setup("", "", "", "Yes")).status, values()]).toEqual([0, CREDENTIALS]);
});

test("a secret pasted once too often becomes neither the address nor the contact", async () => {
  const { setup, values } = await prepareSetup();
  const { output } = await setup(token, secret, secret, "play.example.com", token, "");
  expect(values()).toEqual({ ...CREDENTIALS, PUBLIC_URL: "https://play.example.com" });
  expect(output).not.toMatch(new RegExp(`${token}|${secret}`));
});

test("a file saved as ANSI is refused with the cause, and left alone", async () => {
  const { setup, text } = await prepareSetup({ ".env": Buffer.from("DATA_DIR=données\n", "latin1") });
  const before = text();
  expect(await setup(token, secret)).toMatchObject({
    status: 1,
    errors: expect.stringContaining("not UTF-8"),
  });
  expect(text()).toBe(before);
});

test("at the end of the input .env is untouched, and the next run has the accepted token", async () => {
  const { setup, text, values, modes } = await prepareSetup({ ".env": "PORT=4000" });
  expect([(await setup("stale")).status, Object.keys(modes())]).toEqual([1, [".env"]]);
  expect(await setup(token)).toMatchObject({ status: 1, errors: expect.stringContaining(".env.unfinished") });
  expect([text(), modes()[".env.unfinished"]]).toEqual(["PORT=4000", 0o600]);
  expect((await setup("", secret)).status).toBe(0);
  expect([values(), modes()]).toEqual([{ ...CREDENTIALS, PORT: "4000" }, { ".env": 0o600 }]);
});

test("it says when the environment would win over what it wrote", async () => {
  const { env } = await prepareSetup();
  const { output } = await runMoulin(["setup"], {
    ...env,
    DISCORD_BOT_TOKEN: "old",
    input: `${token}\n${secret}`,
  });
  expect(output).toContain("DISCORD_BOT_TOKEN is also set in the environment");
});

describe("the allowed servers", () => {
  const TWINS = ["1200000000000000003", "1200000000000000004"].map((id) => ({ id, name: "Twin\u001b[2J" }));
  const GUILDS = [HOME_GUILD, OTHER_GUILD, ...TWINS];
  const ELSEWHERE = "81384788765712384";

  test("are chosen by number, name or link, and each mistake is asked again", async () => {
    const { setup, values } = await prepareSetup({ ".env": "ALLOW_GUESTS=true" }, GUILDS);
    const choice = `2 1, millbrook, https://discord.com/channels/${ELSEWHERE}/1210000000000000001,`;
    const { status, output } = await setup(token, secret, "", "5", "Chess Club", TWINS[0].name, ",", choice);
    expect([status, values().ALLOWED_GUILDS]).toEqual([0, `${OTHER_GUILD.id},${HOME_GUILD.id},${ELSEWHERE}`]);
    expect(output).toMatch(
      /1\. Millbrook.*2\. Far Shore.*the number 5.*"Chess Club" is not an id.*more than one server.*names none.*only in Far Shore.*does not restrict guests/s,
    );
    expect(output).not.toContain("\u001b");
  });

  test("can be typed when Discord gives no list, and a refused answer at the end of the input writes nothing", async () => {
    const { setup, values, sandbox } = await prepareSetup();
    sandbox.failNext({ path: "/guilds", status: 503, times: 2 });
    expect([(await setup(token, secret, "", "1")).status, values()]).toEqual([1, {}]);
    const { output } = await setup("", "", "", ELSEWHERE);
    expect(output).toContain("Discord did not list");
    expect(values()).toEqual({ ...CREDENTIALS, ALLOWED_GUILDS: ELSEWHERE });
  });

  test("stay as they were written, and are opened only after a yes", async () => {
    const written = `${ELSEWHERE}, ${HOME_GUILD.id},`;
    const { setup, values } = await prepareSetup({ ".env": `ALLOWED_GUILDS=${written}` }, []);
    expect((await setup(token, secret, "", "any", "n")).output).toMatch(
      /no server yet.*Replace ALLOWED_GUILDS.*only in/s,
    );
    expect((await setup("", "", "", "")).status).toBe(0);
    expect(values()).toEqual({ ...CREDENTIALS, ALLOWED_GUILDS: written });
    expect((await setup("", "", "", "any", "y")).output).toContain(
      "Anybody on Discord can use this installation",
    );
    expect(values().ALLOWED_GUILDS).toBe("any");
  });
});

describe.runIf(hasTerminal)("in a terminal", () => {
  test("secrets never show, even pasted early or recalled, and the address does", async () => {
    const { env, values, sandbox } = await prepareSetup();
    const { run, expectRestored } = inTerminal("setup", env);
    const gate = sandbox.holdNext({ path: "/@me" });
    await run.printed(/(◆.*Bot token)/);
    run.child.stdin.write(`${token}x\u007f\r`);
    await gate.reached;
    run.child.stdin.write(`${secret}\r`);
    gate.open();
    await run.printed(/(◆.*Public address)/);
    run.child.stdin.write("\u001b[Aplay.example.com");
    await run.printed(/(◆.*Public address.*play\.example\.com)/s);
    run.child.stdin.write("\r");
    await run.printed(/(◆.*Abuse contact)/);
    run.child.stdin.write("\u0004");
    await run.printed(/(◆.*Allowed servers)/);
    run.child.stdin.write("\u0004");
    await expectRestored(0);
    expect(values()).toEqual({ ...CREDENTIALS, PUBLIC_URL: "https://play.example.com" });
    expect(run.output).not.toMatch(new RegExp(`${token}|${secret}`));
  });

  test("answers may be pasted together, with any line ending", async () => {
    const { env, values } = await prepareSetup();
    const { run, expectRestored } = inTerminal("setup", env);
    await run.printed(/(◆.*Bot token)/);
    run.child.stdin.write(`${token}\n${secret}\r\n\r\r`);
    await expectRestored(0);
    expect(values()).toEqual(CREDENTIALS);
    expect(run.output).not.toMatch(new RegExp(`${token}|${secret}`));
  });

  test.each([
    ["Ctrl+C", "half\u0003"],
    ["Ctrl+D", "\u0004"],
  ])("%s stops it, and keeps the token", async (_name, keys) => {
    const { env, modes } = await prepareSetup();
    const { run, expectRestored } = inTerminal("setup", env);
    await run.printed(/(◆.*Bot token)/);
    run.child.stdin.write(`${token}\r`);
    await run.printed(/(◆.*Client secret)/);
    run.child.stdin.write(keys);
    await expectRestored(1);
    expect(modes()).toEqual({ ".env.unfinished": 0o600 });
  });
});
