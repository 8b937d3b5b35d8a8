import type { EnvFile, Environment } from "./env-file.ts";

/** Bare where it can be, since not every reader of such a file takes quotes off. */
function assignment(name: string, value: string): string {
  if (/^[\w.:/@+-]*$/.test(value)) return `${name}=${value}`;
  const quote = ["'", '"'].find((mark) => !value.includes(mark)) ?? "`";
  return `${name}=${quote}${value}${quote}`;
}

/** The file's text with these values, each on the line that counts for its name. Every other line is kept. */
export function withValues({ lines, lineEnd }: EnvFile, values: Environment): string {
  const texts = lines.map(({ text }) => text);
  for (const [name, value = ""] of Object.entries(values)) {
    const own = lines.filter((line) => line.name === name);
    const line = own.findLast((each) => each.value !== "") ?? own.at(-1);
    if (line === undefined) texts.push(assignment(name, value));
    else if (line.value !== value)
      texts[lines.indexOf(line)] = `${/^\s*export\s+/.exec(line.text)?.[0] ?? ""}${assignment(name, value)}`;
  }
  return texts.map((text) => text + lineEnd).join("");
}
