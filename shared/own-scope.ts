export interface OwnScopeRequest {
  readonly action: "own-scope";
}

/** How the place where a member signed in, whose library and records they see, relates to their lobby. */
export interface OwnScope {
  readonly isInDiscord: boolean;
  /** The lobby's matches count for their records. */
  readonly hasLobby: boolean;
  /** The host sees their library. */
  readonly hasHost: boolean;
}
