import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Authenticator } from "./authenticator.ts";

export const AuthenticatorContext = createContext<Authenticator | null>(null);

/** For a part deep inside a game, which is handed no session. */
export function useAuthenticator(): Authenticator {
  const authenticator = useContext(AuthenticatorContext);
  if (authenticator === null) throw new Error("This component belongs inside the app.");
  return authenticator;
}
