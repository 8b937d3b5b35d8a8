import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { hash } from "../../assets/paint/noise.ts";
import { placeOf } from "../../shared/game-night/evening.ts";
import { presentPlayers } from "../../shared/game-night/seating.ts";
import type { Score } from "../../shared/game-night/state.ts";
import { KnightPortrait } from "../art/knight-portrait.tsx";
import { EmoteImage, EmoteTray } from "../emotes/emotes.tsx";
import { activityText, eveningText } from "../text.ts";
import { Button, SoundButton } from "../ui/parts.tsx";
import { playSound, type Tune } from "../ui/sound.ts";
import { type EveningProps, ScoreList } from "./scores.tsx";
import "./podium.css";

const text = eveningText.podium;
const FANFARE: Tune = { notes: [0, 0, 0, 4, 7, 7, 4, 7, 12, 12, 16, 19, 24], noteSeconds: 0.12, volume: 0.9 };
const PLACES = [1, 2, 3];
const MOST_ON_A_STEP = 2;
const CONFETTI = Array.from({ length: 48 }, (_, index) => ({
  "--x": `${hash(index, 1) * 100}%`,
  "--delay": `${hash(index, 2) * 4}s`,
  "--fall": `${3 + hash(index, 3) * 2}s`,
  "--sway": `${hash(index, 4) * 120 - 60}px`,
}));

interface PodiumProps extends EveningProps {
  /** Goes to the lobby, for this player alone. */
  readonly onClose: () => void;
}

function headlineOf({ session, party }: EveningProps, champions: readonly Score[]): string {
  const [champion] = champions;
  if (champion === undefined) return text.nobody;
  if (champions.length > 1) return text.shared(champions.length);
  return champion.id === party.userId ? text.youWin : text.wins(session.nameOf(champion));
}

/** Their knight, as a match would seat them. One who has left gets a knight that is nobody else's. */
function knightOf({ party, evening }: EveningProps, score: Score): number {
  const present = presentPlayers(party.members.value);
  const seated = [party.ownerId.value, ...present.map(({ id }) => id)].filter((id) =>
    present.some((member) => member.id === id),
  );
  return [...new Set([...seated, ...evening.scores.map(({ id }) => id)])].indexOf(score.id);
}

function Step({ place, ...props }: EveningProps & { readonly place: number }): JSX.Element | null {
  const { session, evening } = props;
  const sharers = evening.scores.filter((score) => placeOf(evening, score) === place);
  if (sharers.length === 0) return null;
  const shown = sharers.slice(0, MOST_ON_A_STEP);
  return (
    <div class="evening-step" data-place={place}>
      {place === 1 && <EmoteImage emote="cheer" scale={2} />}
      {shown.map((score) => (
        <bdi key={score.id} class="name">
          {session.nameOf(score)}
        </bdi>
      ))}
      {sharers.length > shown.length && <small>{text.more(sharers.length - shown.length)}</small>}
      <span class="evening-knights">
        {shown.map((score) => (
          <KnightPortrait key={score.id} seat={knightOf(props, score)} scale={3} pose="cheer" />
        ))}
      </span>
      <span class="evening-block">{place}</span>
    </div>
  );
}

/** The end of an evening. */
export function Podium(props: PodiumProps): JSX.Element {
  const { party, evening, onClose } = props;
  useEffect(() => playSound(FANFARE), []);
  return (
    <div class="screen evening-night">
      <section class="panel evening-podium" aria-label={text.title}>
        <header>
          <EmoteTray party={party} />
          <small>{eveningText.scores.after(evening.matches)}</small>
          <SoundButton look="icon-button" />
        </header>
        <h1 aria-live="polite">
          {headlineOf(
            props,
            evening.scores.filter((score) => placeOf(evening, score) === 1),
          )}
        </h1>
        <div class="evening-steps" aria-hidden="true">
          {PLACES.map((place) => (
            <Step key={place} {...props} place={place} />
          ))}
        </div>
        <ScoreList {...props} />
        <footer class="actions">
          <Button look="button primary" icon="back" label={activityText.results.back} onClick={onClose} />
        </footer>
      </section>
      <div class="confetti" aria-hidden="true">
        {CONFETTI.map((style, index) => (
          <i key={index} style={style} />
        ))}
      </div>
    </div>
  );
}
