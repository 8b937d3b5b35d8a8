import { createHash, randomBytes } from "node:crypto";
import type { Clock } from "../../shared/clock.ts";
import type { Identity } from "../identity/identity.ts";
import { type Database, originColumns, readOrigin, readUser, type Schema, userColumns } from "./schema.ts";

type Row = Schema["credentials"];

const hash = (secret: string): string => createHash("sha256").update(secret).digest("hex");

/** Sign-in tokens and browser links. Only their hashes are kept, so the database cannot sign anyone in. */
export class CredentialStore {
  readonly #db: Database;
  readonly #clock: Clock;

  constructor(db: Database, clock: Clock) {
    this.#db = db;
    this.#clock = clock;
  }

  /** Resolves to the new secret. */
  async issue(purpose: Row["purpose"], identity: Identity, lifeMs: number): Promise<string> {
    const secret = randomBytes(32).toString("base64url");
    await this.#db
      .insertInto("credentials")
      .values({
        secret_hash: hash(secret),
        purpose,
        via: identity.via,
        lobby_id: identity.lobbyId,
        expires_at: this.#clock.now() + lifeMs,
        ...userColumns(identity.user),
        ...originColumns(identity.origin),
      })
      .execute();
    return secret;
  }

  async findToken(token: string): Promise<Identity | undefined> {
    const query = this.#db.selectFrom("credentials").selectAll();
    return this.#read(
      await query.where("secret_hash", "=", hash(token)).where("purpose", "=", "token").executeTakeFirst(),
    );
  }

  /** One statement finds the link and deletes it, so only one of two racing requests gets it. */
  async spendLink(secret: string): Promise<Identity | undefined> {
    const query = this.#db.deleteFrom("credentials").returningAll();
    return this.#read(
      await query.where("secret_hash", "=", hash(secret)).where("purpose", "=", "link").executeTakeFirst(),
    );
  }

  async removeExpired(): Promise<void> {
    await this.#db.deleteFrom("credentials").where("expires_at", "<=", this.#clock.now()).execute();
  }

  #read(row: Row | undefined): Identity | undefined {
    if (row === undefined || row.expires_at <= this.#clock.now()) return undefined;
    return { user: readUser(row), via: row.via, origin: readOrigin(row), lobbyId: row.lobby_id };
  }
}
