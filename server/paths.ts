import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// Asking for the package by its own name gives the same answer from the sources and from the bundle.
const require = createRequire(import.meta.url);
const manifestPath = require.resolve("moulin/package.json");

export const VERSION: string = require(manifestPath).version;

export function bundled(...parts: string[]): string {
  return join(dirname(manifestPath), "dist", ...parts);
}
