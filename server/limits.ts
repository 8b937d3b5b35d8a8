const KiB = 1024;
const MiB = 1024 * KiB;
const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** Each can be set in the environment: `seatGraceMs` as `LIMIT_SEAT_GRACE_MS`. docs/settings.md explains them. */
export const DEFAULT_LIMITS = {
  libraryCapacity: 16,
  discordCapacity: 50,
  maxCapacity: 100,
  spectators: 50,
  lobbiesPerUser: 5,

  metadataKeys: 256,
  metadataKeyBytes: 256,
  metadataValueBytes: 4 * KiB,
  lobbyMetadataBytes: 64 * KiB,
  memberMetadataBytes: 16 * KiB,

  messageBytes: MiB,
  userMessagesPerSecond: 200,
  userMessageBurst: 1000,
  userBytesPerSecond: MiB,
  userByteBurst: 2 * MiB,
  lobbyBytesPerSecond: 2 * MiB,
  lobbyByteBurst: 4 * MiB,
  readerQueueBytes: 8 * MiB,
  memberBacklogBytes: 6 * MiB,
  backlogBytes: 256 * MiB,

  sockets: 10_000,
  lobbies: 5000,
  guestsPerMinute: 300,
  discordSignInsPerMinute: 600,
  invitesPerMinute: 60,
  wrongCodesPerMinute: 10,
  guestWrongCodesPerMinute: 300,

  publishedPerUser: 100,
  publishedBytesPerUser: 4 * MiB,
  publishedPerLibrary: 1000,
  publishedBytesPerLibrary: 32 * MiB,
  guestPublishedMs: 21 * 24 * 60 * MINUTE,

  replayBytesPerUser: 16 * MiB,
  replayBytesPerServer: 256 * MiB,
  replayBytes: 2000 * MiB,

  thinkers: 2,
  thinkMs: SECOND,
  thinkDeadlineMs: 3 * SECOND,

  leaseMs: 5 * SECOND,
  helloMs: 10 * SECOND,
  heartbeatMs: 5 * SECOND,
  seatGraceMs: MINUTE,
  standInMs: 10 * SECOND,
  regroupMs: 4 * SECOND,
  hostAwayMs: 10 * SECOND,
  hostArrivalMs: 30 * SECOND,
  voteCountdownMs: 15 * SECOND,
  votePatienceMs: MINUTE,
  forfeitMs: 30 * SECOND,
  stallMs: 2 * MINUTE,
  nextMatchMs: 5 * SECOND,
  emptyLobbyMs: 20 * MINUTE,
  inviteMs: 2 * MINUTE,
  linkMs: 10 * MINUTE,
  linkCodeMs: 5 * MINUTE,
  signInMs: 24 * 60 * MINUTE,
  guestSignInDays: 365,
  desktopSignInDays: 180,
};

export type Limits = Readonly<typeof DEFAULT_LIMITS>;
