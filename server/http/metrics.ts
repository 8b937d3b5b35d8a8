import type { Socket } from "node:net";
import { Router } from "express";
import type { Logger } from "pino";
import type { Health } from "../health.ts";
import { createMetrics } from "../metrics.ts";
import { answerRefusal } from "./refusal.ts";
import { requireAdminKey } from "./secret.ts";

export interface ServedMetrics {
  /** Times every request, so it comes before all other routes. */
  readonly route: Router;
  watchSocket(socket: Socket): void;
}

export function serveMetrics(adminKey: string, health: () => Health, log: Logger): ServedMetrics {
  const { contentType, watchRequest, watchSocket, report } = createMetrics(health);
  const route = Router()
    .use((request, response, next) => {
      watchRequest(request, response);
      next();
    })
    .get("/metrics", requireAdminKey(adminKey), async (_request, response) => {
      response.setHeader("Content-Type", contentType).end(await report());
    })
    .use(answerRefusal(log));
  return { route, watchSocket };
}
