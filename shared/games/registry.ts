import { type Language, type Translations, translate } from "../language.ts";
import { RelayError } from "../protocol/errors.ts";
import type { Game, GameId, GameManifest } from "./contract.ts";
import type { GameText } from "./text.ts";

/** The games of an installation, in the order in which they are offered. */
export class GameRegistry<Entry extends GameManifest = GameManifest> {
  all!: readonly Entry[];
  /** What a new lobby starts with. */
  first!: Entry;

  constructor(games: readonly Entry[]) {
    this.replace(games);
  }

  /** For when a game has been built anew. */
  replace(games: readonly Entry[]): void {
    const [first] = games;
    const repeated = games.find((game) => game !== games.find(({ id }) => id === game.id));
    if (first === undefined) throw new Error("Moulin needs at least one game.");
    if (repeated !== undefined) throw new Error(`Two games have the id "${repeated.id}".`);
    this.all = games;
    this.first = first;
  }

  get ids(): GameId[] {
    return this.all.map(({ id }) => id);
  }

  /** The game of the daily challenge, if any has one. */
  get daily(): Entry | undefined {
    return this.all.find(({ dailyOptions }) => dailyOptions !== undefined);
  }

  find(id: GameId | null | undefined): Entry | undefined {
    return this.all.find((game) => game.id === id);
  }

  /** Refuses with `bad-request` if there is no such game. */
  get(id: GameId): Entry {
    const game = this.find(id);
    if (game === undefined)
      throw new RelayError("bad-request", `gameId: expected one of ${this.ids.join(", ")}`);
    return game;
  }
}

/** A game as the server has it. */
export interface InstalledGame extends Game {
  readonly translations: Translations<GameText>;
  /** JSON that the server publishes, by its path. */
  readonly documents?: Readonly<Record<string, () => object>>;
  /** For a kit game: what the lobby is told of it, and by name the files that browsers fetch. */
  readonly listings?: Readonly<Record<Language, object>>;
  readonly files?: ReadonlyMap<string, Uint8Array>;
  /** For one that is not built in: the module of its rules, from which a thread can load it too. */
  readonly code?: string;
}

export type Games = GameRegistry<InstalledGame>;

/** A game with its text in the reader's language. */
export interface LocalisedGame extends GameManifest {
  readonly text: GameText;
}

export function localise(games: Games, language: Language): GameRegistry<InstalledGame & LocalisedGame> {
  return new GameRegistry(
    games.all.map((game) => ({ ...game, text: translate(game.translations, language) })),
  );
}
