// What Moulin adds to a project's Vite.

import { relative } from "node:path";
import type { CSSOptions, Plugin } from "vite";
import { isKitFile, isOwnFile } from "./bundle.ts";

type PostcssPlugin = NonNullable<Exclude<CSSOptions["postcss"], string | undefined>["plugins"]>[number];

const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

/** What rules must not use, and what to use instead. */
const NOT_DETERMINISTIC: readonly (readonly [RegExp, string])[] = [
  [/\bMath\s*\.\s*random\b|\bcrypto\.(getRandomValues|randomUUID)\b/g, "context.random"],
  [/\bDate\s*\.\s*now\b|\bnew Date\b(?!\(\s*[^\s)])|\bperformance\.now\b/g, "context.now"],
  [/\bset(Timeout|Interval)\b/g, "context.setTimer"],
];
const INEXACT = /\bMath\.(a?(sin|cos|tan)h?|atan2|exp|expm1|log\w*|pow|cbrt|hypot)\b/g;

export interface Findings {
  readonly errors: string[];
  readonly warnings: string[];
}

/** Reads the project's own files that its rules import. */
export function checkDeterminism(root: string, { errors, warnings }: Findings): Plugin {
  return {
    name: "moulin-determinism",
    enforce: "pre",
    transform(source, id): void {
      if (id.includes("\0") || !/\.[cm]?[jt]sx?$/.test(id) || !isOwnFile(root, id)) return;
      const code = source.replace(COMMENT_OR_STRING, (text) => text.replace(/./g, " "));
      const usesOf = (pattern: RegExp): string[] =>
        [...code.matchAll(pattern)].map(
          ({ 0: use, index }) => `${relative(root, id)}:${code.slice(0, index).split("\n").length}: ${use}`,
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
