/** `period` is 0 for all time, or else the instant at which a week began. */
interface OfBoard {
  scope: string;
  board_id: string;
  period: number;
}

export interface RecordTables {
  record_boards: {
    scope: string;
    board_id: string;
    game_id: string;
    /** `BoardTerms`, as JSON. */
    terms: string;
    file_name: string;
    plays: number;
  };
  /** What a board's file was first called in each channel where it was played. */
  record_file_names: { scope: string; board_id: string; channel_id: string; file_name: string };
  /** The one place where records hold a person's name. */
  record_players: { user_id: string; scope: string; user_name: string };
  record_careers: {
    user_id: string;
    scope: string;
    period: number;
    game_id: string;
    plays: number;
    wins: number;
  };
  /** A higher `merit` is always better, so a time is negative. */
  record_totals: OfBoard & { user_id: string; plays: number; merit: number; achieved_at: number };
  /** How many of `record_totals` have `merit >> shift` equal to `bucket`. */
  record_tallies: OfBoard & { shift: number; bucket: number; players: number };
}
