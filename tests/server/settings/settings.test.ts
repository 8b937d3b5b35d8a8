import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DEFAULT_LIMITS } from "../../../server/limits.ts";
import { readEnvironment } from "../../../server/settings/env-file.ts";
import { limitSetting, readSettings, SETTING_NAMES } from "../../../server/settings/settings.ts";
import { settingsWarnings } from "../../../server/settings/warnings.ts";
import { scratchFolder } from "../../support/moulin.ts";

const CLEAN = `DISCORD_CLIENT_ID=123456789012345678
DISCORD_CLIENT_SECRET=s3cret
DISCORD_BOT_TOKEN=to.ke-n
PUBLIC_URL=https://play.example.com
`;
const credentials = {
  DISCORD_CLIENT_ID: "123456789012345678",
  DISCORD_CLIENT_SECRET: "s",
  DISCORD_BOT_TOKEN: "t",
};
const projectFile = (name) => readFileSync(new URL(`../../../${name}`, import.meta.url), "utf8");

function fromFile(content, own = {}) {
  const path = join(scratchFolder(), ".env");
  writeFileSync(path, content);
  return readSettings(readEnvironment(path, own));
}

test("the example file gives the defaults", () => {
  expect(fromFile(projectFile(".env.example"))).toEqual(readSettings({}));
  expect(readSettings({})).toMatchObject({
    discord: null,
    host: "127.0.0.1",
    port: 3000,
    allowGuests: true,
    sandbox: true,
    sandboxPort: 3333,
  });
});

test.each([
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["a byte-order mark", `\ufeff${CLEAN}`],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16()],
  ["export, spaces and quotes", CLEAN.replace(/^(\w+)=(.*)$/gm, '  export $1 = "$2"  # a note')],
  ["curly quotes", CLEAN.replace(/=(.*)$/gm, "=“$1”")],
  ["a Bot prefix and a trailing slash", CLEAN.replace("=to.", "=Bot to.").replace(".com", ".com/")],
  ["the example's empty lines below", CLEAN + projectFile(".env.example")],
  ["capitals in the address", CLEAN.replace("https://play", "HTTPS://Play")],
])("a file with %s reads as a clean one", (_how, content) => {
  expect(fromFile(content)).toEqual(fromFile(CLEAN));
  expect(fromFile(content).discord).toMatchObject({ clientSecret: "s3cret", botToken: "to.ke-n" });
});

test.each([
  ["ADMIN_KEY=pass#word # a note", { adminKey: "pass#word" }],
  ['ADMIN_KEY="100%$HOME"# a note', { adminKey: "100%$HOME" }],
  ['ABUSE_CONTACT="C:\\new #mods"', { abuseContact: "C:\\new #mods" }],
  ["ADMIN_KEY=#later", { adminKey: null }],
  ["ADMIN_KEY=a=#b", { adminKey: "a=#b" }],
  ["ABUSE_CONTACT= # nobody yet", { abuseContact: null }],
  ["DATA_DIR=~/moulin", { dataDir: join(homedir(), "moulin") }],
  ["HOST=[::1]", { host: "::1", sandbox: true }],
])("%s is read as it was meant", (content, settings) => {
  expect(fromFile(content)).toMatchObject(settings);
});

test("quotes that reach the environment, as from docker --env-file, are taken off", () => {
  expect(fromFile("", { PORT: '"4000"', PUBLIC_URL: "''" })).toMatchObject({ port: 4000, publicUrl: null });
});

test("the environment wins over the file, unless it is empty", () => {
  expect(fromFile("PORT=4000\nSANDBOX_PORT=4001", { PORT: "5000", SANDBOX_PORT: "" })).toMatchObject({
    port: 5000,
    sandboxPort: 4001,
  });
});

