import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readEnvironment } from "../../../server/settings/env-file.ts";
import { readSettings } from "../../../server/settings/settings.ts";
import { scratchFolder } from "../../support/moulin.ts";

const [A, B, CHANNEL] = ["81384788765712384", "1234567890123456789", "222222222222222222"];

function read(content: string, own: Record<string, string> = {}): readonly string[] | null {
  const path = join(scratchFolder(), ".env");
  writeFileSync(path, content);
  return readSettings(readEnvironment(path, own)).allowedGuilds;
}

const inFile = (value: string) => read(`ALLOWED_GUILDS=${value}`);
const inEnvironment = (value: string) => read("", { ALLOWED_GUILDS: value });

test.each([
  `${A},${B}`,
  ` ${A} , ${B}, `,
  `${A} ${B}`,
  `${A};${B}`,
  `${A}，${B}`,
  `"${A}, ${B}"`,
  `"${A}", "${B}"`,
  `'${A}' '${B}'`,
  `“${A}”,“${B}”`,
  `["${A}", "${B}"]`,
  `${A},,${B},${A}`,
  `${A},\u00a0${B}\u200b # ours, and the club's`,
  `https://discord.com/channels/${A}/${CHANNEL},${B}`,
  `${A}, <https://ptb.discord.com/channels/${B}/${CHANNEL}/${CHANNEL}> discord.com/events/${A}/${CHANNEL}`,
])("%s is the two servers", (value) => {
  expect([inFile(value), inEnvironment(value)]).toEqual([
    [A, B],
    [A, B],
  ]);
});

test.each(["", "any", '"Any"', " # not yet"])("%j is any server", (value) => {
  expect([inFile(value), inEnvironment(value)]).toEqual([null, null]);
});

test.each([
  ["Chess Club", '"Chess Club" is not an id. In Discord, right-click'],
  [`${A}, Chess Club`, '"Chess Club" is not an id'],
  [`Chess Club (${A})`, "has something beside the id"],
  ["https://discord.gg/abcdef", "is an invitation"],
  [`https://discord.com/channels/@me/${CHANNEL}`, "is a link to a direct message"],
  [`https://example.com/channels/${A}/${CHANNEL}`, "has something beside the id"],
  ["#general", '"#general" is a channel'],
  [`<#${CHANNEL}>`, "is a channel"],
  ["1.23457E+18", "a spreadsheet has rounded"],
  [A.slice(0, 12), "is not a whole id"],
  [A + B, "A comma may be missing"],
  [`${A},any`, "write the word any alone"],
  ["*", "write the word any alone"],
  ["none", "is not an id"],
  [",", "It names none"],
  ["[]", "It names none"],
  ["s3cret".repeat(5), /^ALLOWED_GUILDS must be ids(?!.*s3cret)/],
])("%s is refused with its cause", (value, cause) => {
  expect(() => inFile(value)).toThrow(cause);
  expect(() => inEnvironment(value)).toThrow(cause);
});

test.each(["ALLOWED_GUILD", "ALLOW_GUILDS", "ALLOWED_GUILD_IDS", "ALLOWED_SERVERS", "allowed_guilds"])(
  "the name %s stops start-up, unless the real one is set too",
  (name) => {
    expect(() => read("", { [name]: A })).toThrow(`${name} is not a setting`);
    expect(read(`ALLOWED_GUILDS=${B}`, { [name]: A })).toEqual([B]);
  },
);

test("an empty value further down, or in the environment, does not lift the list", () => {
  expect(read(`ALLOWED_GUILDS=${A}\nALLOWED_GUILDS=`, { ALLOWED_GUILDS: "" })).toEqual([A]);
});
