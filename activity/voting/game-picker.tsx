import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { mostPlayers } from "../../shared/game-night/seating.ts";
import type { GameId } from "../../shared/games/contract.ts";
import { Icon } from "../art/icon.tsx";
import { Avatar } from "../players/players.tsx";
import type { PartyProps } from "../session/session.ts";
import { eveningText } from "../text.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Button } from "../ui/parts.tsx";
import { playSound } from "../ui/sound.ts";
import { StartCountdown } from "./countdown.tsx";
import "./game-picker.css";

const FACES_SHOWN = 2;
const MOST_IN_A_ROW = 6;

function Voters({ session, party, gameId }: PartyProps & { readonly gameId: GameId }): JSX.Element | null {
  const text = eveningText.vote;
  const voters = party.night.value.votes
    .filter((vote) => vote.gameId === gameId)
    .flatMap((vote) => party.members.value.find(({ id }) => id === vote.id) ?? []);
  if (voters.length === 0) return null;
  const label = text.voters(voters.map((voter) => session.nameOf(voter)));
  return (
    <span class="voters" role="img" aria-label={label}>
      {voters.slice(-FACES_SHOWN).map((voter) => (
        <Avatar key={voter.id} session={session} member={voter} />
      ))}
      <b key={voters.length}>{voters.length}</b>
    </span>
  );
}

/** Every player's vote on the next game. Picking one's own vote again takes it back. */
export function GamePicker({ session, party }: PartyProps): JSX.Element {
  const text = eveningText.vote;
  const id = useId();
  // A vote shows at once, and gives way to the server's word when that comes.
  const [asked, setAsked] = useState<{ readonly gameId: GameId | null } | null>(null);
  const own = asked ? asked.gameId : party.ownVote.value;
  const next = party.nextGame.value;
  const described = party.games.get(own ?? next).text;
  const games = party.games.all.filter((game) => !party.night.value.disabledGameIds?.includes(game.id));
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const leader = list.current?.querySelector<HTMLElement>("[data-leading=true]");
    if (leader) list.current?.scrollTo(0, leader.offsetTop - list.current.offsetTop - leader.offsetHeight);
  }, []);
  async function vote(gameId: GameId | null): Promise<void> {
    const choice = { gameId };
    setAsked(choice);
    playSound("click");
    await party.ask({ action: "vote", gameId });
    setAsked((latest) => (latest === choice ? null : latest));
  }
  return (
    <fieldset class="option game-picker" disabled={!party.mayVote.value}>
      <legend>{text.title}</legend>
      <div ref={list} class="game-cards" data-many={games.length > MOST_IN_A_ROW}>
        {games.map((game) => {
          const { id: gameId, Cover } = game;
          const { name, tagline } = game.text;
          const most = mostPlayers(game);
          return (
            <label key={gameId} data-leading={gameId === next} title={tagline}>
              <input
                type="radio"
                name={id}
                aria-label={name}
                aria-describedby={`${id}-${gameId}`}
                checked={gameId === own}
                onClick={() => void vote(gameId === own ? null : gameId)}
                onKeyDown={(event) => {
                  // Space does not click a radio button that is checked.
                  if (event.key !== " " || gameId !== own) return;
                  event.preventDefault();
                  void vote(null);
                }}
              />
              <span class="game-picture">
                <Cover />
              </span>
              <span class="game-name">{name}</span>
              <span class="game-facts" id={`${id}-${gameId}`}>
                {gameId === next && <span class="visually-hidden">{text.leading}</span>}
                <span class="game-seats" role="img" aria-label={text.seatsInWords(most, game.minPlayers)}>
                  <Icon name="users" size={12} />
                  {text.seats(most, game.minPlayers)}
                </span>
                <span class="visually-hidden">{tagline}</span>
                <Voters session={session} party={party} gameId={gameId} />
              </span>
              {gameId === own && (
                <span class="own-vote">
                  <Icon name="check" size={18} />
                </span>
              )}
            </label>
          );
        })}
      </div>
      <small class="picked-rules" data-leading={(own ?? next) === next} aria-hidden="true">
        <b>{described.tagline ? text.rulesOf(described.name) : described.name}</b> {described.tagline}
      </small>
      {party.isHost.value && asked === null && own !== null && own !== next && (
        <button
          type="button"
          class="text-button"
          onClick={() => void party.ask({ action: "choose", gameId: own, options: {} })}
        >
          {text.overrule(party.games.get(own).text.name)}
        </button>
      )}
    </fieldset>
  );
}

/** The picker behind a button, for a screen with no room for it. */
export function VoteButton({ session, party }: PartyProps): JSX.Element {
  const text = eveningText.vote;
  const [isOpen, setIsOpen] = useState(false);
  const votes = party.night.value.votes.length;
  return (
    <>
      <Button icon="check" label={text.open(votes)} onClick={() => setIsOpen(true)} />
      {isOpen && (
        <Dialog title={text.title} isWide onClose={() => setIsOpen(false)}>
          <GamePicker session={session} party={party} />
          <StartCountdown party={party} />
        </Dialog>
      )}
    </>
  );
}
