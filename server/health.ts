/** What `/healthz` answers, and `/metrics` reports in numbers. */
export interface Health {
  readonly ok: boolean;
  readonly version: string;
  readonly protocol: number;
  readonly storage: { readonly state: "ok" | "failing"; readonly problem?: string };
  /** Undefined on SQLite. */
  readonly node: NodeStatus | undefined;
  readonly bot: { readonly state: string; readonly problem?: string };
  readonly lobbies: number;
  readonly matches: number;
  readonly sockets: number;
  readonly backlogBytes: number;
}

export interface NodeStatus {
  readonly id: string;
  readonly peers: number;
  readonly unreachable: readonly string[];
}
