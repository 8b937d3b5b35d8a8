import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { EmoteTray } from "../emotes/emotes.tsx";
import { ScoreStrip } from "../evening/scores.tsx";
import { text } from "../formats/text.ts";
import { InviteButton } from "../invite/invite.tsx";
import { ManageButton } from "../moderation/manage.tsx";
import { RefusalNotice } from "../session/refusal.tsx";
import { activityText } from "../text.ts";
import { Confirm } from "../ui/dialog.tsx";
import { Button, SoundButton } from "../ui/parts.tsx";
import { VoteButton } from "../voting/game-picker.tsx";
import { Onward } from "../voting/onward.tsx";
import { RestButton, Standings, TimeLeft } from "./arena.tsx";
import { Bracket } from "./bracket.tsx";
import type { TournamentProps } from "./names.ts";
import { Champion, OwnStatus } from "./status.tsx";
import { TableCard } from "./table-card.tsx";
import "./screen.css";
import "./bracket.css";

function Tables(props: TournamentProps): JSX.Element | null {
  const { tables } = props.tournament;
  if (tables.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard must be able to.
    <ol class="table-cards" aria-label={text.allTables} tabIndex={0}>
      {tables.map((table) => (
        <li key={table.id}>
          <TableCard {...props} table={table} />
        </li>
      ))}
    </ol>
  );
}

function StopButton({ party }: Pick<TournamentProps, "party">): JSX.Element {
  const [isAsking, setIsAsking] = useState(false);
  function settle(goAhead: boolean): void {
    setIsAsking(false);
    if (goAhead) void party.ask({ action: "stop" });
  }
  return (
    <>
      <Button icon="flag" label={text.stop} onClick={() => setIsAsking(true)} />
      {isAsking && <Confirm question={text.stopping} icon="flag" onAnswer={settle} />}
    </>
  );
}

/** Every table of a tournament, for whoever is neither playing nor watching one. */
export function TournamentScreen(props: TournamentProps): JSX.Element {
  const { session, party, tournament } = props;
  const { format, isOver, endsAt } = tournament;
  return (
    <div class="screen">
      <div class="panel tournament" data-format={format}>
        <header>
          <h1>
            {text.formats[format]} <small>{party.game.value.text.name}</small>
          </h1>
          {endsAt !== undefined && !isOver && <TimeLeft party={party} endsAt={endsAt} />}
          <EmoteTray party={party} />
          <SoundButton look="icon-button" />
          <Button
            look="icon-button"
            icon="leave"
            label={activityText.menu.leave}
            onClick={() => session.askToLeave(party)}
          />
        </header>
        {isOver ? <Champion {...props} /> : <OwnStatus {...props} />}
        <div class="tournament-body">
          {format === "arena" && <Standings {...props} />}
          {format === "knockout" ? <Bracket {...props} /> : <Tables {...props} />}
        </div>
        {(format === "tables" || isOver) && <ScoreStrip session={session} party={party} />}
        <footer class="actions">
          {isOver ? (
            <>
              <VoteButton session={session} party={party} />
              <Onward session={session} party={party} />
            </>
          ) : (
            <>
              <RefusalNotice party={party} />
              <RestButton party={party} tournament={tournament} />
              {format === "arena" && <InviteButton session={session} party={party} />}
              <ManageButton session={session} party={party} />
              {party.isHost.value && <StopButton party={party} />}
            </>
          )}
        </footer>
      </div>
    </div>
  );
}
