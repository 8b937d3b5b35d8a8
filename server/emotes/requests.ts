import { type ZodType, z } from "zod";
import { Budget } from "../../shared/budget.ts";
import type { Clock } from "../../shared/clock.ts";
import { EMOTES, type EmoteRequest, encodeReaction } from "../../shared/emotes.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import { encodePacket } from "../../shared/protocol/packets.ts";
import { type Feature, requireLobby } from "../feature.ts";
import { requireGameNight } from "../game-night/game-nights.ts";
import { validate } from "../refusals.ts";
import { requireMember } from "../relay/rules.ts";

const MEMBER_RATE = { perSecond: 1, burst: 5 };
/** A full call can cheer at once, and then no faster than anyone could read. */
const LOBBY_RATE = { perSecond: 15, burst: 60 };

const requestSchema: ZodType<EmoteRequest> = z.object({ action: z.literal("emote"), emote: z.enum(EMOTES) });

/** Passes a member's emote to everyone in the lobby. */
export function emoteFeature(clock: Clock): Feature {
  const budgets = new WeakMap<object, Budget>();
  function budgetOf(spender: object, { perSecond, burst }: typeof MEMBER_RATE): Budget {
    const budget = budgets.get(spender) ?? new Budget(clock, perSecond, burst);
    budgets.set(spender, budget);
    return budget;
  }
  return {
    actions: ["emote"],
    async answer({ userId }, body, through): Promise<void> {
      const lobby = requireLobby(through);
      const { emote } = validate(requestSchema, body);
      requireGameNight(lobby, userId);
      if (!budgetOf(requireMember(lobby, userId), MEMBER_RATE).take() || !budgetOf(lobby, LOBBY_RATE).take())
        throw new RelayError("rate-limited", "Emotes are being sent too quickly.");
      const data = encodeReaction({ userId, emote });
      const packet = encodePacket({ kind: "match", handle: lobby.handle, data });
      for (const { peer } of lobby.members.values())
        if (peer && !peer.transport.isCongested) peer.write(packet);
    },
  };
}
