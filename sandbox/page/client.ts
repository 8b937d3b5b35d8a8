import { type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Channel, ChannelKey, UserKey } from "../cast.ts";
import type { Action, ActionArguments, Snapshot } from "../control-protocol.ts";
import type { DiscordLink } from "../links.ts";
import { Refusal } from "../refusal.ts";
import { sandboxText as text } from "../text.ts";
import type { ChannelView, RunningActivity, UserView } from "../view.ts";
import type { ActionResult, Connection } from "./connection.ts";
import type { Layout, PageOptions } from "./options.ts";

export type Dialog =
  | { readonly kind: "invite" }
  | { readonly kind: "server" }
  | { readonly kind: "consent"; readonly scopes: readonly string[]; finish(how: "authorized" | null): void }
  | {
      readonly kind: "share";
      readonly message: string;
      readonly link: string;
      finish(how: "sent" | "copied" | null): void;
    }
  | { readonly kind: "external"; readonly url: string; finish(how: "opened" | null): void };

export type Orientation = "portrait" | "landscape";

export function describeFailure(error: unknown): string {
  return error instanceof Refusal ? text.refusals[error.code](error.detail) : text.failures.disconnected;
}

export function channelTitle({ kind, name }: Channel): string {
  return kind === "text" || kind === "announcement" ? `#${name}` : name;
}

/** The state of one pane: a user's own little Discord client. */
export class Client {
  readonly user: UserKey;
  readonly connection: Connection;
  readonly options: PageOptions;
  readonly layout: Signal<Layout>;
  /** Whether the pretend phone reports that it is running hot. */
  readonly isHot = signal(false);
  /** How the pretend phone is held, and what the Activity has locked its screen to. */
  readonly heldAs = signal<Orientation>("portrait");
  readonly orientationLock = signal<Orientation | null>(null);
  /** What the user has agreed to in the consent dialog. */
  readonly consented = new Set<string>();
  readonly dialog = signal<Dialog | null>(null);
  readonly failure = signal<string | null>(null);
  /** How many interactions await their answer. */
  readonly waiting = signal(0);
  readonly #chosenChannel: Signal<ChannelKey>;
  /** Messages that were there when the pane opened, or when their channel was last on screen. */
  readonly #read = new Set<string>();

  constructor(user: UserKey, connection: Connection, options: PageOptions) {
    this.user = user;
    this.connection = connection;
    this.options = options;
    this.layout = signal(options.layout);
    this.#chosenChannel = signal(options.channel);
    for (const channel of this.view.channels) this.#markRead(channel);
    if (options.locale !== null) this.do("setLocale", options.locale);
  }

  get snapshot(): Snapshot {
    const snapshot = this.connection.snapshot.value;
    if (!snapshot) throw new Error("A pane opens only after the first snapshot.");
    return snapshot;
  }

  get view(): UserView {
    return this.snapshot.users[this.user];
  }

  /** Falls back to the first channel when the chosen one is hidden from this user. */
  get channel(): ChannelView {
    const { channels } = this.view;
    const channel = channels.find(({ key }) => key === this.#chosenChannel.value) ?? channels[0];
    if (!channel) throw new Error("Every user has at least a DM.");
    return channel;
  }

  /** Null also while the user's Activity runs on another page. */
  get activity(): RunningActivity | null {
    return this.snapshot.hosting.includes(this.user) ? this.view.activity : null;
  }

  get orientation(): Orientation {
    return this.orientationLock.value ?? this.heldAs.value;
  }

  openChannel(key: ChannelKey): void {
    this.#markRead(this.channel);
    this.#chosenChannel.value = key;
    this.failure.value = null;
  }

  newsIn(channel: ChannelView): "pinged" | "unread" | null {
    if (channel.key === this.channel.key) return null;
    const unread = channel.messages.filter(({ id, author }) => author !== this.user && !this.#read.has(id));
    if (unread.some(({ pinged }) => pinged.includes(this.user))) return "pinged";
    return unread.length > 0 ? "unread" : null;
  }

  call<Name extends Action>(action: Name, ...args: ActionArguments[Name]): Promise<ActionResult<Name>> {
    return this.connection.act(this.user, action, args);
  }

  /** Like `call`, for a click: a refusal is shown in the pane. */
  do<Name extends Action>(action: Name, ...args: ActionArguments[Name]): void {
    this.failure.value = null;
    this.call(action, ...args).catch((error: unknown) => {
      this.failure.value = describeFailure(error);
    });
  }

  /** Shows that the application has the floor, and says so if it keeps silent. */
  awaitAnswer(answer: Promise<ActionResult<"command" | "launch">>): void {
    this.failure.value = null;
    this.waiting.value += 1;
    void answer
      .then((result) => {
        const outcome = result && "callback" in result ? result : null;
        if (outcome?.launchFailure) throw new Refusal(outcome.launchFailure);
        return !result || outcome?.callback === null ? text.failures.noResponse : null;
      })
      .catch(describeFailure)
      .then((failure) => {
        this.waiting.value -= 1;
        if (failure) this.failure.value = failure;
      });
  }

  follow(link: DiscordLink, url: string): void {
    const named = link.kind === "channel" && this.view.channels.find(({ id }) => id === link.channelId);
    if (link.kind === "invite") this.do("acceptInvite", link.code);
    else if (link.kind === "activity") this.do("followLink", this.channel.key, url);
    else if (named) this.openChannel(named.key);
    else this.failure.value = text.failures.outsideSandbox;
  }

  /** An Activity that waits on the dialog being replaced hears that it was dismissed. */
  showDialog(dialog: Dialog | null): void {
    const replaced = this.dialog.peek();
    if (replaced && "finish" in replaced) replaced.finish(null);
    this.dialog.value = dialog;
  }

  #markRead({ messages }: ChannelView): void {
    for (const { id } of messages) this.#read.add(id);
  }
}

export const ClientContext = createContext<Client | null>(null);

export function useClient(): Client {
  const client = useContext(ClientContext);
  if (!client) throw new Error("This component belongs inside a pane.");
  return client;
}
