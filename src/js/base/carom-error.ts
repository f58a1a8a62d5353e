// Alone in its file, so that the bundler can give the other entries the main entry's class in its place.
import type { ErrorCode } from './errors';

/** Thrown for bad input. The call that throws it has changed nothing, and the world goes on working. */
export class CaromError extends Error {
  /** @internal For consoles, since minifying loses it. */
  static override readonly name = 'CaromError';
  override name = 'CaromError';
  /** The kind of mistake, for programs. The message is for people, and its wording may change. */
  declare readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}
