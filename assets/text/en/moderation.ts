import { inSentence } from "../common/names.ts";
import type { Question } from "./activity.ts";

/** What the host of a lobby, or a moderator of its server, can do about the people in it. */
export const moderationText = {
  open: "Manage",
  title: "Manage the lobby",
  asModerator: "You can do this because you moderate this server.",
  lock: "Lock the lobby",
  unlock: "Unlock the lobby",
  locked: "Locked: nobody new can come in.",
  unlocked: "Anyone with the code or the card can come in.",
  spectator: "watching",
  handOver: "Make host",
  kick: "Kick",
  ban: "Ban",
  banned: "Banned",
  unban: "Unban",
  /** The lobby keeps only the ids of those who are banned. */
  unknown: (idEnd: string): string => `Someone (…${idEnd})`,
  end: "End the lobby",
  questions: {
    handOver: (name: string): Question => ({
      title: `Make ${inSentence(name)} the host?`,
      warning: "They will start the matches, and decide who stays.",
      yes: "Yes, make host",
    }),
    kick: (name: string): Question => ({
      title: `Kick ${inSentence(name)}?`,
      warning: "They lose their seat, and can come back unless the lobby is locked.",
      yes: "Yes, kick",
    }),
    ban: (name: string): Question => ({
      title: `Ban ${inSentence(name)}?`,
      warning: "They lose their seat, and cannot come back to this lobby.",
      yes: "Yes, ban",
    }),
  },
  ending: {
    title: "End the lobby for everyone?",
    warning: "Its matches stop, and the evening's stars go with it.",
    yes: "Yes, end it",
  } satisfies Question,
};
