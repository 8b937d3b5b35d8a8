import "../ui/file-editor.css";
import { Fragment, type JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ProblemText } from "../../assets/text/en/activity.ts";
import { decodeText } from "../../shared/files/text.ts";
import { checkReplay, gameOfReplay, MAX_REPLAY_BYTES, readReplayFile } from "../../shared/replays/file.ts";
import { BadReplay } from "../../shared/replays/replay.ts";
import { listReplays, type RecentReplay } from "../../shared/replays/requests.ts";
import { Icon } from "../art/icon.tsx";
import type { ActivityGame } from "../game/registry.tsx";
import { inTime } from "../load/in-time.ts";
import type { Party } from "../session/party.ts";
import { replayButtonText } from "../text.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Notice } from "../ui/parts.tsx";
import { UploadButton } from "../ui/upload-button.tsx";
import { problemOf } from "./problem.ts";
import type { Source } from "./source.ts";
import { recordedName, replayText } from "./text.ts";

const text = replayText.recent;
const NAMES_LISTED = 3;

function Row({
  match,
  game,
  onClick,
}: {
  readonly game: ActivityGame;
  readonly match: RecentReplay;
  readonly onClick: () => void;
}): JSX.Element {
  const { Cover } = game;
  const people = match.names.filter((name) => name !== null);
  return (
    <li>
      <button type="button" onClick={onClick}>
        <span class="replay-picture" aria-hidden="true">
          <Cover />
        </span>
        <span class="replay-about">
          <span>{game.text.name}</span>
          <small class="name">
            {people.slice(0, NAMES_LISTED).map((name, index) => (
              <Fragment key={index}>
                {index > 0 && ", "}
                <bdi>{recordedName(name)}</bdi>
              </Fragment>
            ))}
            {people.length > NAMES_LISTED && ` ${text.others(people.length - NAMES_LISTED)}`}
          </small>
          <small>{text.when(match.endedAt)}</small>
        </span>
        <Icon name="play" />
      </button>
    </li>
  );
}

async function textOf(file: File): Promise<string> {
  if (file.size > MAX_REPLAY_BYTES) throw new BadReplay("too-large");
  const content = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (content === null) throw new BadReplay("not-unicode");
  return content;
}

interface RecentProps {
  readonly party: Party;
  readonly onWatch: (source: Source) => void;
  readonly onClose: () => void;
}

export function RecentReplays({ party: { lobby, games }, onWatch, onClose }: RecentProps): JSX.Element {
  const [matches, setMatches] = useState<readonly RecentReplay[] | null>(null);
  const [trouble, setTrouble] = useState<ProblemText | null>(null);
  const fail = (error: unknown): void => setTrouble(problemOf(error));
  useEffect(() => {
    listReplays(lobby).then((all) => setMatches(all.filter(({ gameId }) => games.find(gameId))), fail);
  }, [lobby]);
  async function watchFile(content: string): Promise<void> {
    const file = readReplayFile(content);
    const game = await inTime(gameOfReplay(games, file.setup.gameId).loadRules());
    onWatch({ replay: checkReplay(game, file) });
  }
  const open = (content: Promise<string>): void => void content.then(watchFile).catch(fail);

  return (
    <Dialog title={replayButtonText.recent} onClose={onClose}>
      <Notice text={trouble} />
      {matches === null && trouble === null && <p class="muted">{text.loading}</p>}
      {matches?.length === 0 && <p class="muted">{text.none}</p>}
      <ul class="replay-list" aria-label={text.list}>
        {matches?.map((match) => (
          <Row
            key={match.matchId}
            match={match}
            game={games.get(match.gameId)}
            onClick={() => onWatch({ matchId: match.matchId })}
          />
        ))}
      </ul>
      <UploadButton label={text.open} onPick={(file) => open(textOf(file))} />
      <textarea
        class="file-editor file-brief"
        aria-label={text.paste}
        placeholder={text.paste}
        wrap="off"
        onInput={({ currentTarget: { value } }) =>
          value === "" ? setTrouble(null) : open(Promise.resolve(value))
        }
      />
    </Dialog>
  );
}
