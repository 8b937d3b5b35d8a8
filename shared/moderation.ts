export interface PowersRequest {
  readonly action: "own-powers";
}

/** What a member may do because they moderate a Discord server. */
export interface Powers {
  /** Kick, ban, lock, hand over and end it. */
  readonly moderatesLobby: boolean;
  /** Remove anybody's map from the library of the place where they signed in. */
  readonly moderatesLibrary: boolean;
}
