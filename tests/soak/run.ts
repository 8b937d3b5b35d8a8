import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { randomBelow } from "../../shared/games/random.ts";
import { quantile } from "../../shared/netcode/tracking-clock.ts";

/** It only catches hangs, so it leaves room for a slow, busy machine. */
const PATIENCE_MS = 45_000;
const EVIDENCE_LINES = 8;
/** A fault in a dropped connection or in the database, or a race with a change of host. */
const PASSING_CODES = ["disconnected", "timeout", "server-error", "not-owner", "match-running"];

export class Overdue extends Error {}

export const between = (random, least, most) => least + randomBelow(random, most - least + 1);

/** What all the parts of one soak share: its log, what it has found, and what it must clean up. */
export class Run {
  folder = mkdtempSync(join(tmpdir(), "moulin-soak-"));
  /** The latest. All have recovered from one before the next, unless both are kills, so it is to blame. */
  fault = { kind: "start", atMs: performance.now(), isOrderly: true };
  violations = [];
  /** False once the clients are to stop what they are doing. */
  isBusy = true;
  isClosed = false;

  #seeds;
  #onLine;
  #startedAtMs = performance.now();
  #lines = [];
  #diskWarningsAtMs = [];
  #counts = {};
  #times = {};
  #cleanups = [];
  #lag = monitorEventLoopDelay();

  constructor(seed, onLine) {
    this.#seeds = { seed };
    this.#onLine = onLine;
    this.#lag.enable();
  }

  /** Each actor has its own generator, so that its choices do not depend on the others' timing. */
  newRandom() {
    return { seed: randomBelow(this.#seeds, 2 ** 31) };
  }

  log(source, text) {
    const line = `${((performance.now() - this.#startedAtMs) / 1000).toFixed(3)} ${source}: ${text}`;
    this.#lines.push(line);
    if (text.includes("The disk is behind")) this.#diskWarningsAtMs.push(performance.now());
    if (source === "soak") this.#onLine(line);
  }

  /** Whether a node had said so around this fault. The log repeats a line only every 30 s. */
  wasDiskBehind(fault = this.fault) {
    return this.#diskWarningsAtMs.some((atMs) => Math.abs(atMs - fault.atMs) < 31_000);
  }

  /** `isOrderly` says that nothing at all may be lost. */
  begin(kind, target, isOrderly = false) {
    this.log("soak", `${kind}, ${target}`);
    this.fault = { kind, atMs: performance.now(), isOrderly };
    this.count(`faults: ${kind}`);
  }

  /** Where the log stands, for a violation that is only found later. */
  get moment() {
    return { fault: this.fault, line: this.#lines.length };
  }

  violate(check, detail, { fault, line } = this.moment) {
    if (this.isClosed) return;
    // nginx writes a line for each socket, which would crowd out the rest.
    const isTelling = (text) => !/^\S+ (nginx|violation):/.test(text);
    const evidence = this.#lines.slice(0, line).filter(isTelling).slice(-EVIDENCE_LINES);
    this.violations.push({ check, detail, after: fault.kind, evidence });
    this.log("violation", `${check}: ${detail}`);
  }

  count(name, by = 1) {
    this.#counts[name] = this.countOf(name) + by;
  }

  countOf(name) {
    return this.#counts[name] ?? 0;
  }

  time(name, ms) {
    this.#times[name] ??= [];
    this.#times[name].push(ms);
  }

  /** Notes how long after a fault something happened, unless another has come since. */
  timeSince(fault, name) {
    if (fault === this.fault) this.time(`${fault.kind}: ${name}`, performance.now() - fault.atMs);
  }

  /** Resolves to `{ answer }` if the request was acknowledged, and to null if it may or may not have been done. */
  async attempt(what, request) {
    try {
      const answer = await request;
      this.count(`acknowledged: ${what}`);
      return { answer };
    } catch (error) {
      if (PASSING_CODES.includes(error.code)) this.count("requests that failed in a fault");
      else this.violate("refused", `${what}: ${error.code}: ${error.message}`);
      return null;
    }
  }

  /** Waits until `lacking` names nothing, and otherwise throws, since the run cannot go on. */
  async until(lacking) {
    const deadline = performance.now() + PATIENCE_MS;
    for (let lack = await lacking(); lack; lack = await lacking()) {
      if (this.isClosed || performance.now() > deadline)
        throw new Overdue(`After ${PATIENCE_MS} ms, ${lack}`);
      await sleep(40);
    }
  }

  /** Does something over and over, with seeded rests, for as long as the clients are busy. */
  async repeat(random, [leastMs, mostMs], act) {
    try {
      for (;;) {
        await sleep(between(random, leastMs, mostMs));
        if (!this.isBusy) return;
        await act();
      }
    } catch (error) {
      this.violate("exception", error.stack);
    }
  }

  defer(cleanup) {
    this.#cleanups.push(cleanup);
  }

  /** The folder stays if it holds evidence. */
  async close() {
    this.isBusy = false;
    this.isClosed = true;
    this.#lag.disable();
    while (this.#cleanups.length > 0) await this.#cleanups.pop()();
    if (this.violations.length === 0) rmSync(this.folder, { recursive: true, force: true });
    else writeFileSync(join(this.folder, "soak.log"), this.#lines.join("\n"));
  }

  get report() {
    const sorted = (record) => Object.entries(record).sort(([a], [b]) => a.localeCompare(b));
    const spread = (samples) => ({
      samples: samples.length,
      medianMs: Math.round(quantile(samples, 0.5)),
      worstMs: Math.round(quantile(samples, 1)),
    });
    return {
      seconds: Math.round((performance.now() - this.#startedAtMs) / 1000),
      /** All the clients share one thread, and its delay is in every time. */
      clientLagMs: {
        p99: Math.round(this.#lag.percentile(99) / 1e6),
        worst: Math.round(this.#lag.max / 1e6),
      },
      counts: Object.fromEntries(sorted(this.#counts)),
      times: Object.fromEntries(sorted(this.#times).map(([name, samples]) => [name, spread(samples)])),
      violations: this.violations,
      evidenceFolder: this.violations.length > 0 ? this.folder : null,
    };
  }
}
