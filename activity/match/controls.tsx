// The ways to give a match's commands: picture buttons, the pause panel and the menu.

import type { JSX } from "preact";
import { isDailyLobby } from "../../shared/daily.ts";
import { EmoteButtons } from "../emotes/emotes.tsx";
import { text as tournamentText } from "../formats/text.ts";
import { InviteButton } from "../invite/invite.tsx";
import { ManageButton } from "../moderation/manage.tsx";
import type { PartyProps } from "../session/session.ts";
import { activityText, dailyButtonText } from "../text.ts";
import { RestButton } from "../tournament/arena.tsx";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { Button, SoundButton } from "../ui/parts.tsx";
import type { MatchCommands } from "./commands.ts";

const text = activityText.menu;

interface CommandProps {
  readonly commands: MatchCommands;
}

export function MatchButtons({ commands }: CommandProps): JSX.Element {
  const { togglePause, restart, stop, saveAndQuit } = commands;
  return (
    <div class="match-buttons">
      {togglePause && <Button look="icon-button" icon="pause" label={text.pause} onClick={togglePause} />}
      {saveAndQuit ? (
        <Button look="icon-button" icon="save" label={text.saveAndQuit} onClick={saveAndQuit} />
      ) : (
        <>
          {restart && (
            <Button look="icon-button" icon="reload" label={text.restart} onClick={() => restart(false)} />
          )}
          {stop && <Button look="icon-button" icon="flag" label={text.quit} onClick={() => stop(false)} />}
        </>
      )}
    </div>
  );
}

export function PausePanel({ commands: { togglePause, restart, stop } }: CommandProps): JSX.Element {
  return (
    <div class="screen pause">
      <section class="panel stack" aria-label={text.paused}>
        <h1 aria-live="polite">{text.paused}</h1>
        {togglePause ? (
          <div class="actions">
            <Button
              look="button primary"
              icon="play"
              label={text.unpause}
              keyHint="P"
              onClick={togglePause}
            />
            {restart && (
              <Button icon="reload" label={text.restart} shortcut="R" onClick={() => restart(true)} />
            )}
            {stop && <Button icon="flag" label={text.quit} shortcut="Q" onClick={() => stop(true)} />}
          </div>
        ) : (
          <p class="waiting">{text.waitingForResume}</p>
        )}
      </section>
    </div>
  );
}

export function ConfirmationDialog({ commands }: CommandProps): JSX.Element | null {
  const { confirmation, isSolo, isOnlyTry, stopsAllTables, answerConfirmation } = commands;
  if (confirmation === null) return null;
  const question = isOnlyTry
    ? dailyButtonText.givingUp
    : stopsAllTables
      ? tournamentText.stopping
      : text.confirmations[confirmation][isSolo ? "alone" : "together"];
  return (
    <Confirm
      question={question}
      icon={confirmation === "stop" ? "flag" : "reload"}
      onAnswer={answerConfirmation}
    />
  );
}

interface MenuProps extends PartyProps, CommandProps {
  readonly onClose: () => void;
}

export function Menu({ session, party, commands, onClose }: MenuProps): JSX.Element {
  const { togglePause, restart, stop, saveAndQuit, isSolo, isPaused } = commands;
  const { tournament } = party.night.value;
  const closingAfter = (command: (isDeliberate: boolean) => void) => (): void => {
    command(true);
    onClose();
  };
  return (
    <Dialog title={text.title} onClose={onClose}>
      <p class="lobby-code">
        <small>{activityText.lobby.code}</small>
        <span class="code">{party.lobby.code}</span>
      </p>
      <Button look="button primary" icon="play" label={text.resume} onClick={onClose} />
      {!isDailyLobby(party.lobby.metadata) && <EmoteButtons party={party} onSend={onClose} />}
      <div class="button-list">
        <SoundButton />
        {!isDailyLobby(party.lobby.metadata) && <InviteButton session={session} party={party} />}
        {party.members.value.length > 1 && <ManageButton session={session} party={party} />}
        {tournament && <RestButton party={party} tournament={tournament} />}
        {togglePause && !isSolo && !isPaused && (
          <Button
            icon="pause"
            label={text.pauseForAll}
            keyHint={commands.pauseKey}
            onClick={closingAfter(togglePause)}
          />
        )}
        {saveAndQuit && <Button icon="save" label={text.saveAndQuit} onClick={closingAfter(saveAndQuit)} />}
        {restart && <Button icon="reload" label={text.restartMatch} onClick={closingAfter(restart)} />}
        {stop && !saveAndQuit && (
          <Button
            icon="flag"
            label={commands.stopsAllTables ? tournamentText.stop : text.stop}
            onClick={closingAfter(stop)}
          />
        )}
        <Button icon="leave" label={text.leave} onClick={() => session.askToLeave(party)} />
      </div>
    </Dialog>
  );
}
