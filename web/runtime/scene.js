/** @import { Params, Scene } from './types.js' */

/** The canvas is this many scene pixels wide and high. */
export const SIZE = 400;

/**
 * Gives a scene its types, with those of `params` worked out from their definitions.
 * @template {Params} const P
 * @param {Scene<P>} scene
 */
export const defineScene = (scene) => scene;
