// The queries with which nodes share out the work. They run on PostgreSQL alone, and by its clock.
import { sql } from "kysely";
import type { Database, Schema } from "../store/schema.ts";

export type NodeRow = Schema["nodes"];

export interface NodeEntry extends NodeRow {
  readonly hasExpired: boolean;
  readonly runsBot: boolean;
}

const NOW = sql<number>`(extract(epoch from clock_timestamp()) * 1000)::bigint`;
const BOT = "bot";

/** Resolves to false if another node has just taken that slot. */
export async function addNode(
  db: Database,
  node: Omit<NodeRow, "started_at" | "expires_at">,
  leaseMs: number,
): Promise<boolean> {
  const added = await db
    .insertInto("nodes")
    .values({ ...node, started_at: NOW, expires_at: sql`${NOW} + ${leaseMs}` })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .execute();
  return added.length > 0;
}

/** Resolves to false if the node has been removed. Until then, even a lease that has run out can be renewed. */
export async function renewNode(db: Database, id: string, leaseMs: number): Promise<boolean> {
  const renewing = db.updateTable("nodes").set({ expires_at: sql`${NOW} + ${leaseMs}` });
  return (await renewing.where("id", "=", id).returning("id").execute()).length > 0;
}

/** Oldest first. */
export function readNodes(db: Database): Promise<NodeEntry[]> {
  return db
    .selectFrom("nodes")
    .selectAll()
    .select(sql<boolean>`expires_at < ${NOW}`.as("hasExpired"))
    .select(
      sql<boolean>`exists (select from duties where name = ${BOT} and node_id = nodes.id)`.as("runsBot"),
    )
    .orderBy("started_at")
    .orderBy("id")
    .execute();
}

/** A node's lobbies and duties are free once its row is gone. */
export async function removeNode(db: Database, id: string): Promise<void> {
  await db.deleteFrom("nodes").where("id", "=", id).execute();
}

export async function removeExpiredNodes(db: Database): Promise<string[]> {
  const removed = await db.deleteFrom("nodes").where("expires_at", "<", NOW).returning("id").execute();
  return removed.map(({ id }) => id);
}

/** Keeps the node's row from being removed until the transaction ends. Resolves to false if it already is. */
export async function pinNode(transaction: Database, id: string): Promise<boolean> {
  return (
    (await transaction.selectFrom("nodes").select("id").where("id", "=", id).forKeyShare().execute()).length >
    0
  );
}

export async function offerToRunBot(db: Database, id: string): Promise<void> {
  await db
    .insertInto("duties")
    .values({ name: BOT, node_id: id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
