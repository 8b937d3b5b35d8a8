import type { JSX } from "preact";
import { NO_TALLY } from "../../shared/tournament/arena.ts";
import { placingsOf } from "../../shared/tournament/standings.ts";
import { Icon } from "../art/icon.tsx";
import { Rows } from "../evening/rows.tsx";
import { text } from "../formats/text.ts";
import type { Party } from "../session/party.ts";
import { activityText } from "../text.ts";
import { Button } from "../ui/parts.tsx";
import type { TournamentProps } from "./names.ts";
import { useSecondsUntil } from "./status.tsx";
import "../evening/evening.css";

export function TimeLeft({ party, endsAt }: { readonly party: Party; readonly endsAt: number }): JSX.Element {
  const seconds = useSecondsUntil(party, endsAt);
  return (
    <b class="time-left" role="timer" aria-label={text.timeLeft}>
      <Icon name="clock" />
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </b>
  );
}

export function Standings({ session, party, tournament }: TournamentProps): JSX.Element {
  const placings = placingsOf(tournament);
  const best = Math.max(1, placings[0]?.merit ?? 0);
  return (
    <Rows look="score-list" label={text.standings}>
      {placings.map(
        ({ id, name, place, merit, isResting, absentSince, tally: { wins, draws, losses } = NO_TALLY }) => {
          const isAway = absentSince !== undefined;
          const note = !tournament.isOver && (isAway ? activityText.lobby.away : isResting && text.resting);
          return (
            <li key={id} aria-current={id === party.userId} style={{ "--share": merit / best }}>
              <span class="place" data-place={merit > 0 ? place : undefined}>
                {place}
              </span>
              <bdi class="name">{session.nameOf({ id, name })}</bdi>
              <small>{id === party.userId ? activityText.lobby.you : note}</small>
              <span
                class="tally"
                role="img"
                aria-label={text.tally(wins, draws, losses)}
                title={text.tally(wins, draws, losses)}
              >
                {wins}–{draws}–{losses}
              </span>
              <b class="points" role="img" aria-label={text.points(merit)}>
                {merit}
              </b>
            </li>
          );
        },
      )}
    </Rows>
  );
}

/** Stops the arena from pairing this player, or lets it again. */
export function RestButton({ party, tournament }: Omit<TournamentProps, "session">): JSX.Element | null {
  const entrant = tournament.entrants.find(({ id }) => id === party.userId);
  if (entrant === undefined || tournament.format !== "arena" || tournament.isOver) return null;
  const { isResting } = entrant;
  return (
    <Button
      look={isResting ? "button primary" : "button"}
      icon={isResting ? "play" : "pause"}
      label={isResting ? text.rejoin : text.rest}
      onClick={() => void party.ask({ action: isResting ? "join-queue" : "leave-queue" })}
    />
  );
}
