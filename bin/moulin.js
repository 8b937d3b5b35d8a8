#!/usr/bin/env node
import { prepare } from "./prepare.js";

if (!(await prepare({ bundlesApart: true }))) process.exit(1);
await import(new URL("../dist/server/main.js", import.meta.url).href);
