#!/usr/bin/env node
import { nodeProblem } from "./check-node.js";

/** @returns {Promise<void>} */
async function launch() {
  const { prepare } = await import("./prepare.js");
  if (!(await prepare({ bundlesApart: true }))) process.exit(1);
  await import(new URL("../dist/server/main.js", import.meta.url).href);
}

// Before prepare.js is read, which an old Node cannot do.
const problem = nodeProblem(process.versions.node, false);
if (problem === null) void launch();
else {
  console.error(problem);
  process.exit(1);
}
