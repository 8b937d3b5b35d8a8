import { doctorText as text } from "../../../assets/text/terminal/doctor.ts";
import { type Finding, isFailed } from "./finding.ts";

const MARGIN = 6;

function findingLines({ status, message, fix }: Finding): string[] {
  const line = `${text.marks[status].padEnd(MARGIN)}${message}`;
  return fix === undefined ? [line] : [line, `${" ".repeat(MARGIN)}${text.fix} ${fix}`];
}

export function asText(findings: readonly Finding[]): string[] {
  const failures = findings.filter(isFailed);
  const fix = failures[0]?.fix;
  return [
    ...findings.flatMap(findingLines),
    "",
    fix === undefined ? text.passed : text.next(failures.length, fix),
  ];
}

export function asJson(findings: readonly Finding[]): string[] {
  const problems = findings.filter(isFailed).map(({ message, fix }) => ({ message, fix }));
  return [JSON.stringify({ ok: problems.length === 0, checks: findings, problems })];
}
