import type { JSX } from "preact";
import { hasQueue, playerIds, queuedIds } from "../../shared/game-night/seating.ts";
import type { PartyProps } from "../session/session.ts";
import { activityText } from "../text.ts";
import { Button } from "../ui/parts.tsx";

const NAMES_SHOWN = 3;

/** Where the winner stays on and somebody is left without a seat: who is next, and the way to join them. */
export function Queue({ session, party }: PartyProps): JSX.Element | null {
  const text = activityText.queue;
  const night = party.night.value;
  const members = party.members.value.filter(({ role }) => role === "player");
  const players = playerIds(party.game.value, night, { members, ownerId: party.ownerId.value });
  const isOutvoted = party.nextGame.value !== night.gameId;
  if (!hasQueue(party.game.value, night) || isOutvoted || members.every(({ id }) => players.includes(id)))
    return null;

  const namesOf = (ids: readonly string[]): string[] =>
    ids
      .flatMap((id) => members.find((member) => member.id === id) ?? [])
      .map((member) => session.nameOf(member));
  const queue = queuedIds(night.seating);
  const waiting = queue.filter((id) => !players.includes(id));
  const names = namesOf(waiting);
  const isPlayer = players.includes(party.userId);
  const isWaiting = queue.includes(party.userId);
  // Whoever is next may still step down, but not from a game that has begun.
  const mayQueue = isPlayer
    ? isWaiting && night.round.phase !== "playing"
    : members.some(({ id }) => id === party.userId);
  return (
    <section class="queue" aria-label={text.title}>
      <p aria-live="polite">
        {night.round.phase === "finished" && <span>{text.next(namesOf(players))}</span>}
        <small>
          {names.length === 0
            ? text.empty
            : text.waiting(names.slice(0, NAMES_SHOWN), names.length - NAMES_SHOWN)}
        </small>
      </p>
      {mayQueue && (
        <Button
          icon={isWaiting ? "close" : "invite"}
          label={isWaiting ? text.leave : text.join}
          onClick={() => void party.ask({ action: isWaiting ? "leave-queue" : "join-queue" })}
        />
      )}
    </section>
  );
}
