import { createHash, randomBytes } from "node:crypto";
import { type Clock, DAY_MS } from "../../shared/clock.ts";
import type { Role } from "../../shared/protocol/lobby.ts";
import type { Identity } from "../identity.ts";
import {
  type Database,
  originColumns,
  readOrigin,
  readUser,
  type Schema,
  userColumns,
} from "../store/schema.ts";

type Row = Schema["credentials"];

const newSecret = (): string => randomBytes(32).toString("base64url");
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
    const secret = newSecret();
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
  async spendLink(secret: string): Promise<(Identity & { readonly role: Role }) | undefined> {
    const row = await this.#db
      .deleteFrom("credentials")
      .returningAll()
      .where("secret_hash", "=", hash(secret))
      .where("purpose", "in", ["link", "spectator-link"])
      .executeTakeFirst();
    const identity = this.#read(row);
    return identity && { ...identity, role: row?.purpose === "link" ? "player" : "spectator" };
  }

  /** Resolves to whose token it was. A guest's row stays under another hash, since their data goes when it does. */
  async endToken(token: string, guestKeptMs: number): Promise<Identity | undefined> {
    const identity = await this.findToken(token);
    if (identity === undefined) return undefined;
    const ended = { secret_hash: hash(newSecret()), expires_at: this.#clock.now() + guestKeptMs };
    if (identity.via === "guest")
      await this.#db.updateTable("credentials").set(ended).where("secret_hash", "=", hash(token)).execute();
    else await this.#db.deleteFrom("credentials").where("secret_hash", "=", hash(token)).execute();
    return identity;
  }

  /** Resolves to their hashes. */
  async endMintedTokens(userId: string): Promise<string[]> {
    const rows = await this.#db
      .deleteFrom("credentials")
      .where((row) => row.and({ user_id: userId, via: "backend" }))
      .returning("secret_hash")
      .execute();
    return rows.map((row) => row.secret_hash);
  }

  /** Writes at most once a day. */
  async renewToken(token: string, lifeMs: number): Promise<void> {
    const expiresAt = this.#clock.now() + lifeMs;
    await this.#db
      .updateTable("credentials")
      .set({ expires_at: expiresAt })
      .where("secret_hash", "=", hash(token))
      .where("expires_at", "<", expiresAt - Math.min(DAY_MS, lifeMs / 2))
      .execute();
  }

  /** A guest's row goes when the guest is forgotten. */
  async removeExpired(): Promise<void> {
    await this.#db
      .deleteFrom("credentials")
      .where("expires_at", "<=", this.#clock.now())
      .where("via", "!=", "guest")
      .execute();
  }

  #read(row: Row | undefined): Identity | undefined {
    if (row === undefined || row.expires_at <= this.#clock.now()) return undefined;
    return {
      user: readUser(row),
      via: row.via,
      origin: readOrigin(row),
      lobbyId: row.lobby_id,
      tokenHash: row.secret_hash,
    };
  }
}
