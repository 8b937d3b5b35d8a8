import { randomBytes } from "node:crypto";
import type { LibraryApi } from "../../shared/bot-api.ts";
import type { BroughtFile } from "../../shared/files/format.ts";
import type { GameId } from "../../shared/games/contract.ts";
import type { Published } from "../../shared/library.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { User } from "../../shared/protocol/lobby.ts";
import type { Context } from "../context.ts";
import { type Origin, scopeOf } from "../identity.ts";
import { Queue } from "../queue.ts";
import { isRefusedData } from "../store/faults.ts";
import type { PublishedStore, PublishedVersion } from "./store.ts";

/** A checked file, on its way into the library. */
export interface Submission extends BroughtFile {
  readonly gameId: GameId;
  readonly author: User;
  /** It may become the next version of what its author has published under the same name. */
  readonly mayReplace: boolean;
}

const workOf = ({ gameId, author, name }: Submission | Published): string =>
  JSON.stringify([gameId, author.id, name]);
const entryOf = ({ id, gameId, name, version, author }: Published): Published => ({
  id,
  gameId,
  name,
  version,
  author,
});

function checkQuota(whose: string, count: number, bytes: number, maxCount: number, maxBytes: number): void {
  if (count < maxCount && bytes <= maxBytes) return;
  throw new RelayError(
    "over-quota",
    `${whose} may hold ${maxCount} versions, of ${Math.floor(maxBytes / 1024)} KiB in all.`,
  );
}

/** What people have published. Each scope has a library, and never sees another's. */
export class Library implements LibraryApi {
  readonly #context: Context;
  readonly #store: PublishedStore;
  /** One at a time, or two could take the same version number or the same last room. */
  readonly #publishing = new Queue();

  constructor(context: Context, store: PublishedStore) {
    this.#context = context;
    this.#store = store;
  }

  async list(origin: Origin): Promise<Published[]> {
    const latest = new Map<string, Published>();
    for (const version of await this.#store.versions(scopeOf(origin)))
      if (version.version > (latest.get(workOf(version))?.version ?? 0))
        latest.set(workOf(version), entryOf(version));
    return [...latest.values()];
  }

  async read(origin: Origin, id: string): Promise<{ gameId: GameId; file: BroughtFile }> {
    const { gameId, name, text } = await this.#require(origin, id);
    return { gameId, file: { name, text } };
  }

  async remove(
    origin: Origin,
    id: string,
    user: { readonly id: string; readonly isModerator: boolean },
  ): Promise<Published> {
    const found = await this.#require(origin, id);
    if (found.author.id !== user.id && !user.isModerator)
      throw new RelayError("not-owner", "Only its author or a moderator can remove it.");
    await this.#store.removeVersions(scopeOf(origin), found);
    return entryOf(found);
  }

  publish(origin: Origin, submission: Submission): Promise<Published> {
    const add = (): Promise<Published> => this.#add(scopeOf(origin), submission);
    // Another node may have taken the version's number first.
    return this.#publishing.run(() =>
      add().catch((error: unknown) => (isRefusedData(error) ? add() : Promise.reject(error))),
    );
  }

  removeExpired(): Promise<void> {
    const { clock, limits } = this.#context;
    return this.#store.removeGuestsBefore(clock.now() - limits.guestPublishedMs);
  }

  async #require(origin: Origin, id: string): Promise<PublishedVersion & { readonly text: string }> {
    const found = await this.#store.find(scopeOf(origin), id);
    if (found === undefined) throw new RelayError("not-published", "That is not in this library.");
    return found;
  }

  async #add(scope: string, submission: Submission): Promise<Published> {
    const { clock, limits } = this.#context;
    const { gameId, name, text, author } = submission;
    const all = await this.#store.versions(scope);
    const [latest] = all
      .filter((each) => workOf(each) === workOf(submission))
      .sort((a, b) => b.version - a.version);
    // A double click, or a retry after a lost answer, makes no new version.
    if (latest && (await this.#store.find(scope, latest.id))?.text === text) return entryOf(latest);
    if (latest && !submission.mayReplace)
      throw new RelayError("name-taken", "You have already published something else under that name.");

    const bytes = Buffer.byteLength(text);
    const own = all.filter((each) => each.author.id === author.id);
    const ownBytes = bytes + (await this.#store.bytesOf(author.id));
    const allBytes = all.reduce((sum, version) => sum + version.bytes, bytes);
    checkQuota("One person", own.length, ownBytes, limits.publishedPerUser, limits.publishedBytesPerUser);
    checkQuota(
      "One library",
      all.length,
      allBytes,
      limits.publishedPerLibrary,
      limits.publishedBytesPerLibrary,
    );
    const id = randomBytes(9).toString("base64url");
    const entry = {
      id,
      gameId,
      name,
      version: (latest?.version ?? 0) + 1,
      author: { id: author.id, name: author.name },
    };
    await this.#store.add(scope, { ...entry, bytes }, text, clock.now());
    return entry;
  }
}
