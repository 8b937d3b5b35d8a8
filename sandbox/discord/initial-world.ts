import { EventEmitter } from "node:events";
import type { Clock } from "../../shared/clock.ts";
import { initialEntryPoint } from "./commands.ts";
import { initialOverwrites } from "./permissions.ts";
import type { World } from "./world.ts";

export function createWorld(clock: Clock, cdnUrl: string): World {
  return {
    clock,
    cdnUrl,
    events: new EventEmitter(),
    faults: {
      wrongSecret: false,
      missingRedirect: false,
      refuseConsent: false,
      refuseRpcScopes: false,
      ignoreHandshake: false,
      slowAuthenticate: false,
      unverified: false,
      tokenReset: false,
      gatewayDown: false,
      resumeDown: false,
      sessionRefusal: null,
    },
    sharding: { recommended: 1, required: 1, maxConcurrency: 1, startsLeft: 1000 },
    portal: {},
    overwrites: initialOverwrites(),
    deletedIds: new Set(),
    scheduledEvents: new Map(),
    messages: new Map(),
    interactions: new Map(),
    attachments: new Map(),
    invites: new Map(),
    codes: new Map(),
    accessTokens: new Map(),
    launches: new Map(),
    presences: new Map(),
    voice: new Map(),
    consents: new Map(),
    locales: new Map(),
    networks: new Map(),
    outages: new Map(),
    isBotInGuild: true,
    commands: [initialEntryPoint()],
    lastId: 0n,
  };
}
