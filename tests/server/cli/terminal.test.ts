import { spawnSync } from "node:child_process";
import { stripVTControlCharacters } from "node:util";
import { describe, expect, test } from "vitest";
import { folderWith, hasTerminal, inTerminal } from "../../support/cli.ts";

const CSI = "\u001b[";

const WALL = "#".repeat(60);
const HALL = [WALL, `#P${"o".repeat(57)}#`, ...Array(38).fill(`#${"o".repeat(58)}#`), WALL].join("\n");

function playing(env = {}) {
  const terminal = inTerminal("play chase --level level", { cwd: folderWith({ level: HALL }), ...env });
  const { run, noted } = terminal;

  /** What the window shows: the game writes whole lines, each at its row. */
  function rows() {
    const shown = [];
    for (const piece of run.output.split(`${CSI}2J`).at(-1).split(`${CSI}K`).slice(0, -1)) {
      const [, row, text] = /\[(\d+);1H(.*)$/.exec(piece);
      shown[row - 1] = stripVTControlCharacters(text);
    }
    return shown;
  }
  async function press(keys, turn) {
    run.child.stdin.write(keys);
    await expect.poll(() => rows()[0]).toMatch(new RegExp(`Turn ${turn}$`));
  }
  async function expectRestored() {
    await terminal.expectRestored(0);
    expect(run.output).toContain(`${CSI}?25h${CSI}?1049l`);
  }
  return { run, rows, press, noted, expectRestored };
}

describe.runIf(hasTerminal)("in a terminal", () => {
  test("keys act at once, the view follows the mouse and the window, and Escape leaves", async () => {
    const { run, rows, press, noted, expectRestored } = playing();
    await press("", 0);
    await press(`${CSI}C`, 1);
    expect(rows()[2]).toMatch(/^## {2}@> · ·/);
    expect(rows().join(" ")).toContain("u undo");
    expect(run.output).toContain("38;5;");
    // The top wall has not changed, so it was written once.
    expect([run.output.split(`${CSI}2;1H`).length, run.output.includes(`${CSI}2J`)]).toEqual([2, false]);

    await press(`${"d".repeat(56)}${"s".repeat(38)}a`, 96);
    expect(rows().find((row) => row.includes("@"))).toMatch(/ ·<@ {2}##$/);
    const size = () => [Math.max(...rows().map((row) => row.length)), rows().length];
    expect(size()).toEqual([58, 20]);
    spawnSync("stty", ["-F", noted("tty"), "cols", "21", "rows", "8"]);
    await expect.poll(size).toEqual([20, 8]);
    expect(rows().join()).toContain("<@");

    run.child.stdin.write("\u001b");
    await expectRestored();
  });

  test.each([
    ["Ctrl+C", ({ run }) => run.child.stdin.write("\u0003")],
    ["SIGTERM", ({ noted }) => process.kill(Number(noted("pid")), "SIGTERM")],
  ])("NO_COLOR is honoured, and %s restores the terminal", async (_how, leave) => {
    const terminal = playing({ NO_COLOR: "1" });
    await terminal.press("", 0);
    expect(terminal.run.output).not.toMatch(/\[[\d;]+m/);
    leave(terminal);
    await terminal.expectRestored();
  });
});
