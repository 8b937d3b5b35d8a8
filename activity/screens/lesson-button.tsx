import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { activityText } from "../../assets/text/activity.ts";
import type { GameId } from "../../shared/games/registry.ts";
import { gameViews } from "../games/registry.ts";
import type { Lesson } from "../games/view.ts";
import { describe } from "../visit/problem.ts";
import { Button, Notice } from "./parts.tsx";

interface LessonButtonProps {
  readonly gameId: GameId;
  readonly onLoaded: (lesson: Lesson) => void;
}

export function LessonButton({ gameId, onLoaded }: LessonButtonProps): JSX.Element | null {
  const { loadLesson } = gameViews[gameId];
  const [hasFailed, setHasFailed] = useState(false);
  if (loadLesson === undefined) return null;
  return (
    <>
      <Button
        icon="lesson"
        label={activityText.lobby.lesson}
        onClick={() => void loadLesson().then(onLoaded, () => setHasFailed(true))}
      />
      <Notice text={hasFailed ? describe("cannot-load") : null} />
    </>
  );
}
