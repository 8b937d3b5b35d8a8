#!/usr/bin/env node
import { prepare } from "./prepare.js";

await prepare({ withDevTools: false });
process.setSourceMapsEnabled(true);
await import(new URL("../dist/server/main.js", import.meta.url).href);
