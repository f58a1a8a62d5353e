/** @typedef {{ level: 'log' | 'warn' | 'error' | 'command' | 'result', text: string }} Log */

/** In one reply from the worker. */
export const MAX_LOGS = 100;
export const MAX_LOG_TEXT = 2000;
