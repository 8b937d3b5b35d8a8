import type { ComponentChildren, ComponentType } from "preact";
import type { Ghost } from "../../shared/daily.ts";
import type { BroughtFile } from "../../shared/files/format.ts";
import type { GameOptions, MatchResult } from "../../shared/games/contract.ts";
import type { GameLibrary } from "../../shared/library.ts";
import type { ShownMatch } from "../../shared/netcode/shown.ts";
import type { OwnScope } from "../../shared/own-scope.ts";

export interface SeatLabel {
  /** Untrusted text. */
  readonly name: string;
  readonly speaking: boolean;
  /** The seat's person has lost their connection, or left. */
  readonly away: boolean;
  readonly isComputer?: boolean;
  readonly isHost?: boolean;
}

export interface GameViewProps<Match = ShownMatch> {
  /** The same object for the whole match, live or replayed. A replay may go backwards. Its clock is `performance.now()`. */
  readonly match: Match;
  /** By seat. */
  readonly seats: readonly SeatLabel[];
  readonly result: MatchResult | null;
  readonly isReplay?: true;
  /** In a daily match, the run to race, once it has been fetched. */
  readonly ghost?: Ghost;
  /** True while a menu, a pause or the results cover the game: it goes on drawing, but takes no input. */
  readonly covered: boolean;
  /** Picture buttons to pause, restart and quit, for a view with room beside its board. The menu has them too. */
  readonly buttons: ComponentChildren;
  /** Who plays next, and the button to join them, in a game where the winner stays on. */
  readonly queue: ComponentChildren;
  /** The view cannot draw, for this reason. */
  readonly onFailure: (error: unknown) => void;
}

/** Fills its parent with the game: the stage, the controls, the countdown and the HUD. */
export type GameView = ComponentType<GameViewProps> & {
  /** Takes the podium's place in the results. */
  readonly Summary?: ComponentType<Pick<GameViewProps, "match">>;
};

/** A seat's piece, for the lobby and the results. At scale 1 it is at most 24 pixels high. */
export interface PortraitProps {
  readonly seat: number;
  readonly options: GameOptions;
  readonly scale: number;
  readonly cheers?: boolean;
}

/** Teaches a game. It covers the screen until it calls `onClose`. */
export type Lesson = ComponentType<{ readonly onClose: () => void }>;

export interface WorkshopProps {
  /** Drafts are kept apart for each user. */
  readonly userId: string;
  readonly library: GameLibrary;
  readonly scope: OwnScope | null;
  /** A file that was opened from the library or the lobby, to start a draft from. */
  readonly startFrom: string | null;
  /** Makes a file the lobby's, and closes the workshop. Null unless this user is the host. It rejects with a `RelayError`. */
  readonly onPlay: ((file: BroughtFile) => Promise<void>) | null;
  readonly onClose: () => void;
}

/** What the library shows of a file, beside its name. */
export interface FileSummary {
  /** Square. */
  readonly picture: ComponentChildren;
  /** Untrusted text. */
  readonly goal?: string;
}

/** An editor for a game's files. It covers the screen until it calls `onClose`, but for the matches that its user plays. */
export type Workshop = ComponentType<WorkshopProps> & {
  /** Null for a text that it cannot read. */
  readonly summarise?: (text: string) => FileSummary | null;
};

/** What a game gives the Activity. It comes with the lobby, so all that is large is fetched on demand. */
export interface GameClient {
  /** Its `match` may have the type of this game's own matches, which are all that it is given. */
  loadView(): Promise<GameView | ((props: GameViewProps<never>) => ComponentChildren)>;
  /** An illustration for the lobby, of 64 by 48 pixels of art. */
  readonly Cover?: ComponentType;
  readonly Portrait?: ComponentType<PortraitProps>;
  /** The view tells the result itself, and stays in use after it. Its `buttons` then lead on to the next match. */
  readonly showsResult?: true;
  /** How long the last move stays in sight before the results cover it. */
  readonly resultDelayMs?: number;
  /** Fetches a lesson, which the lobby offers. */
  loadLesson?(): Promise<Lesson>;
  /** Its files can be published, and the lobby offers the server's library of them. */
  readonly hasLibrary?: true;
  /** Fetches an editor for the game's files, which the lobby offers to everyone. */
  loadWorkshop?(): Promise<Workshop>;
}
