import { describe, expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { COVERS, coverOf, NOT_RUN } from "./covers.ts";
import { blocks, commandsOf, isShell, readPage } from "./manual.ts";
import { runCommands } from "./shell.ts";
import { openWorkspace } from "./workspace.ts";

test("every block of the manual is covered in tests/docs/covers.ts", () => {
  expect(blocks.filter((block) => !coverOf(block)).map(({ place, text }) => `${place}\n${text}`)).toEqual([]);
});

test("every cover and excuse still has its block", () => {
  const commands = blocks.filter(isShell).flatMap(commandsOf);
  const used = blocks.map(coverOf);
  expect(COVERS.filter((cover) => !used.includes(cover))).toEqual([]);
  expect(NOT_RUN.filter(([pattern]) => !commands.some(({ command }) => pattern.test(command)))).toEqual([]);
});

test("a new block, a failing command and a wrong output are all caught", async () => {
  const source = "1. Do:\n   ```sh\n   npm start\n   make\n   ```\n\n```\nwords\n```\n";
  expect(readPage("new.md", source).blocks.map(coverOf)).toEqual([undefined, undefined]);
  const workspace = await openWorkspace();
  await expect(runCommands(workspace, [{ command: "false" }])).rejects.toThrow("false");
  await expect(runCommands(workspace, [{ command: "echo one two", shown: "one" }])).rejects.toThrow(
    "one two",
  );
});

for (const block of blocks) {
  const cover = coverOf(block);
  if (!cover?.test) continue;
  (cover.needsBrowser ? describeInBrowser : describe)(block.place, () => {
    test(block.file ?? block.text.split("\n")[0], async () => cover.test(await openWorkspace(), block));
  });
}
