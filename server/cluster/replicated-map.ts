import type { Clock } from "../../shared/clock.ts";
import type { Writer } from "../store/writer.ts";
import type { Cluster, Procedure } from "./cluster.ts";
import type { ReplicatedStore } from "./replicated-store.ts";

export interface ReplicatedMapParts {
  readonly clock: Clock;
  readonly cluster: Cluster;
  readonly store: ReplicatedStore;
  readonly writer: Writer;
}

/**
 * Short-lived notices that every node knows, and that outlast a restart. They are read from memory, and
 * nothing waits for them to be stored. The version of their format is part of the board's name.
 */
export class ReplicatedMap<Notice extends { readonly expiresAt: number }> {
  readonly #parts: ReplicatedMapParts;
  readonly #name: string;
  readonly #notices = new Map<string, Notice>();
  readonly #pin: Procedure<{ key: string; notice: Notice | null }, void>;

  constructor(parts: ReplicatedMapParts, name: string) {
    this.#parts = parts;
    this.#name = name;
    this.#pin = parts.cluster.define(`board ${name}`, ({ key, notice }) => {
      if (notice === null) this.#notices.delete(key);
      else this.#notices.set(key, notice);
    });
    // Whatever the other node put up while the two had no link.
    parts.cluster.on("link", () => void this.load().catch(() => {}));
  }

  async load(): Promise<void> {
    for (const { key, content } of await this.#parts.store.all(this.#name)) {
      const notice: Notice = JSON.parse(content);
      const isNewer = notice.expiresAt > (this.#notices.get(key)?.expiresAt ?? 0);
      if (isNewer && !this.#parts.writer.isWriting(this.#writeKey(key))) this.#notices.set(key, notice);
    }
  }

  get(key: string): Notice | undefined {
    const notice = this.#notices.get(key);
    return notice !== undefined && notice.expiresAt > this.#parts.clock.now() ? notice : undefined;
  }

  all(): Notice[] {
    return [...this.#notices.keys()].flatMap((key) => this.get(key) ?? []);
  }

  /** This node has it at once, and the others when the promise resolves. Null takes a notice down. */
  async set(key: string, notice: Notice | null): Promise<void> {
    const { store, writer } = this.#parts;
    if (notice === null && !this.#notices.has(key)) return;
    const query =
      notice === null
        ? store.remove(this.#name, key)
        : store.put(this.#name, key, JSON.stringify(notice), notice.expiresAt);
    writer.put(this.#writeKey(key), () => ({ queries: [query] }));
    await this.#pin.everywhere({ key, notice });
  }

  sweep(): void {
    for (const key of this.#notices.keys()) if (this.get(key) === undefined) this.#notices.delete(key);
  }

  #writeKey(key: string): string {
    return `notice ${this.#name} ${key}`;
  }
}
