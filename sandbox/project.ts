// What the page shows of a game that is being developed. The page imports this too.

export interface ProjectState {
  readonly gameId: string;
  readonly name: string;
  /** How many people to start with. */
  readonly players: number;
  /** Why the last save is not being played, or what the rules last threw. */
  readonly problem: string | null;
  /** Where the match stands, and how far it has ever got. */
  readonly step: number;
  readonly steps: number;
  readonly state: unknown;
}

export interface ProjectTools {
  read(): ProjectState;
  goTo(step: number): void;
  restart(): void;
}

export const PROJECT_PATH = "/sandbox/project";
