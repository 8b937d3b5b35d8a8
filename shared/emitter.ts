type Listener<Payload> = (payload: Payload) => void;

/** `Events` maps each event's name to its payload. */
export class Emitter<Events> {
  readonly #listeners: { [Name in keyof Events]?: Set<Listener<Events[Name]>> } = {};

  /** Returns a function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: Listener<Events[Name]>): () => void {
    const listeners = this.#listeners[name] ?? new Set();
    this.#listeners[name] = listeners.add(listener);
    return () => this.off(name, listener);
  }

  off<Name extends keyof Events>(name: Name, listener: Listener<Events[Name]>): void {
    this.#listeners[name]?.delete(listener);
  }

  protected hasListeners(name: keyof Events): boolean {
    return (this.#listeners[name]?.size ?? 0) > 0;
  }

  protected isListening<Name extends keyof Events>(name: Name, listener: Listener<Events[Name]>): boolean {
    return this.#listeners[name]?.has(listener) ?? false;
  }

  protected emit<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    for (const listener of [...(this.#listeners[name] ?? [])]) this.call(listener, payload);
  }

  protected call<Payload>(listener: Listener<Payload>, payload: Payload): void {
    listener(payload);
  }
}
