// What Moulin adds to a project's Vite.

import { relative } from "node:path";
import type { CSSOptions, ESTree, Plugin } from "vite";
import { isKitFile, isOwnFile, viteOf } from "./bundle.ts";

type PostcssPlugin = NonNullable<Exclude<CSSOptions["postcss"], string | undefined>["plugins"]>[number];

/** What rules must not use, and what to use instead. */
const NOT_DETERMINISTIC: readonly (readonly [RegExp, string])[] = [
  [/\b(Math\.random|crypto\.(getRandomValues|randomUUID))$/, "context.random"],
  [/\b(Date\.now|performance\.now)$|^new Date(\(\))?$/, "context.now"],
  [/\bset(Timeout|Interval)$/, "context.setTimer"],
];
const INEXACT = /\bMath\.(a?(sin|cos|tan)h?|atan2|exp|expm1|log\w*|pow|cbrt|hypot)$/;

export interface Findings {
  readonly errors: string[];
  readonly warnings: string[];
}

/** The text of each property that is read, function that is called and object that is made, with its line. */
async function usesIn(root: string, path: string, source: string): Promise<{ text: string; line: number }[]> {
  const { parseSync, Visitor } = await viteOf(root);
  const spans = new Set<ESTree.Span>();
  new Visitor({
    MemberExpression: (node) => void spans.add(node),
    NewExpression: (node) => void spans.add(node),
    CallExpression: ({ callee }) => void spans.add(callee),
  }).visit(parseSync(path, source).program);
  return [...spans].map(({ start, end }) => ({
    text: source.slice(start, end).replace(/\s*\??\.\s*/g, "."),
    line: source.slice(0, start).split("\n").length,
  }));
}

/** Reads the project's own files that its rules import. */
export function checkDeterminism(root: string, { errors, warnings }: Findings): Plugin {
  return {
    name: "moulin-determinism",
    enforce: "pre",
    async transform(source, id): Promise<void> {
      if (id.includes("\0") || !/\.[cm]?[jt]sx?$/.test(id) || !isOwnFile(root, id)) return;
      const uses = await usesIn(root, id, source);
      const usesOf = (pattern: RegExp): string[] =>
        uses.flatMap(({ text, line }) =>
          pattern.test(text) ? `${relative(root, id)}:${line}: ${text}` : [],
        );
      for (const [pattern, cure] of NOT_DETERMINISTIC)
        errors.push(
          ...usesOf(pattern).map(
            (use) =>
              `${use} is not deterministic, so a match could not be recovered or replayed. Use ${cure}.`,
          ),
        );
      warnings.push(
        ...usesOf(INEXACT).map(
          (use) =>
            `${use} may differ between browsers, and a replay would then too. Math.sqrt, and sine and cosine from moulin/game, are exact.`,
        ),
      );
    },
  };
}

/** Keeps a game's styles off the lobby and the menus, which are on the same page. */
export function scopeStyles(gameId: string): PostcssPlugin {
  const scope = `:where([data-game="${gameId}"])`;
  return {
    postcssPlugin: "moulin-scope",
    OnceExit(sheet): void {
      if (isKitFile(sheet.source?.input.file ?? "")) return;
      sheet.walkRules((rule) => {
        const { parent } = rule;
        const isNested = parent?.type === "rule" || parent?.parent?.type === "rule";
        if (isNested || /keyframes$/.test(Object(parent).name ?? "")) return;
        rule.selectors = rule.selectors.map(
          (selector) => `${scope} ${selector.replace(/^(:root|html|body)(?![\w-])/, "> *")}`,
        );
      });
    },
  };
}
