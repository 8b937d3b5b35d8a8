import { prepare } from "./prepare.js";

if (!(await prepare({ withDevTools: process.argv.includes("--dev") }))) process.exit(1);
