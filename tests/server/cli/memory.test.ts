import { expect, test } from "vitest";
import { moulin } from "../../support/cli.ts";

/** Runs `body` in the server's own process, once it has started, and resolves to what it returns. */
async function askServer(body: string, settings: Record<string, string> = {}): Promise<unknown> {
  const probe = `
    import { createRequire } from "node:module";
    import { getHeapSpaceStatistics } from "node:v8";
    import { setImmediate as nextTurn } from "node:timers/promises";
    const ask = async () => { ${body} };
    process.on("SIGUSR2", async () => console.log("answer", JSON.stringify(await ask())));`;
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(probe)}`;
  const run = moulin(["start"], { SANDBOX: "off", NODE_OPTIONS, ...settings });
  await run.printed(/(Health)/);
  run.child.kill("SIGUSR2");
  const answer = JSON.parse(await run.printed(/answer (.+)\n/));
  // A V8 that has dropped one of the flags says so here.
  expect(run.errors).not.toMatch(/flag/);
  return answer;
}

test("a server loads only the packages that its settings call for", async () => {
  const loaded = `
    const files = Object.keys(createRequire(process.execPath).cache);
    return ["discord.js", "pg", "prom-client"].filter((name) => files.some((file) => file.includes("/node_modules/" + name + "/")));`;
  expect(await askServer(loaded)).toEqual([]);
  expect(await askServer(loaded, { ADMIN_KEY: "k".repeat(40) })).toEqual(["prom-client"]);
});

// Little is kept alive, since a large heap has no such limit.
test("the young generation grows under load, to 16 MB and no further", async () => {
  const megabytes = await askServer(`
    const kept = [];
    for (let turn = 0; turn < 400; turn++) {
      kept[turn % 10] = Array.from({ length: 5000 }, (_, index) => ({ index }));
      await nextTurn();
    }
    return getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space").space_size / 2 ** 20;`);
  expect(megabytes).toBeGreaterThan(8);
  expect(megabytes).toBeLessThanOrEqual(16);
});
