// The game objects of one scene that have bodies.
import type { World } from 'carom';
import { isTileLayer } from './kinds';
import { Link, type Surroundings } from './link';
import type { GameObject, ObjectOptions, TileLayer } from './types';

const depthOf = (object: GameObject): number =>
  object.parentContainer ? 1 + depthOf(object.parentContainer) : 0;

/** These outlast the destruction of an object, whose `carom` is then a removed body. */
const lastLinks = new WeakMap<GameObject, Link>();

/** One getter for all, since one for each would cost every sprite its fast properties in the JavaScript engine. */
const BODY_PROPERTY = {
  configurable: true,
  get(this: GameObject) {
    return lastLinks.get(this)?.current();
  },
};

export class Links implements Surroundings {
  readonly world: World;
  readonly #links = new Map<GameObject, Link>();
  /** The second body of a layer that is in an overlap: a sensor with all of its tiles. */
  readonly #tileSensors = new Map<GameObject, Link>();

  constructor(world: World) {
    this.world = world;
  }

  linkOf(object: GameObject): Link | undefined {
    return this.#links.get(object);
  }

  /** Gives the object a body, in place of any that it has. */
  add(object: GameObject, options: ObjectOptions): void {
    lastLinks.set(object, this.#keep(this.#links, object, options));
    Object.defineProperty(object, 'carom', BODY_PROPERTY);
  }

  /** The link whose body senses the object, which for all but a solid layer is its own. */
  sensorOf(object: GameObject): Link | undefined {
    const link = this.#links.get(object);
    if (!isTileLayer(object) || link?.options.sensor) return link;
    return this.#tileSensors.get(object) ?? this.#addTileSensor(object, link?.options ?? {});
  }

  /** Containers come before what is in them, whose places depend on theirs. */
  forEach(visit: (link: Link) => void): void {
    const nested: Link[] = [];
    for (const links of [this.#links, this.#tileSensors]) {
      for (const link of links.values()) {
        if (link.object.parentContainer) nested.push(link);
        else visit(link);
      }
    }
    nested.sort((a, b) => depthOf(a.object) - depthOf(b.object)).forEach(visit);
  }

  /** Passes the game's changes to the bodies, and then puts each object where its body is, or was at that `fraction`. */
  show(fraction?: number): void {
    // In two passes, or a container that has just been put in place would seem to have teleported what is in it.
    this.forEach((link) => link.pull());
    this.forEach((link) => link.show(fraction));
  }

  destroy(): void {
    for (const object of [...this.#links.keys(), ...this.#tileSensors.keys()]) this.#remove(object);
  }

  #addTileSensor(layer: TileLayer, { tiles, layer: name, collidesWith }: ObjectOptions): Link {
    return this.#keep(this.#tileSensors, layer, { sensor: true, tiles, layer: name, collidesWith });
  }

  #keep(links: Map<GameObject, Link>, object: GameObject, options: ObjectOptions): Link {
    const link = new Link(this, object, options);
    links.get(object)?.destroy();
    links.set(object, link);
    object.off('destroy', this.#remove, this).once('destroy', this.#remove, this);
    return link;
  }

  #remove(object: GameObject): void {
    object.off('destroy', this.#remove, this);
    for (const links of [this.#links, this.#tileSensors]) {
      links.get(object)?.destroy();
      links.delete(object);
    }
  }
}
