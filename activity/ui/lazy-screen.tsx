import type { ComponentType, JSX } from "preact";
import { usePart } from "../load/use-part.ts";
import { activityText } from "../text.ts";
import { Loading, ProblemScreen } from "./status.tsx";

/** A screen that is fetched when it is first shown. */
export function lazyScreen<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  message: "game" | "signingIn",
): (props: Props) => JSX.Element {
  return function LazyScreen(props: Props): JSX.Element {
    const { part: Screen, hasFailed, retry } = usePart(load);
    if (hasFailed) return <ProblemScreen code="cannot-load" onRetry={retry} />;
    return Screen === null ? <Loading message={activityText.loading[message]} /> : <Screen {...props} />;
  };
}
