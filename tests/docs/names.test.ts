// What the manual points at or names must exist.
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { Command } from "commander";
import { expect, test } from "vitest";
import { addGameCommands } from "../../games/commands.ts";
import { addCommands } from "../../server/cli/commands.ts";
import { DEFAULT_LIMITS } from "../../server/limits.ts";
import { limitSetting } from "../../server/settings/settings.ts";
import { startWithDiscord } from "../support/moulin.ts";
import { commandsOf, filesIn, isShell, pages, projectFile, ROOT } from "./manual.ts";

const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** Code spans, and the commands of shell blocks. */
const codeOf = ({ prose, blocks }) => [
  ...all(prose, /`([^`]+)`/g),
  ...blocks.filter(isShell).flatMap((block) => commandsOf(block).map(({ command }) => command)),
];

/** Fails with each name, and its page, that `exists` denies. */
function expectEach(namesIn, exists) {
  const named = pages.flatMap((page) => namesIn(page).map((name) => ({ name, page })));
  expect(named).not.toEqual([]);
  const missing = named.filter(({ name, page }) => !exists(name, page));
  expect(missing.map(({ name, page }) => `${page.path}: ${name}`)).toEqual([]);
}

const inCode = (pattern) => (page) => codeOf(page).flatMap((code) => all(code, pattern));

/** As GitHub makes them. */
function anchorsOf({ prose }) {
  const slugs = all(prose, /^#+ (.*)/gm).map((title) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier === 0 ? slug : `${slug}-${earlier}`;
  });
}

const linksOf = ({ prose }) => all(prose, /(?:\]\(|(?:src|href)=")(?![a-z]+:)([^)"\s]+)/g);

function targetOf(link, page) {
  const [file, anchor] = link.split("#");
  return { path: file ? posix.join(posix.dirname(page.path), file) : page.path, anchor };
}

const sourceOf = (...folders) =>
  filesIn(...folders)
    .filter((path) => /\.(tsx?|js|py)$/.test(path) && !/node_modules|^tests\/docs/.test(path))
    .map(projectFile)
    .join("\n");

test("every relative link leads to a file, and to a heading in it", () => {
  expectEach(linksOf, (link, page) => {
    const { path, anchor } = targetOf(link, page);
    const target = pages.find((each) => each.path === path);
    return existsSync(join(ROOT, path)) && (!anchor || (target && anchorsOf(target).includes(anchor)));
  });
});

test("every page is linked from another page", () => {
  const linked = pages.flatMap((page) =>
    linksOf(page)
      .map((link) => targetOf(link, page).path)
      .filter((path) => path !== page.path),
  );
  expect(filesIn("docs", "games").filter((path) => path.endsWith(".md") && !linked.includes(path))).toEqual(
    [],
  );
});

test("the README's source has no line over 200 characters", () => {
  expect(projectFile("README.md").match(/^.{201,}/gm)).toBeNull();
});

test("every page that the code names is there", () => {
  const source =
    sourceOf("activity", "assets", "bin", "bot", "games", "sandbox", "server", "shared") +
    projectFile(".env.example");
  expect(all(source, /\b(docs\/[\w-]+\.md)/g).filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

test("every path in the project is there", () => {
  const path =
    /^((?:\.ci|\.github|activity|assets|bin|bot|docs|examples|games|kit|sandbox|server|shared|tests)\/[\w./-]*)$/g;
  expectEach(inCode(path), (name) => existsSync(join(ROOT, name)));
});

const program = new Command();
addCommands(program, null);
addGameCommands(program);
const COMMANDS = new Map(program.commands.map((command) => [command.name(), command]));
const flagsOf = (command) => ["help", "version", ...command.options.map((option) => option.name())];

test("every moulin command exists, with the flags that it is given", () => {
  expectEach(inCode(/(?:^|[|=&]\S* )moulin ([a-z][^|&]*)/g), (line) => {
    const command = COMMANDS.get(line.split(/\s/)[0]);
    return command && all(line, / --([\w-]+)/g).every((flag) => flagsOf(command).includes(flag));
  });
});

test("the command line's page has every command and flag", () => {
  const page = projectFile("docs/commands.md");
  expect([...COMMANDS.keys()].filter((name) => !page.includes(`\`moulin ${name}`))).toEqual([]);
  const code = pages.flatMap(codeOf).join("\n");
  expect(
    [...COMMANDS.values()]
      .flatMap(flagsOf)
      .filter((flag) => flag !== "version" && !code.includes(`--${flag}`)),
  ).toEqual([]);
});

test("a flag on its own belongs to a command, a benchmark or the soak", () => {
  const ours = [...COMMANDS.values()].flatMap(flagsOf);
  const tools = sourceOf("tests/bench", "tests/soak");
  expectEach(
    inCode(/^(?:npm run \S+ )?(?:-- )?--([\w-]+)/g),
    (flag) => ours.includes(flag) || new RegExp(`--${flag}\\b|\\b${flag}: \\{`).test(tools),
  );
});

test("every npm script exists", () => {
  const { scripts } = JSON.parse(projectFile("package.json"));
  const isInProject = (name, { path }) => name === "build" && /kit|tutorial/.test(path);
  expectEach(inCode(/\bnpm run ([\w:-]+)/g), (name, page) => name in scripts || isInProject(name, page));
});

test("every setting, limit and constant is one that the code has", () => {
  const source =
    sourceOf("bot", "clients", "games", "sandbox", "server", "shared", "tests") +
    projectFile("vitest.config.ts");
  const limits = Object.keys(DEFAULT_LIMITS).map(limitSetting);
  const discords = ["SPEAKING_START", "SPEAKING_STOP"];
  expectEach(inCode(/(?<![\w-])([A-Z]+(?:_[A-Z]+)+|[A-Z]+(?==))\b/g), (name) =>
    name.startsWith("LIMIT_")
      ? limits.includes(name)
      : discords.includes(name) || new RegExp(`\\b${name}\\b`).test(source),
  );
});

test("the page for players has the commands that the bot registers, with their options", async () => {
  const { sandbox } = await startWithDiscord();
  const registered = sandbox.commands().filter(({ type }) => type === 1);
  const playing = projectFile("docs/playing.md");
  expect(registered.map(({ name }) => name).filter((name) => !playing.includes(`\`/${name}`))).toEqual([]);
  expectEach(inCode(/^\/([a-z-]+(?: \[\w+\])+)$/g), (usage) => {
    const { name, options } = registered.find((command) => usage.startsWith(`${command.name} `));
    return usage === [name, ...options.map((option) => `[${option.name}]`)].join(" ");
  });
});
