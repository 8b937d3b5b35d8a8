export function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function report(line, isMet = true) {
  console.log(isMet ? line : `${line}: MISSED`);
  if (!isMet) process.exitCode = 1;
}
