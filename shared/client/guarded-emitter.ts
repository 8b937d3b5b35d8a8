import { Emitter } from "../emitter.ts";

/** A game's listener that throws is reported as usual, but cannot make the library drop what comes after. */
export class GuardedEmitter<Events> extends Emitter<Events> {
  protected override emit<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    try {
      super.emit(name, payload);
    } catch (error) {
      setTimeout(() => {
        throw error;
      }, 0);
    }
  }
}
