// A released migration is never edited.
import { type ColumnDataType, type CreateTableBuilder, type Kysely, sql } from "kysely";

export async function createRecords({ schema }: Kysely<unknown>): Promise<void> {
  function table(
    name: string,
    key: Record<string, ColumnDataType>,
    rest: Record<string, ColumnDataType>,
  ): Promise<void> {
    let builder: CreateTableBuilder<string, string> = schema.createTable(name);
    for (const [column, type] of Object.entries({ ...key, ...rest }))
      builder = builder.addColumn(column, type, (definition) => definition.notNull());
    return builder.addPrimaryKeyConstraint(`${name}_key`, Object.keys(key)).execute();
  }
  const index = (name: string, on: string, columns: string[]): Promise<void> =>
    schema.createIndex(name).on(on).columns(columns).execute();
  const ofBoard = { scope: "text", board_id: "text", period: "bigint" } as const;

  await table(
    "record_boards",
    { scope: "text", board_id: "text" },
    { game_id: "text", terms: "text", file_name: "text", plays: "integer" },
  );
  await index("record_boards_by_plays", "record_boards", ["scope", "plays desc", "board_id"]);
  await index("record_boards_by_game", "record_boards", ["scope", "game_id", "plays desc", "board_id"]);

  await table("record_players", { user_id: "text", scope: "text" }, { user_name: "text" });
  await index("record_players_by_scope", "record_players", ["scope"]);

  await table(
    "record_careers",
    { user_id: "text", scope: "text", period: "bigint", game_id: "text" },
    { plays: "integer", wins: "integer" },
  );
  await index("record_careers_by_scope", "record_careers", ["scope", "period"]);

  await table(
    "record_totals",
    { user_id: "text", scope: "text", period: "bigint", board_id: "text" },
    { plays: "integer", merit: "bigint", achieved_at: "bigint" },
  );
  await index("record_totals_by_merit", "record_totals", [
    ...Object.keys(ofBoard),
    "merit desc",
    "achieved_at",
    "user_id",
  ]);

  await table("record_tallies", { ...ofBoard, shift: "integer", bucket: "bigint" }, { players: "integer" });
  await schema
    .createIndex("record_tallies_emptied")
    .on("record_tallies")
    .column("players")
    .where(sql.ref("players"), "=", 0)
    .execute();

  await schema.alterTable("match_logs").addColumn("remarks", "text").execute();
}

export async function createRecordNames({ schema }: Kysely<unknown>): Promise<void> {
  const key = ["scope", "board_id"] as const;
  await schema
    .createTable("record_file_names")
    .addColumn("scope", "text", (column) => column.notNull())
    .addColumn("board_id", "text", (column) => column.notNull())
    .addColumn("channel_id", "text", (column) => column.notNull())
    .addColumn("file_name", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("record_file_names_key", [...key, "channel_id"])
    .addForeignKeyConstraint("record_file_names_board", [...key], "record_boards", [...key], (constraint) =>
      constraint.onDelete("cascade"),
    )
    .execute();
}
