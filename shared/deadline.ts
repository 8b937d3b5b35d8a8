/** Settles as `work` does, or rejects with `failure()` once `limitMs` have passed. */
export function withDeadline<Value>(
  work: Promise<Value>,
  limitMs: number,
  failure: () => Error,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(failure()), limitMs);
    work.then(resolve, reject).then(() => clearTimeout(timer), reject);
  });
}