test.each([
  ["DISCORD_CLIENT_SECRET=s\nDISCORD_BOT_TOKEN=t", "DISCORD_CLIENT_ID must be set too"],
  ["PORT=eighty", 'PORT must be a whole number from 0 to 65535, not "eighty"'],
  ["PUBLIC_URL=play.example.com", "PUBLIC_URL must be an address"],
  ["PUBLIC_URL=https://example.com/moulin", "with no path"],
  ["ALLOW_GUESTS=maybe", "ALLOW_GUESTS must be true or false"],
  ["LIMIT_SEAT_GRACE=5", "LIMIT_SEAT_GRACE is not a limit"],
  ["# fine\nPORT 3000", "line 2: expected NAME=value"],
  [CLEAN.replace("s3cret", "s3 cret"), /^DISCORD_CLIENT_SECRET must have only(?!.*cret)/],
  ["NODE_URL=postgres://moulin:hunter2@db/moulin", /^NODE_URL must(?!.*hunter2)/],
  [`PUBLIC_URL=${"s3cret".repeat(5)}`, /^PUBLIC_URL must(?!.*s3cret)/],
  ['DATA_DIR="./data', "line 1: the quote after DATA_DIR is not closed"],
  ["DATA_DIR=postgres://moulin:hunter2@db/moulin", /^DATA_DIR must be a folder.*DATABASE_URL(?!.*hunter2)/],
  ["HOST=localhost:3000", "HOST must be an address of this machine with no port"],
  ["HOST=http://0.0.0.0", "HOST must be"],
])("%j is refused with its cause", (content, cause) => {
  expect(() => fromFile(content)).toThrow(cause);
});

test.each([
  credentials,
  { DATABASE_URL: "postgres://db" },
  { HOST: "0.0.0.0" },
  { PUBLIC_URL: "https://example.com" },
])("the sandbox stays off with %j", (environment) => {
  expect(readSettings({ ...environment, SANDBOX: "true" }).sandbox).toBe(false);
});

test("a near miss of a setting's name is pointed out", () => {
  const environment = { DISCORD_TOKEN: "t", ALLOW_GUEST: "no", PATH: "/bin" };
  expect(settingsWarnings(environment, readSettings(environment))).toEqual([
    expect.stringMatching(/^DISCORD_TOKEN is not/),
    expect.stringMatching(/^ALLOW_GUEST is not/),
  ]);
});

test("the manual gives every setting, and every limit with its default", () => {
  const manual = projectFile("docs/settings.md").replace(/ +/g, " ");
  for (const name of SETTING_NAMES) expect(manual).toContain(`\`${name}\``);
  for (const [name, value] of Object.entries(DEFAULT_LIMITS))
    expect(manual).toContain(`| \`${limitSetting(name)}\` | ${value} |`);
});

test.each([
  ["DATA_DIR", "./data # big disk", "./data"],
  ["DATA_DIR", '"./my #1 disk" # quoted', "./my #1 disk"],
  ["PORT", "8080\t#web\r", "8080"],
  ["ADMIN_KEY", "pass#word", "pass#word"],
  ["PUBLIC_URL", " # not yet", undefined],
  ["ABUSE_CONTACT", "ask in #help # shown on /privacy", "ask in #help"],
])("docker run --env-file leaves a comment in %s=%s", (name, text, value) => {
  expect(readEnvironment(join(scratchFolder(), ".env"), { [name]: text })[name]).toBe(value);
});

test("a data folder that was made with the comment in its name is never left behind", () => {
  const folder = join(scratchFolder(), "data");
  const read = () => readEnvironment(join(folder, ".env"), { DATA_DIR: `${folder} # big disk` }).DATA_DIR;
  mkdirSync(`${folder} # big disk`);
  expect(read()).toBe(`${folder} # big disk`);
  mkdirSync(folder);
  expect(read).toThrow(/DATA_DIR could be .* both exist/);
});

test("an address that Discord will not put in a button is warned of", () => {
  const environment = { ...credentials, PUBLIC_URL: "http://attic:3000", ABUSE_CONTACT: "me" };
  expect(settingsWarnings(environment, readSettings(environment))).toEqual([
    expect.stringContaining("PUBLIC_URL has no domain"),
  ]);
});
