// How each fenced block of the manual is tested, or why it is not.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { expect, onTestFinished } from "vitest";
import ticTacToe from "../../examples/tic-tac-toe/game.ts";
import { startSandbox } from "../../sandbox/index.ts";
import { createLog } from "../../server/logging/log.ts";
import { bundled } from "../../server/paths.ts";
import { launchBrowser } from "../support/browser.ts";
import { fastClock, skippableClock } from "../support/clock.ts";
import { withKit } from "../support/kit.ts";
import { startServer, startWithDiscord } from "../support/moulin.ts";
import { PANTRY } from "../support/pantry.ts";
import { commandsOf, isShell, projectFile } from "./manual.ts";
import { checkScript, runFragment } from "./samples.ts";
import { runCommands } from "./shell.ts";
import { holdConversation } from "./transcript.ts";

/** Only these are run, so that no new line of the manual reaches the network or the system unread. */
const RUN = [
  /^(echo \w+ \| )?moulin (backup|check|play|replay|restore|simulate|solve) /,
  /^moulin( start)?$/,
  /^(ACTIVITY_DIR=\S+ )?npm (start|run bundle)$/,
  /^npx vite build examples\//,
  /^node \w+\.mjs$/,
  /^curl [^:]*(:[^/][^:]*)* http:\/\/localhost:3000\/\S*$/,
];

