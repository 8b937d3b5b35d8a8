// The questions of `moulin setup`. Each is asked again until its answer passes.
import { doctorText } from "../../../assets/text/terminal/doctor.ts";
import { setupText as text } from "../../../assets/text/terminal/setup.ts";
import { printable } from "../../printable.ts";
import { bareValue, type Environment } from "../../settings/env-file.ts";
import { readSetting } from "../../settings/settings.ts";
import { StartupError } from "../../startup-error.ts";
import { type Application, fetchApplication, proveSecret } from "../doctor/discord-api.ts";
import { Fault } from "../doctor/finding.ts";
import { addressObjection } from "../portal.ts";
import type { EnvDraft } from "./env-draft.ts";
import { type Prompter, Stopped } from "./prompter.ts";

type Name = keyof typeof text.questions;
type TextName = Exclude<Name, "ALLOWED_GUILDS">;

export interface Interview {
  readonly prompter: Prompter;
  readonly draft: EnvDraft;
  readonly apiUrl: string;
}

export interface Outcome {
  readonly application: Application;
  readonly botToken: string;
  readonly values: Environment;
}

const say = (line: string): void => console.log(`  ${printable(line)}`);

function explain(error: unknown): void {
  if (!(error instanceof Fault || error instanceof StartupError)) throw error;
  say(error.message);
  if (error instanceof Fault) say(error.advice.fix);
}

/** As start-up will read it. A whole `NAME=value` line may be pasted. */
function clean(name: TextName, typed: string): string {
  return readSetting({ [name]: bareValue(typed.replace(new RegExp(`^\\s*${name}\\s*=`), "")) }, name) ?? "";
}

function introduce({ draft }: Interview, name: Name): string | undefined {
  console.log(`\n${text.questions[name].hint}`);
  return draft.answers()[name] ?? draft.saved()[name];
}

async function askSecret<Proof>(
  interview: Interview,
  name: TextName,
  prove: (secret: string) => Promise<Proof>,
): Promise<[string, Proof]> {
  const known = introduce(interview, name);
  const prompt = text.prompt(text.questions[name].label, known && text.keptSecret);
  for (;;) {
    const typed = await interview.prompter.ask(prompt, true);
    if (typed === null) throw new Stopped();
    try {
      const given = typed.trim() || known;
      if (given === undefined) throw new StartupError(text.required);
      const secret = clean(name, given);
      return [secret, await prove(secret)];
    } catch (error) {
      explain(error);
    }
  }
}

/** The end of the input leaves it as it is, unless an answer has just been refused. */
export async function askOptional(
  interview: Interview,
  name: Name,
  accept: (typed: string) => string,
  choices: readonly string[] = [],
): Promise<Environment> {
  const known = introduce(interview, name);
  for (const line of choices) say(line);
  const prompt = printable(text.prompt(text.questions[name].label, known));
  for (let isFirst = true; ; isFirst = false) {
    const typed = await interview.prompter.ask(prompt, false);
    if (typed === null && !isFirst) throw new Stopped();
    const given = typed?.trim() || known;
    try {
      return given === undefined ? {} : { [name]: accept(given) };
    } catch (error) {
      explain(error);
    }
  }
}

function acceptAddress(typed: string): string {
  const url = clean("PUBLIC_URL", typed.includes("://") ? typed : `https://${bareValue(typed)}`);
  const objection = addressObjection(url);
  if (objection !== null) throw new Fault(objection);
  return url;
}

export async function askAll(interview: Interview): Promise<Outcome> {
  const { apiUrl, draft } = interview;
  const values: Record<string, string | undefined> = {};
  const keep = (answer: Environment): void => draft.keep(Object.assign(values, answer));

  const [token, application] = await askSecret(interview, "DISCORD_BOT_TOKEN", async (given) => {
    if (/^\d+$/.test(given)) throw new StartupError(text.idAsToken);
    return fetchApplication(apiUrl, given);
  });
  keep({ DISCORD_CLIENT_ID: application.id, DISCORD_BOT_TOKEN: token });
  say(doctorText.token.ok(application.name, application.id));

  const [secret] = await askSecret(interview, "DISCORD_CLIENT_SECRET", async (given) => {
    if (given === token || given === application.id) throw new StartupError(text.notSecret);
    return proveSecret(apiUrl, application.id, given);
  });
  keep({ DISCORD_CLIENT_SECRET: secret });
  say(doctorText.secret.ok);

  // A paste shows nothing, so people paste twice, and the second lands in the next answer.
  const asPublic = (typed: string): string => {
    if (typed.includes(token) || typed.includes(secret)) throw new StartupError(text.secretInPublic);
    return typed;
  };
  keep(await askOptional(interview, "PUBLIC_URL", (typed) => acceptAddress(asPublic(typed))));
  if (values.PUBLIC_URL)
    keep(await askOptional(interview, "ABUSE_CONTACT", (typed) => clean("ABUSE_CONTACT", asPublic(typed))));
  return { application, botToken: token, values };
}
