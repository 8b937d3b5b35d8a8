import { Emitter } from "../emitter.ts";

/** A game's listener that throws is reported as usual, but cannot make the library drop what comes after. */
export class GuardedEmitter<Events> extends Emitter<Events> {
  protected override call<Payload>(listener: (payload: Payload) => void, payload: Payload): void {
    try {
      listener(payload);
    } catch (error) {
      setTimeout(() => {
        throw error;
      }, 0);
    }
  }
}
