import type { Body } from 'carom';
import type { CaromPlugin } from './plugin';

export { CaromPlugin, caromPlugin } from './plugin';
export type { Factory, GroupContents } from './factory';
export type {
  CaromConfig,
  Collider,
  CollisionInfo,
  FittedShape,
  Member,
  ObjectOptions,
  OverlapInfo,
  PairCallback,
  Target,
  WithBody,
} from './types';

/* eslint-disable @typescript-eslint/no-namespace -- Phaser's types are one global namespace */
declare global {
  namespace Phaser {
    interface Scene {
      /** Carom's physics for this scene. */
      carom: CaromPlugin;
    }

    namespace GameObjects {
      interface GameObject {
        /** Its Carom body, if it has been given one. */
        readonly carom?: Body;
      }
    }
  }
}
