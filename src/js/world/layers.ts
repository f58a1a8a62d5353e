import { reject } from '../base/errors';
import { putText } from '../wasm/buffer';
import { OUT, core } from '../wasm/core';
import { MAX_LAYERS } from '../wasm/layout';
import { check } from '../wasm/status';
import { readText } from '../wasm/values';

const EVERY_LAYER = -1;
// No NUL and no lone surrogate, which a UTF-8 C string cannot hold. Writing \p{Cs} would slow the import.
const VALID_NAME = /^[^\0\ud800-\udfff]{1,63}$/u;

/** One layer's name, or a list of them. */
export type LayerNames<Layer extends string = string> = Layer | readonly Layer[];

/**
 * The names of a world's layers. A new name gets its number at once, but reaches the core only with
 * `commit`, so that a call that fails leaves none behind.
 */
export class Layers {
  readonly #names: string[] = [];
  #committed: number;

  constructor(world: number) {
    for (let layer = 0; layer < MAX_LAYERS; layer++) {
      const text = core.carom_world_layer_name(world, layer);
      if (text) this.#names.push(readText(text));
    }
    this.#committed = this.#names.length;
  }

  /** Drops the uncommitted names that an earlier, failed call left. */
  begin(): void {
    if (this.#names.length > this.#committed) this.#names.length = this.#committed;
  }

  commit(world: number): void {
    for (; this.#committed < this.#names.length; this.#committed++) {
      check(core.carom_world_name_layer(world, putText(this.#names[this.#committed]), OUT));
    }
  }

  /** The layer's number, or -1 if it has none and is not to be added. */
  numberOf(layer: unknown, name: string, add: boolean): number {
    const known = this.#names.indexOf(layer as string);
    if (known >= 0) return add || known < this.#committed ? known : -1;
    if (typeof layer !== 'string' || !VALID_NAME.test(layer))
      reject(name, layer, 'a name of 1 to 63 characters');
    if (!add) return -1;
    if (this.#names.length === MAX_LAYERS) {
      reject(
        name,
        layer,
        `a layer in use, since the limit is ${MAX_LAYERS} layers, "default" included`,
        'LIMIT',
      );
    }
    return this.#names.push(layer) - 1;
  }

  maskOf(layers: LayerNames | null | undefined, name: string, add: boolean): number {
    if (layers == null) return EVERY_LAYER;
    if (typeof layers === 'string') return bit(this.numberOf(layers, name, add));
    if (!Array.isArray(layers)) reject(name, layers, 'an array of layer names');
    let mask = 0;
    for (let i = 0; i < layers.length; i++) mask |= bit(this.numberOf(layers[i], name, add));
    return mask;
  }

  nameOf(layer: number): string {
    return this.#names[layer];
  }

  namesIn(mask: number): readonly string[] | null {
    return mask === EVERY_LAYER ? null : Object.freeze(this.#names.filter((_, layer) => mask & bit(layer)));
  }
}

function bit(layer: number): number {
  return layer < 0 ? 0 : 1 << layer;
}
