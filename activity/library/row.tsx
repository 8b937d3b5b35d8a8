import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Published } from "../../shared/library.ts";
import { Icon } from "../art/icon.tsx";
import type { FileSummary } from "../game/view.ts";
import { playerName } from "../text.ts";
import { Button } from "../ui/parts.tsx";
import type { SummaryOf } from "./summaries.ts";
import { libraryText as text } from "./text.ts";

interface RowProps {
  readonly entry: Published;
  readonly summaryOf: SummaryOf;
  /** This and `onRemove` are null for someone who may not. */
  readonly onPlay: (() => void) | null;
  readonly onEdit: () => void;
  readonly onRemove: (() => void) | null;
}

/** One published file. Its picture and its goal are fetched once it is in sight. */
export function LibraryRow({ entry, summaryOf, onPlay, onEdit, onRemove }: RowProps): JSX.Element {
  const { id, name, author, version } = entry;
  const row = useRef<HTMLLIElement>(null);
  const [summary, setSummary] = useState<FileSummary | null>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((sightings) => {
      if (sightings.some(({ isIntersecting }) => isIntersecting)) void summaryOf(id).then(setSummary);
    });
    if (row.current) observer.observe(row.current);
    return () => observer.disconnect();
  }, [id, summaryOf]);
  return (
    <li ref={row}>
      <div class="library-picture">{summary?.picture}</div>
      <p>
        <bdi class="name">{name}</bdi>
        <span dir="auto">{summary?.goal}</span>
        <small>{text.byline(playerName(author), version)}</small>
      </p>
      <div class="library-buttons">
        {onPlay && (
          <button type="button" class="button primary" aria-label={text.play(name)} onClick={onPlay}>
            <Icon name="play" /> {text.buttons.play}
          </button>
        )}
        <button type="button" class="button" aria-label={text.edit(name)} onClick={onEdit}>
          {text.buttons.edit}
        </button>
        {onRemove && <Button look="icon-button" icon="trash" label={text.remove(name)} onClick={onRemove} />}
      </div>
    </li>
  );
}
