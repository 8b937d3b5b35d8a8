// The README and the manual, split into fenced blocks and prose.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");
export const projectFile = (path) => readFileSync(join(ROOT, path), "utf8");

const FENCE = /^( *)(`{3,}|~{3,})(.*)\n([\s\S]*?)^ *\2 *$/gm;

/** A fence's first word is its language, and its second the file that the reader saves it as. */
export function readPage(path, source) {
  const blocks = [...source.matchAll(FENCE)].map(({ 1: indent, 3: info, 4: body, index }) => {
    const [language, file] = info.trim().split(/ +/);
    const place = `${path}:${source.slice(0, index).split("\n").length}`;
    return { page: path, place, language, file, text: body.replace(new RegExp(`^${indent}`, "gm"), "") };
  });
  return { path, blocks, prose: source.replace(FENCE, "") };
}

export const filesIn = (...folders) =>
  folders.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((file) => `${folder}/${file}`),
  );

export const pages = ["README.md", "CONTRIBUTING.md", ...filesIn("docs", "games")]
  .filter((path) => path.endsWith(".md"))
  .map((path) => readPage(path, projectFile(path)));

export const blocks = pages.flatMap((page) => page.blocks);

export const isShell = ({ language }) => ["sh", "bash", "console"].includes(language);

/** Each with the output that is shown for it, which only a `console` block has. */
export function commandsOf({ language, text }) {
  const lines = text.replace(/ *\\\n */g, " ");
  const withoutComment = (line) => line.replace(/(^| +)# .*/, "");
  if (language !== "console")
    return lines
      .split("\n")
      .map((line) => ({ command: withoutComment(line) }))
      .filter(({ command }) => command !== "");
  return lines
    .split(/^\$ /m)
    .slice(1)
    .map((step) => step.split("\n"))
    .map(([line, ...output]) => ({ command: withoutComment(line), shown: output.join("\n") }));
}

/** What the manual shows, as a pattern in which `...` stands for anything. */
export function shownAs(shown) {
  const parts = shown.trimEnd().split("...");
  return new RegExp(
    `^${parts.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("[^]*?")}\\s*$`,
  );
}
