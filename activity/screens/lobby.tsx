import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { activityText } from "../../assets/text/activity.ts";
import { Logo } from "../art/logo.tsx";
import { gameViews } from "../games/registry.ts";
import { GamePicker } from "./game-picker.tsx";
import { HostControls } from "./host-controls.tsx";
import { InviteButton } from "./invite.tsx";
import { Nicknames } from "./nicknames.tsx";
import { GameOptionsForm } from "./options.tsx";
import { Button, Notice, type PartyProps, SoundButton } from "./parts.tsx";
import { Players } from "./players.tsx";
import { Queue } from "./queue.tsx";
import { type SideRoom, SideRoomButtons } from "./side-rooms.tsx";
import "./lobby.css";
import "./choices.css";

const text = activityText.lobby;

export function LobbyScreen({ visit, party }: PartyProps): JSX.Element {
  const { gameId, round } = party.table.value;
  const interruption = round.phase === "waiting" ? round.interruption : null;
  // Fetched while people gather, so that nobody misses the countdown. The match reports a failure.
  useEffect(() => void gameViews[gameId].load().catch(() => {}), [gameId]);
  const [room, setRoom] = useState<SideRoom | null>(null);
  if (room !== null) return room(() => setRoom(null));
  return (
    <main class="screen">
      <div class="panel lobby">
        <header>
          <Logo scale={1} />
          <h1>{activityText.name}</h1>
          <p class="lobby-code">
            <small>{text.code}</small>
            <span class="code">{party.lobby.code}</span>
          </p>
          <SoundButton look="icon-button" />
          <Button
            look="icon-button"
            icon="leave"
            label={activityText.menu.leave}
            onClick={() => visit.leaveLobby(party)}
          />
        </header>
        <div class="lobby-body">
          <Notice text={interruption && text.interruptions[interruption]} />
          <GamePicker party={party} />
          <section class="company stack">
            <h2>{text.players(party.members.value.length)}</h2>
            <Players visit={visit} party={party} />
            <Nicknames visit={visit} party={party} />
            <Queue visit={visit} party={party} />
            <SideRoomButtons
              key={gameId}
              party={party}
              gameId={gameId}
              onEnter={(entered) => setRoom(() => entered)}
            />
          </section>
          <GameOptionsForm key={gameId} party={party} />
        </div>
        <footer class="actions">
          <InviteButton visit={visit} party={party} />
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
    </main>
  );
}
