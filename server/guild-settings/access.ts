import type { AccessApi } from "../../shared/bot-api.ts";
import { isDailyLobby } from "../../shared/daily.ts";
import { gameNightOf } from "../../shared/game-night/state.ts";
import type { GameId } from "../../shared/games/contract.ts";
import { allowsChannel } from "../../shared/guild-settings.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Origin } from "../identity.ts";
import type { Lobby } from "../relay/lobby.ts";
import type { Database } from "../store/schema.ts";
import type { GuildSettingsCache } from "./cache.ts";
import { hasPlayedIn } from "./store.ts";

interface AccessParts {
  /** Null allows any. */
  readonly allowedGuilds: readonly string[] | null;
  readonly settings: GuildSettingsCache;
  readonly db: Database;
  /** Null unless the channel is a thread that the bot knows. */
  parentOf(channelId: string): Promise<string | null>;
}

const notAllowed = (): RelayError =>
  new RelayError(
    "guild-not-allowed",
    "This installation is only for the Discord servers that its host chose.",
  );

/** Where Moulin may be used: the host chooses the servers, and each server its channels and games. */
export class Access implements AccessApi {
  readonly #parts: AccessParts;

  constructor(parts: AccessParts) {
    this.#parts = parts;
  }

  allowsGuild(guildId: string): boolean {
    return this.#parts.allowedGuilds?.includes(guildId) ?? true;
  }

  /** Those who come from outside Discord are let in by `ALLOW_GUESTS` or by the admin key, and not here. */
  async allowsUser(userId: string, { guildId, channelId }: Origin): Promise<boolean> {
    const { allowedGuilds, db } = this.#parts;
    if (guildId !== null) return this.allowsGuild(guildId);
    return allowedGuilds === null || channelId === null || hasPlayedIn(db, userId, allowedGuilds);
  }

  /** Refuses with `guild-not-allowed`. */
  async requireUser(userId: string, origin: Origin): Promise<void> {
    if (!(await this.allowsUser(userId, origin))) throw notAllowed();
  }

  /** Refuses with `guild-not-allowed` or `channel-not-allowed`. */
  async requirePlace({ guildId, channelId }: Origin): Promise<void> {
    if (guildId !== null && !this.allowsGuild(guildId)) throw notAllowed();
    const settings = this.#parts.settings.of(guildId);
    if (channelId === null || allowsChannel(settings, channelId)) return;
    if (!allowsChannel(settings, channelId, await this.#parts.parentOf(channelId)))
      throw new RelayError(
        "channel-not-allowed",
        "This Discord server has not allowed play in that channel.",
      );
  }

  isGameOn(origin: Origin, gameId: GameId): boolean {
    return !this.#parts.settings.disabledGames(origin).includes(gameId);
  }

  /** Refuses with `game-turned-off`. */
  requireGame(origin: Origin, gameId: GameId): void {
    if (!this.isGameOn(origin, gameId))
      throw new RelayError("game-turned-off", "This Discord server has turned that game off.");
  }

  /** For a newcomer who comes from `origin`, to a lobby or to make one. */
  async requireEntry(origin: Origin, lobby: Lobby | null): Promise<void> {
    await this.requirePlace(origin);
    if (lobby === null) return;
    // A daily lobby is used again from any channel of its server.
    if (!isDailyLobby(lobby.metadata)) await this.requirePlace(lobby.origin);
    // The server's own lobbies move to another game by themselves.
    const night = lobby.origin.guildId === origin.guildId ? null : gameNightOf(lobby);
    if (night !== null) this.requireGame(origin, night.gameId);
  }
}
