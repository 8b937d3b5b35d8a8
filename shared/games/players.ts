/** Who holds a seat: a person, or null for a computer. */
export type Player = {
  readonly id: string;
  readonly name: string;
  /** Typed for a seat of a shared device, so not the name that Discord shows. */
  readonly isNickname?: true;
} | null;

/** Stands in a roster for someone who asked to be forgotten. No user can have it. */
export const FORGOTTEN_ID = "(forgotten)";

export const userIdsOf = (roster: readonly Player[]): string[] => [
  ...new Set(roster.flatMap((player) => player?.id ?? [])),
];
