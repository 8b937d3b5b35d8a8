import { useRef } from "preact/hooks";

/** The value as of the last render, for a listener or a loop that outlives renders. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}
