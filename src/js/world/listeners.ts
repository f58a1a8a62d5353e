// Hands a step's events to the game's listeners.
import { callable, choice } from '../base/checks';
import { CaromError } from '../base/errors';
import { EVENT_TYPE_NAMES } from '../wasm/layout';
import type { WorldEvent } from './events';

interface Subscription {
  listener: ((event: never) => void) | null;
}

export class Listeners {
  // Each list is replaced, never changed, so that a listener may subscribe or unsubscribe.
  readonly #byType: (readonly Subscription[])[] = EVENT_TYPE_NAMES.map(() => []);
  #isDelivering = false;

  add(type: string, listener: (event: never) => void): () => void {
    const index = choice(type, 'type', EVENT_TYPE_NAMES);
    const subscription: Subscription = { listener: callable(listener, 'listener') };
    this.#byType[index] = [...this.#byType[index], subscription];
    return () => {
      subscription.listener = null;
      this.#byType[index] = this.#byType[index].filter((other) => other !== subscription);
    };
  }

  checkIdle(): void {
    if (this.#isDelivering)
      throw new CaromError('NESTED_STEP', 'a listener cannot step; do so after step() returns');
  }

  /** Delivers every event, whatever listeners throw, and gives what they threw. */
  deliver(events: readonly WorldEvent[]): unknown[] {
    const thrown: unknown[] = [];
    this.#isDelivering = true;
    for (const event of events) {
      for (const { listener } of this.#byType[EVENT_TYPE_NAMES.indexOf(event.type)]) {
        try {
          listener?.(event as never);
        } catch (error) {
          thrown.push(error);
        }
      }
    }
    this.#isDelivering = false;
    return thrown;
  }
}
