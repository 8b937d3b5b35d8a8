import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { occupantOf } from "../../shared/tournament/bracket.ts";
import { championsOf } from "../../shared/tournament/standings.ts";
import { forfeitsAt, type Table, tableOf } from "../../shared/tournament/state.ts";
import { Icon } from "../art/icon.tsx";
import { KnightPortrait } from "../art/knight-portrait.tsx";
import { text } from "../formats/text.ts";
import type { Party } from "../session/party.ts";
import { playSound } from "../ui/sound.ts";
import { nameIn, type TournamentProps } from "./names.ts";

const POLL_MS = 250;

interface Status {
  readonly words: string;
  /** When what it speaks of happens, by the server's clock. */
  readonly at?: number;
}

export function useSecondsUntil(party: Party, at: number): number {
  const secondsLeft = (): number => Math.max(0, Math.ceil((at - party.serverTime()) / 1000));
  const [seconds, setSeconds] = useState(secondsLeft);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(secondsLeft), POLL_MS);
    return () => clearInterval(timer);
  }, [at]);
  return seconds;
}

function Seconds({ party, at }: { readonly party: Party; readonly at: number }): JSX.Element {
  return <b role="timer">{useSecondsUntil(party, at)}</b>;
}

function statusAtTable(props: TournamentProps, table: Table): Status {
  const { party, tournament } = props;
  const rivalIds = table.playerIds.filter((id) => id !== party.userId);
  const absent = rivalIds.flatMap((id) => {
    const at = forfeitsAt(tournament, table, id);
    return at === null ? [] : { name: nameIn(props, id), at };
  });
  if (absent.length > 0)
    return {
      words: text.you.waitFor(absent.map(({ name }) => name)),
      at: Math.min(...absent.map(({ at }) => at)),
    };
  const words = table.isReplay
    ? text.you.playAgain
    : text.you.playNext(rivalIds.map((id) => nameIn(props, id)));
  return { words, at: table.startsAt };
}

function wordsInKnockout({ party: { userId }, tournament }: TournamentProps): string {
  const latest = tournament.tables.findLast(({ bracket }) =>
    bracket?.sources.some((source) => occupantOf(tournament, source) === userId),
  );
  if (latest?.winnerIds) return latest.forfeitedIds?.includes(userId) ? text.you.forfeited : text.you.areOut;
  return latest?.bracket?.sources.includes(userId) ? text.you.haveBye : text.you.areThrough;
}

function statusOf(props: TournamentProps, isTimeUp: boolean): Status {
  const { party, tournament } = props;
  const entrant = tournament.entrants.find(({ id }) => id === party.userId);
  const table = tableOf(tournament, party.userId);
  if (isTimeUp) return { words: text.timeUp };
  if (entrant === undefined || tournament.format === "tables") return { words: text.you.mayWatch };
  if (table) return statusAtTable(props, table);
  if (tournament.format === "knockout") return { words: wordsInKnockout(props) };
  return { words: entrant.isResting ? text.you.areResting : text.you.areUnpaired };
}

/** What this player is waiting for. */
export function OwnStatus(props: TournamentProps): JSX.Element {
  const { party, tournament } = props;
  const isTimeUp = useSecondsUntil(party, tournament.endsAt ?? Number.POSITIVE_INFINITY) === 0;
  const { words, at } = statusOf(props, isTimeUp);
  return (
    <div class="tournament-status" data-due={at !== undefined}>
      <p role="status">{words}</p>
      {at !== undefined && <Seconds key={at} party={party} at={at} />}
    </div>
  );
}

export function Champion(props: TournamentProps): JSX.Element {
  const { party, tournament } = props;
  const champions = championsOf(tournament);
  const [first] = champions;
  const isOwn = champions.some(({ id }) => id === party.userId);
  useEffect(() => playSound(isOwn ? "win" : "join"), [isOwn]);
  function headline(): string {
    if (first === undefined) return tournament.format === "tables" ? text.allFinished : text.noChampion;
    if (champions.length > 1) return text.champions(champions.length);
    return isOwn ? text.youAreChampion : text.champion(nameIn(props, first.id));
  }
  return (
    <div class="champion" data-crowned={first !== undefined}>
      {first && (
        <span>
          <Icon name="crown" />
          <KnightPortrait seat={tournament.highlight?.result.standings[0]?.seat ?? 0} pose="cheer" />
        </span>
      )}
      <h2 aria-live="polite">{headline()}</h2>
    </div>
  );
}
