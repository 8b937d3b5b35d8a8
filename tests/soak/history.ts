/** All that the clients have seen, and have been told is stored. The audit holds the database to it. */
export class History {
  /** The names of maps, by id. */
  published = new Map();
  /** The least number of moves in each user's save. */
  saves = new Map();
  /** As JSON, by match id. */
  results = new Map();
  /** The ids of the matches that finished at a tournament's tables. */
  tableResultIds = new Set();
  /** By the id of a lobby that plays tournaments, how many matches its evening has counted. */
  countedMatches = new Map();

  #stretches = new Map();

  /** The part of a match that had one epoch. A step is a tick or a turn. */
  stretchOf(lobbyId, { epoch, setup }) {
    const key = `${lobbyId} ${epoch} ${setup.seed}`;
    if (!this.#stretches.has(key))
      this.#stretches.set(key, {
        epoch,
        /** Known once a table names it. */
        matchId: null,
        firstStep: Number.POSITIVE_INFINITY,
        lastStep: 0,
        lastStoredTurn: 0,
        checksums: new Map(),
        /** The moment of its first snapshot. */
        opening: null,
        isOutdated: false,
        isRecovery: false,
      });
    return this.#stretches.get(key);
  }

  /** In order. */
  stretchesOf(matchId) {
    return [...this.#stretches.values()]
      .filter((stretch) => stretch.matchId === matchId)
      .sort((a, b) => a.epoch - b.epoch);
  }

  name(stretch, matchId) {
    stretch.matchId = matchId;
    const all = this.stretchesOf(matchId);
    for (const earlier of all.slice(0, -1)) earlier.isOutdated = true;
    stretch.isRecovery = stretch !== all[0];
  }
}
