/** What stack traces call the code being edited. */
export const EDITED_FILE = 'edited-scene.js';

/** A fault in a scene's code. */
export class SceneError extends Error {
  /** @param {string} message @param {number} [line] */
  constructor(message, line) {
    super(message);
    this.line = line;
  }
}

/** @param {SceneError} error */
export const withLine = ({ message, line }) => (line ? `Line ${line}: ${message}` : message);

/** Whatever was thrown, with the innermost line of the edited code that it came through.
 * @param {unknown} thrown */
export function toSceneError(thrown) {
  if (thrown instanceof SceneError) return thrown;
  if (!(thrown instanceof Error)) return new SceneError(String(thrown));
  const line = parseInt(String(thrown.stack).split(`${EDITED_FILE}:`)[1] ?? '');
  return new SceneError(thrown.name === 'Error' ? thrown.message : String(thrown), line || undefined);
}
