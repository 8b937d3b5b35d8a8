import { existsSync } from "node:fs";
import { setupText as text } from "../../../assets/text/terminal/setup.ts";
import { printable } from "../../printable.ts";
import { ENV_FILE, type Environment, readEnvironment } from "../../settings/env-file.ts";
import { readApiUrl } from "../../settings/settings.ts";
import { Exit } from "../command.ts";
import { checkSwitches } from "../doctor/application.ts";
import { isFailed } from "../doctor/finding.ts";
import { installLink, mappingTarget } from "../portal.ts";
import { EnvDraft } from "./env-draft.ts";
import { accessSummary, askGuilds, listGuilds } from "./guild-question.ts";
import { askAll, type Interview, type Outcome } from "./interview.ts";
import { openPrompter, Stopped } from "./prompter.ts";

function differing(values: Environment, others: Environment): string[] {
  return Object.keys(values).filter((name) => others[name] && others[name] !== values[name]);
}

async function mayReplace({ prompter, draft }: Interview, values: Environment): Promise<boolean> {
  const replaced = differing(values, draft.saved());
  if (replaced.length === 0) return true;
  console.log();
  const answer = await prompter.ask(text.replace(replaced), false);
  // Only a plain no may throw away a secret that Discord will not show again.
  if (answer === null || !/^\s*(y(es)?|no?)\s*$/i.test(answer)) throw new Stopped();
  return /y/i.test(answer);
}

function nextSteps({ application, values }: Outcome): string[] {
  const publicUrl = values.PUBLIC_URL ?? null;
  const failures = checkSwitches(application).filter(isFailed);
  // Activities are enabled after the mapping, and the rest before the start, which reads some of it.
  const fixes = (areActivities: boolean): string[] =>
    failures.flatMap(({ id, fix }) => (fix && (id === "activities") === areActivities ? fix : []));
  const steps = [
    ...fixes(false),
    text.start(publicUrl !== null),
    text.mapping(mappingTarget(publicUrl)),
    ...fixes(true),
    text.install(installLink(application.id)),
  ];
  return [text.toDo, ...steps.map((step, index) => `  ${index + 1}. ${step}`), "", text.closing];
}

async function conduct(interview: Interview): Promise<Exit> {
  const { draft, apiUrl } = interview;
  console.log(text.opening);
  const outcome = await askAll(interview);
  if (!(await mayReplace(interview, outcome.values))) {
    draft.discard();
    console.error(text.declined);
    return Exit.failure;
  }
  // Last, so that a script whose piped answers end before it still works.
  const guilds = await listGuilds(apiUrl, outcome.botToken);
  const allowed = await askGuilds(interview, guilds);
  const values = { ...outcome.values, ...((await mayReplace(interview, allowed)) ? allowed : {}) };
  draft.commit(values);
  const overridden = differing(values, process.env).map(text.overridden);
  const access = accessSummary(readEnvironment(ENV_FILE, process.env), guilds);
  console.log(
    ["", text.written(draft.target), ...overridden, ...access, "", ...nextSteps(outcome)]
      .map(printable)
      .join("\n"),
  );
  return Exit.success;
}

export async function runSetup(environment: Environment): Promise<Exit> {
  const [apiUrl, draft] = [readApiUrl(environment), new EnvDraft(ENV_FILE)];
  draft.keep({});
  const prompter = openPrompter();
  try {
    return await conduct({ prompter, draft, apiUrl });
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    console.error(printable(text.stopped(existsSync(draft.path) ? draft.path : null)));
    return Exit.failure;
  } finally {
    prompter.close();
  }
}
