import type { JSX } from "preact";
import { activityText } from "../../assets/text/activity.ts";
import { hasQueue, playerIds } from "../../shared/matches/seating.ts";
import { Button, type PartyProps } from "../ui/parts.tsx";

const text = activityText.queue;
const NAMES_SHOWN = 3;

/** Where the winner stays on and somebody is left without a seat: who is next, and the way to join them. */
export function Queue({ session, party }: PartyProps): JSX.Element | null {
  const table = party.table.value;
  const members = party.members.value.filter(({ role }) => role === "player");
  const players = playerIds(table, members, party.ownerId.value);
  const isOutvoted = party.nextGame.value !== table.gameId;
  if (!hasQueue(table) || isOutvoted || members.every(({ id }) => players.includes(id))) return null;

  const namesOf = (ids: readonly string[]): string[] =>
    ids
      .flatMap((id) => members.find((member) => member.id === id) ?? [])
      .map((member) => session.nameOf(member));
  const waiting = (table.queue ?? []).filter((id) => !players.includes(id));
  const names = namesOf(waiting);
  const isPlayer = players.includes(party.userId);
  const isWaiting = table.queue?.includes(party.userId) ?? false;
  // Whoever is next may still step down, but not from a game that has begun.
  const mayQueue = isPlayer
    ? isWaiting && table.round.phase !== "playing"
    : members.some(({ id }) => id === party.userId);
  return (
    <section class="queue" aria-label={text.title}>
      <p aria-live="polite">
        {table.round.phase === "finished" && <span>{text.next(namesOf(players))}</span>}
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
