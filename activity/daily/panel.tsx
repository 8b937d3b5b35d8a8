import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { DailyBoard } from "../../shared/daily.ts";
import { formatTime } from "../../shared/format-time.ts";
import { ReplayButton } from "../replays/buttons.tsx";
import type { Party } from "../session/party.ts";
import type { PartyProps } from "../session/session.ts";
import { activityText } from "../text.ts";
import { Button, Notice } from "../ui/parts.tsx";
import { describe } from "../ui/problem.ts";
import { useBoard } from "./requests.ts";
import { dailyText as text } from "./text.ts";
import "../ui/match.css";
import "./daily.css";

function Figures({ board: { own, finishers, streak } }: { readonly board: DailyBoard }): JSX.Element {
  const time = own === "unfinished" ? null : own;
  const figures = [
    ...(time
      ? [
          [text.yourTime, formatTime(time.timeMs)],
          [text.yourPlace, text.place(time, finishers)],
        ]
      : []),
    [text.streak, text.days(streak.current)],
    [text.bestStreak, text.days(streak.best)],
  ];
  return (
    <dl class="daily-figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Times({ board, userId }: { readonly board: DailyBoard; readonly userId: string }): JSX.Element {
  const { runs, finishers } = board;
  if (runs.length === 0) return <p class="daily-empty">{text.nobody}</p>;
  return (
    <ol class="standings" aria-label={text.times}>
      {runs.map((run) => (
        <li key={run.userId} aria-current={run.userId === userId}>
          <span class="rank">{run.place}</span>
          <bdi class="name">{run.name}</bdi>
          <small>{run.userId === userId && activityText.lobby.you}</small>
          <span class="time">{formatTime(run.timeMs)}</span>
        </li>
      ))}
      {finishers > runs.length && <li class="muted">{text.more(finishers - runs.length)}</li>}
    </ol>
  );
}

/** What the figures do not say of the last run. */
function remarkOn({ night, match }: Party, { own }: DailyBoard): string | null {
  const { round } = night.value;
  const standing = round.phase === "finished" ? round.result.standings[0] : undefined;
  if (standing?.byComputer) return text.standIn;
  if (standing?.timeMs && match.value?.setup.daily?.isPractice) return text.practised(standing.timeMs);
  return own === "unfinished" ? text.unfinished : null;
}

export function DailyPanel({ session, party }: PartyProps): JSX.Element {
  const { gameId, round } = party.night.value;
  const { board, failure } = useBoard(party);
  const { Cover, loadView } = party.games.get(gameId);
  // The clock does not wait for a download. The match reports a failure.
  useEffect(() => void loadView().catch(() => {}), [loadView]);
  const problem = party.refusal.value ?? failure;
  const remark = board && remarkOn(party, board);
  return (
    <div class={round.phase === "finished" ? "screen curtain" : "screen"}>
      <section class="panel results daily" aria-label={text.title}>
        <header>
          <Cover />
          <div>
            <h1>{text.title}</h1>
            <p>{board ? text.date(board.day) : text.loading}</p>
            {board && <p class="muted">{text.next(board.msUntilTomorrow)}</p>}
          </div>
        </header>
        <Notice text={problem && describe(problem)} />
        {board && (
          <>
            <Figures board={board} />
            <Times board={board} userId={party.userId} />
            <p role="status">
              {remark && <strong>{remark} </strong>}
              {board.nextCounts ? text.counts : text.practiceOnly}
              {board.nextCounts && board.runs.length > 0 && ` ${text.ghostHint}`}
            </p>
          </>
        )}
        <footer class="actions">
          <Button icon="back" label={text.back} onClick={() => session.askToLeave(party)} />
          <ReplayButton party={party} />
          {board && (
            <Button
              look="button primary"
              icon={board.nextCounts ? "play" : "reload"}
              label={board.nextCounts ? text.run : text.practise}
              shortcut={board.nextCounts ? undefined : "R"}
              onClick={() => void party.ask({ action: "start" })}
            />
          )}
        </footer>
      </section>
    </div>
  );
}
