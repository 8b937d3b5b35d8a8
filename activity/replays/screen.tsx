import type { JSX } from "preact";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import type { ProblemText } from "../../assets/text/en/activity.ts";
import type { GameId, MatchResult } from "../../shared/games/contract.ts";
import { gameOfReplay, withRules, writeReplay } from "../../shared/replays/file.ts";
import { Playback } from "../../shared/replays/playback.ts";
import type { Replay } from "../../shared/replays/replay.ts";
import { fetchReplay } from "../../shared/replays/requests.ts";
import { KnightPortrait } from "../art/knight-portrait.tsx";
import { Export } from "../downloads/export.tsx";
import { loadView } from "../game/load.ts";
import type { GameView } from "../game/view.ts";
import { stageProblem } from "../load/failure.ts";
import { inTime } from "../load/in-time.ts";
import type { Party } from "../session/party.ts";
import { activityText } from "../text.ts";
import { cut } from "../time-scale.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Button, Notice, TitleCard } from "../ui/parts.tsx";
import { describe } from "../ui/problem.ts";
import { PlaybackControls } from "./playback-controls.tsx";
import { problemOf } from "./problem.ts";
import type { Source } from "./source.ts";
import { FinalStandings } from "./standings.tsx";
import { seatNames, replayText as text } from "./text.ts";
import "../ui/match.css";

interface Loaded {
  readonly replay: Replay;
  readonly playback: Playback;
  /** Null if its code did not come. */
  readonly View: GameView | null;
}

async function load(
  { lobby, games }: Party,
  source: Source,
  onProgress: (share: number) => void,
): Promise<Loaded> {
  const fetched = async (matchId: string): Promise<[Replay, number?]> => {
    const { ownSeat, ...log } = await fetchReplay(lobby, matchId, onProgress);
    return [
      withRules(await inTime(gameOfReplay(games, log.setup.gameId).loadRules()), log),
      ownSeat ?? undefined,
    ];
  };
  const [replay, favourite] = "replay" in source ? [source.replay] : await fetched(source.matchId);
  const View = await inTime(loadView(games.get(replay.gameId))).catch(() => null);
  return { replay, playback: new Playback(replay, cut, favourite), View };
}

function ExportDialog({
  replay,
  onClose,
}: {
  readonly replay: Replay;
  readonly onClose: () => void;
}): JSX.Element {
  const [withNames, setWithNames] = useState(false);
  const content = useMemo(() => writeReplay(replay, withNames), [replay, withNames]);
  return (
    <Dialog title={text.export.title} onClose={onClose}>
      <p>{text.export.about}</p>
      {replay.names.some((name) => name !== null) && (
        <label class="replay-names">
          <input type="checkbox" checked={withNames} onChange={() => setWithNames(!withNames)} />
          {text.export.withNames}
        </label>
      )}
      <Export
        name={`${replay.gameId}-${replay.setup.seed}.replay`}
        label={text.export.content}
        content={content}
      />
    </Dialog>
  );
}

interface ReplayProps {
  readonly party: Party;
  readonly source: Source;
  /** What the lobby is playing meanwhile, without this viewer. */
  readonly liveGame: GameId | null;
  readonly onClose: () => void;
}

/** A finished match in its game's own view, above the controls that wind it. */
export function ReplayScreen({ party, source, liveGame, onClose }: ReplayProps): JSX.Element {
  const [loaded, setLoaded] = useState<Loaded | null>(null);
  const [attempt, setAttempt] = useState(0);
  const [share, setShare] = useState(0);
  const [trouble, setTrouble] = useState<ProblemText | null>(null);
  const [result, setResult] = useState<MatchResult | null>(null);
  /** Each time that the end is reached, its result is a new object. */
  const [hidden, setHidden] = useState<MatchResult | null>(null);
  const [isExporting, setExporting] = useState(false);
  const onTrouble = useCallback((error: unknown) => setTrouble(problemOf(error)), []);
  const onFailure = useCallback((error: unknown) => {
    console.error(error);
    setTrouble(describe(stageProblem(error)));
  }, []);
  useEffect(() => {
    const life = new AbortController();
    function onProgress(come: number): void {
      life.signal.throwIfAborted();
      setShare(come);
    }
    load(party, source, onProgress).then(
      setLoaded,
      (error: unknown) => life.signal.aborted || onTrouble(error),
    );
    return () => life.abort();
  }, [party, source, onTrouble, attempt]);
  function retry(): void {
    setLoaded(null);
    setTrouble(null);
    setShare(0);
    setAttempt(attempt + 1);
  }
  const seats = useMemo(
    () =>
      (loaded ? seatNames(loaded.replay) : []).map((name, seat) => ({
        name,
        speaking: false,
        away: false,
        isComputer: loaded?.replay.setup.computers[seat],
      })),
    [loaded],
  );

  if (!loaded?.View || trouble !== null) {
    const problem = trouble ?? (loaded && describe("cannot-load"));
    // A replay that the rules refuse would only be refused again.
    const mayRetry = problem !== null && problem.title !== text.unplayable;
    return (
      <TitleCard>
        <Notice text={problem} />
        {problem === null && (
          <p class="loading" role="status">
            <KnightPortrait seat={0} pose="walk-right" />
            {text.loading(share)}
          </p>
        )}
        {mayRetry && (
          <Button look="button primary" icon="reload" label={activityText.retry} onClick={retry} />
        )}
        <Button icon="back" label={text.close} shortcut="Escape" onClick={onClose} />
      </TitleCard>
    );
  }
  const { replay, playback, View } = loaded;
  const game = party.games.get(replay.gameId);
  const gameText = game.text;
  const showsStandings = result !== null && result !== hidden && !game.showsResult;
  return (
    <div class="match replay">
      <h1 class="visually-hidden">{text.title(gameText.name)}</h1>
      <div class="replay-stage">
        <div class="replay-view" inert={showsStandings}>
          <View
            match={playback.match}
            seats={seats}
            result={result}
            isReplay
            covered={isExporting}
            buttons={null}
            queue={null}
            onFailure={onFailure}
          />
        </div>
        {showsStandings && (
          <FinalStandings game={game} replay={replay} result={result} onHide={() => setHidden(result)} />
        )}
      </div>
      {liveGame !== null && (
        <div class="replay-live">
          <p role="status">{text.live.begun(party.games.get(liveGame).text.name)}</p>
          <Button look="button primary" icon="eye" label={text.live.watch} onClick={onClose} />
        </div>
      )}
      <PlaybackControls
        gameText={gameText}
        replay={replay}
        playback={playback}
        isHeld={isExporting}
        onResult={setResult}
        onExport={() => setExporting(true)}
        onClose={onClose}
        onTrouble={onTrouble}
      />
      {isExporting && <ExportDialog replay={replay} onClose={() => setExporting(false)} />}
    </div>
  );
}
