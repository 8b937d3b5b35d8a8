import {
  chownSync,
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { resolve } from "node:path";
import { setupText as text } from "../../../assets/text/terminal/setup.ts";
import { withValues } from "../../settings/env-edit.ts";
import { type Environment, readEnvFile, valuesOf } from "../../settings/env-file.ts";
import { StartupError } from "../../startup-error.ts";
import { causeOf } from "../../store/faults.ts";

/**
 * The next `.env`. Discord shows a secret only once, so each is stored as soon as it is accepted; but half a set
 * of credentials would stop the server, so they gather in a second file, which takes the place of the first.
 */
export class EnvDraft {
  /** Where a link leads, so that it stays one. */
  readonly target: string;
  readonly path: string;

  constructor(file: string) {
    this.target = existsSync(file) ? realpathSync(file) : resolve(file);
    this.path = `${this.target}.unfinished`;
  }

  saved(): Environment {
    return valuesOf(readEnvFile(this.target));
  }

  /** The answers so far, from this run or one that was stopped. */
  answers(): Environment {
    return valuesOf(readEnvFile(this.path));
  }

  /** With nothing to keep, it only proves that the folder can be written to. */
  keep(values: Environment): void {
    const content = withValues(readEnvFile(this.path), values);
    this.#replace(this.path, content);
    if (content === "") this.discard();
  }

  commit(values: Environment): void {
    this.#replace(this.target, withValues(readEnvFile(this.target), values));
    this.discard();
  }

  discard(): void {
    rmSync(this.path, { force: true });
  }

  /** Whole or not at all, and never readable by others. */
  #replace(path: string, content: string): void {
    const partial = `${this.path}.${process.pid}`;
    try {
      const file = openSync(partial, "wx", 0o600);
      writeFileSync(file, content);
      fsyncSync(file);
      closeSync(file);
      // Under sudo, the server's own user must still be able to read it.
      const owner = process.getuid?.() === 0 && statSync(this.target, { throwIfNoEntry: false });
      if (owner) chownSync(partial, owner.uid, owner.gid);
      renameSync(partial, path);
    } catch (error) {
      if (existsSync(partial)) rmSync(partial);
      throw new StartupError(text.unwritable(this.target, causeOf(error)));
    }
  }
}
