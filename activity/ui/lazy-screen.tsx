import type { ComponentType, JSX } from "preact";
import { usePart } from "../load/use-part.ts";
import { activityText } from "../text.ts";
import { Button } from "./parts.tsx";
import { Loading, ProblemScreen } from "./status.tsx";

/** A control that few people need. It is fetched when it is first shown, and takes no room until then. */
export function lazyControl<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  return function LazyControl(props: Props): JSX.Element | null {
    const { part: Control, hasFailed, retry } = usePart(load);
    if (hasFailed) return <Button icon="reload" label={activityText.retry} onClick={retry} />;
    return Control && <Control {...props} />;
  };
}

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
