import { randomBytes } from "node:crypto";
import type { Clock } from "../../shared/clock.ts";
import type { Cluster, Procedure } from "../cluster/cluster.ts";

const LIFE_MS = 5 * 60_000;
const TOTAL_BYTES = 32 * 1024 * 1024;

export interface Download {
  readonly name: string;
  readonly gzipped: Buffer;
}

interface Kept extends Download {
  readonly secret: string;
  readonly expiresAt: number;
}

/**
 * Discord's frame cannot save a file. So the Activity leaves it here, in memory, and has a browser fetch it from a
 * short-lived address. A user has one at a time.
 */
export class Downloads {
  readonly #clock: Clock;
  /** By user id. */
  readonly #kept = new Map<string, Kept>();
  readonly #find: Procedure<string, { name: string; base64: string } | null>;
  readonly #forget: Procedure<string, void>;

  constructor(clock: Clock, cluster: Cluster) {
    this.#clock = clock;
    this.#find = cluster.define("find download", (secret) => {
      this.sweep();
      const found = [...this.#kept.values()].find((each) => each.secret === secret);
      return found ? { name: found.name, base64: found.gzipped.toString("base64") } : null;
    });
    this.#forget = cluster.define("forget download", (userId) => void this.#kept.delete(userId));
  }

  /** Returns the secret to fetch it by. When room is short the largest go, so that no few can crowd out the rest. */
  add(userId: string, download: Download): string {
    const secret = randomBytes(24).toString("base64url");
    this.#kept.delete(userId);
    let bytes = download.gzipped.length;
    for (const [owner, { gzipped }] of [...this.#kept].sort(
      ([, a], [, b]) => a.gzipped.length - b.gzipped.length,
    )) {
      bytes += gzipped.length;
      if (bytes > TOTAL_BYTES) this.#kept.delete(owner);
    }
    this.#kept.set(userId, { ...download, secret, expiresAt: this.#clock.now() + LIFE_MS });
    return secret;
  }

  /** From whichever node has it. */
  async find(secret: string): Promise<Download | undefined> {
    const found = (await this.#find.everywhere(secret)).find((each) => each !== null);
    return found && { name: found.name, gzipped: Buffer.from(found.base64, "base64") };
  }

  async forget(userId: string): Promise<void> {
    await this.#forget.everywhere(userId);
  }

  sweep(): void {
    for (const [userId, { expiresAt }] of this.#kept)
      if (expiresAt <= this.#clock.now()) this.#kept.delete(userId);
  }
}