export const NOT_RUN = [
  [/^npm test\b/, "It is this suite"],
  [/^npm (run package|install)\b/, "tests/install/install.test.ts packs it and installs it each way"],
  [/^docker /, "It needs a Docker engine"],
  [/^(useradd|install|systemctl|journalctl) |^cp .+ \/etc\/systemd\//, "It needs root and a running systemd"],
  [/^npm run bench\b/, "A benchmark takes minutes, and needs an idle machine"],
  [
    /^DATABASE_URL=\S+@db\.internal/,
    "It needs other machines. tests/soak/cluster.ts starts nodes this way on loopback",
  ],
];

/** How far back the review of `moulin solve` gets in its second depends on the machine. */
const VARIES = /(?<=Review of moves )[\s\S]*(?= {2}Move 20)/;

const isAny = (patterns, { command }) => patterns.some((pattern) => pattern.test(command));
const isExcused = (step) => NOT_RUN.some(([pattern]) => pattern.test(step.command));

function runShell(workspace, block) {
  const commands = commandsOf({ ...block, text: block.text.replace(VARIES, "...") });
  return runCommands(
    workspace,
    commands.filter((step) => !isExcused(step)),
  );
}

async function runOnData(workspace, block) {
  await workspace.server.stop();
  cpSync(workspace.server.dataDir, join(workspace.folder, "data"), { recursive: true });
  const backup = commandsOf({ text: "moulin backup ~/moulin-monday.db" });
  const before = block.text.includes("moulin backup") ? [] : backup;
  await runCommands({ ...workspace, env: { ...workspace.env, SANDBOX: "off" } }, [
    ...before,
    ...commandsOf(block),
  ]);
}

const checkFile = (workspace, { file }) => runCommands(workspace, [{ command: `moulin check ${file}` }]);

async function openInTwoTabs({ folder }, { file }) {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const [first, second] = [await browser.newPage(), await browser.newPage()];
  const address = pathToFileURL(join(folder, file)).href;
  await first.goto(address);
  await first.getByText("1 here").waitFor();
  await second.goto(address);
  for (const tab of [first, second]) await tab.getByText("2 here").waitFor();
  await second.goto("about:blank");
  await first.getByText("1 here").waitFor();
}

const shapeOf = (json) => JSON.parse(json, (_, value) => (typeof value === "object" ? value : typeof value));

async function compareWithHealth(_workspace, { text }) {
  const { health } = await startWithDiscord();
  expect(shapeOf(JSON.stringify(await health()))).toEqual(shapeOf(text));
}

async function driveSandbox(_workspace, { text }) {
  const clock = skippableClock();
  const given = { startSandbox, clock, pageDir: bundled("sandbox"), content: PANTRY, onTestFinished, expect };
  given.serve = (sandbox) => startServer({ env: sandbox.settings, clock });
  const starting = `
    onTestFinished(() => sandbox.close());
    const { url: serverUrl, health } = await serve(sandbox);
    await expect.poll(async () => (await health()).bot.state).toBe("ready");`;
  const body = `${text.replace(/\/\/ Start a server.*/, starting)} return { originalId, choices };`;
  const outcome = await new Function(...Object.keys(given), `return (async () => {${body}})()`)(
    ...Object.values(given),
  );
  expect(outcome).toEqual({ originalId: expect.any(String), choices: [] });
}

function logAlike(_workspace, { text }) {
  const withoutTimes = (lines) => lines.replace(/^\d\d:\d\d:\d\d /gm, "");
  let printed = "";
  const terminal = { isTTY: true, write: (line) => (printed += stripVTControlCharacters(line)) };
  for (const fold of [{}, { repeats: 12 }])
    createLog(terminal).warn({ ...fold, cause: "Service Unavailable" }, /warn +(.*?) +cause=/.exec(text)[1]);
  expect(withoutTimes(printed)).toBe(withoutTimes(text));
}

async function playBot(workspace, { text }) {
  const { url } = await startServer({ games: withKit(ticTacToe), clock: fastClock() });
  workspace.save("bot.mjs", text.replace("http://localhost:3000", url));
  await runCommands(workspace, [{ command: "node bot.mjs", shown: "Rank ..." }]);
}

const quotes =
  (...paths) =>
  (_workspace, { text }) => {
    const flat = (source) => source.replace(/^ +/gm, "");
    expect(flat(paths.map(projectFile).join("\n"))).toContain(flat(text));
  };

const KIT_EXAMPLES = [
  "templates/turns/game.ts",
  "templates/turns/game.test.ts",
  "templates/realtime/game.ts",
  "examples/liars-dice/game.ts",
];

const has =
  (words) =>
  ({ text }) =>
    text.includes(words);

/** The first that fits a block covers it: `test` tests it, or `excuse` says why nothing here can. */
export const COVERS = [
  { fits: (block) => isShell(block) && commandsOf(block).every(isExcused), excuse: "See NOT_RUN" },
  {
    fits: ({ place }) => place.startsWith("docs/tutorial.md"),
    excuse: "tests/install/install.test.ts follows the whole page",
  },
  { fits: ({ file }) => file === "bot.mjs", test: playBot },
  { fits: has('id: "tic-tac-toe"'), test: quotes("examples/tic-tac-toe/game.ts") },
  {
    fits: ({ page, language }) => page === "docs/kit.md" && language === "ts",
    test: quotes(...KIT_EXAMPLES),
  },
  { fits: has("moulin-monday.db"), test: runOnData },
  { fits: isShell, test: runShell },
  { fits: ({ file }) => /\.(json|txt)$/.test(file), test: checkFile },
  { fits: ({ file }) => /\.mjs$/.test(file), test: checkScript },
  { fits: ({ file }) => file === "tabs.html", test: openInTwoTabs, needsBrowser: true },
  { fits: has("const listings"), test: runFragment("listings[0]?.id === lobby.id") },
  { fits: has("lobby.invite("), test: runFragment("(await played).id === lobby.id") },
  { fits: has(".askToJoin("), test: runFragment('(await played).members[1]?.role === "spectator"') },
  { fits: has('> {"type":"hello"'), test: holdConversation },
  { fits: has('"backlogBytes"'), test: compareWithHealth },
  { fits: has("await startSandbox("), test: driveSandbox },
  { fits: has("rock: `"), test: quotes("assets/art/props.ts") },
  { fits: has("repeats=12"), test: logAlike },
  {
    fits: has("scrape_configs:"),
    excuse: "It needs Prometheus. tests/server/metrics.test.ts scrapes with the key",
  },
  { fits: has("meadow.py"), excuse: "tests/python/discord.test.ts runs the example" },
  { fits: has("flowchart TD"), excuse: "A diagram" },
  { fits: has("15  16  17  18  19  20  21"), excuse: "A diagram" },
];

/** Nothing covers a shell block with a command that is neither run nor excused. */
export function coverOf(block) {
  if (
    isShell(block) &&
    !block.place.startsWith("docs/tutorial.md") &&
    !commandsOf(block).every((step) => isAny(RUN, step) || isExcused(step))
  )
    return undefined;
  return COVERS.find(({ fits }) => fits(block));
}
