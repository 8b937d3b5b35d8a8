import { prepare } from "./prepare.js";

await prepare({ withDevTools: process.argv.includes("--dev") });
