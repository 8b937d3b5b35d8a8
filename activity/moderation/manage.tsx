import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Question } from "../../assets/text/en/activity.ts";
import type { Member } from "../../shared/client/index.ts";
import { Icon, type IconName } from "../art/icon.tsx";
import { Avatar } from "../players/players.tsx";
import type { PartyProps } from "../session/session.ts";
import { activityText } from "../text.ts";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { Button, Mark, Notice } from "../ui/parts.tsx";
import { useAttempt } from "../ui/use-attempt.ts";
import { text } from "./text.ts";
import { usePowers } from "./use-powers.ts";
import "./manage.css";

/** Something that waits for a yes or a no. */
interface Step {
  readonly question: Question;
  readonly icon: IconName;
  take(): Promise<void>;
}

/** By user id, the names of those whom this page has banned. */
const bannedNames = new Map<string, string>();

interface MemberProps extends PartyProps {
  readonly member: Member;
  readonly onAsk: (step: Step) => void;
}

function MemberRow({ session, party, member, onAsk }: MemberProps): JSX.Element {
  const { lobby } = party;
  const { id, role, connected } = member;
  const name = session.nameOf(member);
  const [isOwn, isOwner] = [id === party.userId, id === party.ownerId.value];
  function ban(): Promise<void> {
    bannedNames.set(id, name);
    return lobby.ban(id);
  }
  const offer = (action: keyof typeof text.questions, icon: IconName, take: Step["take"]): JSX.Element => (
    <Button
      icon={icon}
      label={text[action]}
      onClick={() => onAsk({ question: text.questions[action](name), icon, take })}
    />
  );
  const mayHost = role === "player" && connected && !isOwner;
  const note = isOwn
    ? activityText.lobby.you
    : !connected
      ? activityText.lobby.away
      : role === "spectator" && text.spectator;
  const summary = (
    <>
      <Avatar session={session} member={member} />
      <bdi class="name">{name}</bdi>
      <small>{note}</small>
      {isOwner && <Mark icon="crown" label={activityText.lobby.host} />}
    </>
  );
  if (isOwn && !mayHost) return <div class="managed-member">{summary}</div>;
  return (
    <details name="managed-member">
      <summary class="managed-member">
        {summary}
        <Icon name="next" />
      </summary>
      <div class="actions">
        {mayHost && offer("handOver", "crown", () => lobby.update({ ownerId: id }))}
        {!isOwn && offer("kick", "leave", () => lobby.kick(id))}
        {!isOwn && offer("ban", "close", ban)}
      </div>
    </details>
  );
}

function ManageDialog({
  session,
  party,
  onClose,
}: PartyProps & { readonly onClose: () => void }): JSX.Element {
  const { lobby } = party;
  const [{ locked, bannedIds }, setInfo] = useState<Pick<typeof lobby, "locked" | "bannedIds">>(lobby);
  useEffect(() => lobby.on("update", setInfo), [lobby]);
  const [step, setStep] = useState<Step | null>(null);
  const { refusal, run } = useAttempt();
  function answer(goAhead: boolean): void {
    if (goAhead && step) run(step.take);
    setStep(null);
  }
  return (
    <>
      <Dialog title={text.title} onClose={onClose}>
        {!party.isHost.value && <p class="muted">{text.asModerator}</p>}
        <Notice text={refusal} />
        <ul class="managed-members" aria-label={activityText.lobby.playerList}>
          {party.members.value.map((member) => (
            <li key={member.id}>
              <MemberRow session={session} party={party} member={member} onAsk={setStep} />
            </li>
          ))}
        </ul>
        {bannedIds.length > 0 && <h2>{text.banned}</h2>}
        {bannedIds.length > 0 && (
          <ul class="managed-members" aria-label={text.banned}>
            {bannedIds.map((id) => (
              <li key={id} class="managed-member">
                <bdi class="name">{bannedNames.get(id) ?? text.unknown(id.slice(-4))}</bdi>
                <small />
                <Button icon="undo" label={text.unban} onClick={() => run(() => lobby.unban(id))} />
              </li>
            ))}
          </ul>
        )}
        <small role="status">{locked ? text.locked : text.unlocked}</small>
        <div class="actions manage-lobby">
          <Button
            icon={locked ? "invite" : "stop"}
            label={locked ? text.unlock : text.lock}
            onClick={() => run(() => lobby.update({ locked: !locked }))}
          />
          <Button
            icon="trash"
            label={text.end}
            onClick={() => setStep({ question: text.ending, icon: "trash", take: () => lobby.delete() })}
          />
        </div>
      </Dialog>
      {step && <Confirm question={step.question} icon={step.icon} onAnswer={answer} />}
    </>
  );
}

/** For the host, and for a moderator of the lobby's Discord server. */
export function ManageButton({ session, party }: PartyProps): JSX.Element | null {
  const { moderatesLobby } = usePowers(party);
  const [isOpen, setIsOpen] = useState(false);
  const mayManage = party.isHost.value || moderatesLobby;
  useEffect(() => setIsOpen(false), [mayManage]);
  if (!mayManage) return null;
  return (
    <>
      <Button icon="users" label={text.open} onClick={() => setIsOpen(true)} />
      {isOpen && <ManageDialog session={session} party={party} onClose={() => setIsOpen(false)} />}
    </>
  );
}
