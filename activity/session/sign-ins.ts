// The sign-ins that this browser keeps, newest first. A new tab takes the first, and any tab may choose another.
import { recall, remember } from "../storage.ts";

const VERSION = 1;

export interface KeptSignIn {
  readonly token: string;
  readonly userId: string;
  readonly name: string;
  /** The secret of the browser link that gave it. */
  readonly link?: string;
}

export function keptSignIns(): KeptSignIn[] {
  const { version, signIns } = JSON.parse(recall("signIns") ?? "{}");
  return version === VERSION ? signIns : [];
}

export function keepSignIns(signIns: readonly KeptSignIn[]): void {
  remember("signIns", JSON.stringify({ version: VERSION, signIns }));
}

/** The newest of each person. */
export function keptPeople(): KeptSignIn[] {
  return keptSignIns().filter((each, _, all) => each === all.find(({ userId }) => userId === each.userId));
}
