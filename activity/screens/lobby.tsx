import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { activityText } from "../../assets/text/activity.ts";
import { Logo } from "../art/logo.tsx";
import { DailyButton } from "../daily/entry.tsx";
import { EmoteTray } from "../evening/emotes.tsx";
import { ScoreStrip } from "../evening/scores.tsx";
import { usePodium } from "../evening/use-podium.tsx";
import { loadGame } from "../games/load.ts";
import { RecordsButton } from "../records/records-button.tsx";
import { ReplaysButton } from "../replay/door.tsx";
import { GamePicker } from "./game-picker.tsx";
import { HostControls } from "./host-controls.tsx";
import { InviteButton } from "./invite.tsx";
import { Nicknames } from "./nicknames.tsx";
import { GameOptionsForm } from "./options.tsx";
import { Button, Notice, type PartyProps, SoundButton } from "./parts.tsx";
import { Players } from "./players.tsx";
import { PrivacyLink } from "./privacy-link.tsx";
import { Queue } from "./queue.tsx";
import { SideRoomButtons } from "./side-rooms.tsx";
import "./lobby.css";
import "./choices.css";

const text = activityText.lobby;
/** The lobby's own fonts and faces come first, and a game that is only glanced at is never fetched. */
const SETTLE_MS = 750;

export function LobbyScreen({ visit, party }: PartyProps): JSX.Element {
  const { gameId, round } = party.table.value;
  const interruption = round.phase === "waiting" ? round.interruption : null;
  // Fetched while people gather, so that nobody misses the countdown. The match reports a failure.
  useEffect(() => {
    const timer = setTimeout(() => Promise.allSettled([import("./match.tsx"), loadGame(gameId)]), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [gameId]);
  const podium = usePodium({ visit, party });
  if (podium !== null) return podium;
  return (
    <div class="screen">
      <div class="panel lobby">
        <header>
          <Logo scale={1} />
          <h1>{activityText.name}</h1>
          <p class="lobby-code">
            <small>{text.code}</small>
            <span class="code">{party.lobby.code}</span>
          </p>
          <EmoteTray party={party} />
          <SoundButton look="icon-button" />
          <Button
            look="icon-button"
            icon="leave"
            label={activityText.menu.leave}
            onClick={() => visit.askToLeave(party)}
          />
        </header>
        <div class="lobby-body">
          <Notice text={interruption && text.interruptions[interruption]} />
          <ScoreStrip visit={visit} party={party} />
          <GamePicker visit={visit} party={party} />
          <section class="company stack">
            <h2>{text.players(party.members.value.length)}</h2>
            <Players visit={visit} party={party} />
            <Nicknames visit={visit} party={party} />
            <Queue visit={visit} party={party} />
            <DailyButton visit={visit} party={party} />
            <SideRoomButtons key={gameId} party={party} gameId={gameId} />
          </section>
          <GameOptionsForm key={gameId} party={party} />
          <PrivacyLink visit={visit} />
        </div>
        <footer class="actions">
          <InviteButton visit={visit} party={party} />
          <ReplaysButton party={party} />
          <RecordsButton party={party} />
          <HostControls visit={visit} party={party}>
            <Button
              look="button primary"
              icon="play"
              label={text.start}
              shortcut="Enter"
              onClick={() => void party.ask({ action: "start" })}
            />
          </HostControls>
        </footer>
      </div>
    </div>
  );
}
