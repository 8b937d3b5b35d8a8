import { createHash, randomBytes, randomInt } from "node:crypto";
import { type Clock, DAY_MS } from "../../shared/clock.ts";
import { CODE_ALPHABET, formatCode } from "../../shared/protocol/codes.ts";
import type { Role, User } from "../../shared/protocol/lobby.ts";
import type { Identity, Origin } from "../identity.ts";
import {
  type Database,
  originColumns,
  readOrigin,
  readUser,
  type Schema,
  userColumns,
} from "../store/schema.ts";

type Row = Schema["credentials"];

/** 53 bits. It is longer than a lobby's code, so that neither is taken for the other. */
const LINK_CODE_LENGTH = 12;

const newSecret = (): string => randomBytes(32).toString("base64url");
const hash = (secret: string): string => createHash("sha256").update(secret).digest("hex");

/** Sign-in tokens, browser links and `/link` codes. Only their hashes are kept, so the database cannot sign anyone in. */
export class CredentialStore {
  readonly #db: Database;
  readonly #clock: Clock;

  constructor(db: Database, clock: Clock) {
    this.#db = db;
    this.#clock = clock;
  }

  /** Resolves to the new secret. */
  async issue(
    purpose: Row["purpose"],
    identity: Identity,
    lifeMs: number,
    secret = newSecret(),
  ): Promise<string> {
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

  /** A code for a person to type. It ends their earlier one. */
  async issueCode(user: User, origin: Origin, lifeMs: number): Promise<string> {
    await this.#db
      .deleteFrom("credentials")
      .where((row) => row.and({ user_id: user.id, purpose: "code" }))
      .execute();
    const signs = Array.from(
      { length: LINK_CODE_LENGTH },
      () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)],
    );
    return this.issue(
      "code",
      { user, via: "code", origin, lobbyId: null },
      lifeMs,
      formatCode(signs.join("")),
    );
  }

  async findToken(token: string): Promise<Identity | undefined> {
    const query = this.#db.selectFrom("credentials").selectAll();
    return this.#read(
      await query.where("secret_hash", "=", hash(token)).where("purpose", "=", "token").executeTakeFirst(),
    );
  }

  async spendLink(secret: string): Promise<(Identity & { readonly role: Role }) | undefined> {
    const row = await this.#spend(secret, ["link", "spectator-link"]);
    const identity = this.#read(row);
    return identity && { ...identity, role: row?.purpose === "link" ? "player" : "spectator" };
  }

  /** Takes the code however it was typed. */
  async spendCode(typed: string): Promise<Identity | undefined> {
    return this.#read(await this.#spend(formatCode(typed), ["code"]));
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

  /** Ends all that the user holds of one kind, an unused code included. Resolves to their hashes. */
  async endAll(userId: string, via: "backend" | "code"): Promise<string[]> {
    const rows = await this.#db
      .deleteFrom("credentials")
      .where((row) => row.and({ user_id: userId, via }))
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

  /** One statement finds the row and deletes it, so only one of two racing requests gets it. */
  #spend(secret: string, purposes: Row["purpose"][]): Promise<Row | undefined> {
    return this.#db
      .deleteFrom("credentials")
      .returningAll()
      .where("secret_hash", "=", hash(secret))
      .where("purpose", "in", purposes)
      .executeTakeFirst();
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
