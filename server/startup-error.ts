/** A reason not to start that the host can put right. It is shown as one plain line. */
export class StartupError extends Error {}

export function explainListenError(error: unknown, address: string, setting: string): StartupError {
  const { code, message } = error as NodeJS.ErrnoException;
  const cause = code === "EADDRINUSE" ? `it is in use. Stop what uses it, or set ${setting}` : message;
  return new StartupError(`Cannot listen on ${address}: ${cause}.`);
}
