import type { GuildSettingsApi } from "../../shared/bot-api.ts";
import { Emitter } from "../../shared/emitter.ts";
import type { GameId } from "../../shared/games/contract.ts";
import type { Games } from "../../shared/games/registry.ts";
import { DEFAULT_GUILD_SETTINGS, type GuildSettings } from "../../shared/guild-settings.ts";
import type { Cluster, Procedure } from "../cluster/cluster.ts";
import type { Origin } from "../identity.ts";
import { Queue } from "../queue.ts";
import type { GuildSettingsStore } from "./store.ts";

/** Every Discord server's settings, in each node's memory. `change` has the guild's id, and is emitted on every node. */
export class GuildSettingsCache extends Emitter<{ change: string }> implements GuildSettingsApi {
  readonly #store: GuildSettingsStore;
  readonly #games: Games;
  readonly #settings = new Map<string, GuildSettings>();
  /** So that an older read never replaces a newer one. */
  readonly #reads = new Queue();
  /** Only the bot's node writes, so this is enough to keep two managers from undoing each other. */
  readonly #writes = new Queue();
  readonly #reload: Procedure<string, void>;

  constructor(cluster: Cluster, store: GuildSettingsStore, games: Games) {
    super();
    this.#store = store;
    this.#games = games;
    this.#reload = cluster.define("reload guild settings", (guildId) => this.load(guildId));
    // For what changed while the two had no link. After a failure, the next purge loads again.
    cluster.on("link", () => void this.load().catch(() => {}));
  }

  /** Reads one server's settings from the database, or every server's. */
  load(guildId?: string): Promise<void> {
    return this.#reads.run(async () => {
      const stored = await this.#store.read(guildId);
      for (const id of guildId === undefined
        ? new Set([...this.#settings.keys(), ...stored.keys()])
        : [guildId]) {
        const settings = stored.get(id);
        if (JSON.stringify(settings) === JSON.stringify(this.#settings.get(id))) continue;
        if (settings === undefined) this.#settings.delete(id);
        else this.#settings.set(id, settings);
        this.emit("change", id);
      }
    });
  }

  guildIds(): string[] {
    return [...this.#settings.keys()];
  }

  of(guildId: string | null): GuildSettings {
    return this.#withGameOn(this.#settings.get(guildId ?? ""));
  }

  disabledGames({ guildId }: Origin): readonly GameId[] {
    return this.of(guildId).disabledGameIds;
  }

  async change(guildId: string, edit: (settings: GuildSettings) => GuildSettings): Promise<void> {
    await this.#writes.run(async () => {
      const stored = await this.#store.read(guildId);
      await this.#store.save(guildId, edit(this.#withGameOn(stored.get(guildId))));
    });
    await this.#reload.everywhere(guildId);
  }

  /** The only game that a server had left on may have been uninstalled since. */
  #withGameOn(settings = DEFAULT_GUILD_SETTINGS): GuildSettings {
    const { all, first } = this.#games;
    const { disabledGameIds } = settings;
    if (all.some(({ id }) => !disabledGameIds.includes(id))) return settings;
    return { ...settings, disabledGameIds: disabledGameIds.filter((id) => id !== first.id) };
  }
}
