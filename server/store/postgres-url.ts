// DATABASE_URL as providers hand it out, and what to tell a host whose database turns Moulin away.
import { StartupError } from "../startup-error.ts";
import { causeOf } from "./faults.ts";

/** A sign in a password can also make a URL that parses wrongly, and errors would then quote the password. */
function checkUrl(url: string): void {
  const isCutShort = /#|^\w+:\/\/[^/?]*(\/[^?]*|\?[^=]*)@/.test(url);
  // A URL for a Unix socket may have a user and no host.
  if (isCutShort || !URL.canParse(url.replace("@/", "@localhost/")))
    throw new StartupError(
      refusal(
        "it is not of the form postgres://user:password@host:port/database. Percent-encode any of / ? # @ % in the password",
      ),
    );
}

/** The URL for node-postgres. It checks the certificate in `prefer` and `require` too, but warns at length. */
export function connectionStringOf(url: string): string {
  checkUrl(url);
  const [address = url, query = ""] = url.split(/\?(.*)/);
  const options = new URLSearchParams(query);
  const trustsSystem = options.get("sslrootcert") === "system";
  if (trustsSystem) options.delete("sslrootcert");
  const mode = options.get("sslmode") ?? "";
  if (mode === "verify-ca" && options.has("sslrootcert")) options.set("uselibpqcompat", "true");
  else if (trustsSystem || (/^(prefer|require|verify-ca)$/.test(mode) && !options.has("uselibpqcompat")))
    options.set("sslmode", "verify-full");
  return `${address}?${options}`;
}

const refusal = (cause: string): string => `Cannot open the database at DATABASE_URL: ${cause}.`;

/** By what the error's code and message hold. */
const CURES: readonly [RegExp, (cause: string) => string][] = [
  [/client password must be/, () => "the server asks for a password"],
  [
    /SELF_SIGNED_CERT|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)/,
    () =>
      "its certificate is the provider's own. Download the provider's CA file and add sslrootcert=/path/to/ca.pem to the URL, or encrypt without checking with sslmode=no-verify",
  ],
  [
    /ERR_TLS_CERT_ALTNAME_INVALID/,
    () => "its certificate is for another host name. Use that name, or sslmode=verify-ca with sslrootcert",
  ],
  [/^ENOENT.* open /, (cause) => `${cause}. Check the URL's sslrootcert, sslcert and sslkey`],
  [/does not support SSL/, () => "the server offers no TLS. Remove sslmode from the URL"],
  [
    /no encryption|SSL off|(SSL|TLS).* required|is insecure/,
    (cause) => `${cause}. It may want TLS: add sslmode=require to the URL`,
  ],
  [/unsupported startup parameter/, (cause) => `${cause}. The pooler refuses it, so remove it from the URL`],
  [
    /statement pooling mode/,
    () => "its pooler allows no transactions. Set PgBouncer's pool_mode to transaction or session",
  ],
  [
    /^42P07/,
    (cause) =>
      `${cause}, and is another application's. Give Moulin a database of its own, or a schema: CREATE SCHEMA AUTHORIZATION <its user>`,
  ],
  [
    /^(42501|3F000).* schema/,
    (cause) =>
      `${cause}. Make its user the database's owner, or give it a schema: CREATE SCHEMA AUTHORIZATION <its user>`,
  ],
];

/** One line, with the cure where it is known. */
export function explain(error: unknown): StartupError {
  if (error instanceof StartupError) return error;
  const cause = causeOf(error).replace(/\s+/g, " ");
  const { code = "" } = error as { code?: string };
  const cure = CURES.find(([pattern]) => pattern.test(`${code} ${cause}`))?.[1];
  return new StartupError(refusal(cure?.(cause) ?? cause));
}
