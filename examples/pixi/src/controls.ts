import type { Vec } from 'carom';
import type { Container } from 'pixi.js';

const GAME_KEYS = /^(Arrow|Space|Key[WASD])/;

export class Controls {
  readonly #held = new Set<string>();
  /** Keys and buttons that went down since the last step, so that a tap between two steps is not lost. */
  readonly #tapped = new Set<string>();
  #pointer: Vec = { x: 0, y: 0 };

  constructor(stage: Container) {
    addEventListener('keydown', (event) => {
      if (!GAME_KEYS.test(event.code) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.#press(event.code);
    });
    addEventListener('keyup', ({ code }) => this.#held.delete(code));
    addEventListener('blur', () => this.#held.clear());
    addEventListener('pointerup', () => this.#held.delete('Pointer'));
    stage.on('pointerdown', ({ global }) => {
      this.#pointer = global.clone();
      this.#press('Pointer');
    });
    stage.on('globalpointermove', ({ global }) => (this.#pointer = global.clone()));
  }

  /** What the player wants in this step. Directions are angles, or null for none. */
  read(from: Vec) {
    const isDown = (code: string) => this.#held.has(code) || this.#tapped.has(code);
    const direction = (...codes: string[]) => {
      const [left, right, up, down] = codes.map((code) => Number(isDown(code)));
      return left === right && up === down ? null : Math.atan2(down - up, right - left);
    };
    const pointed = Math.atan2(this.#pointer.y - from.y, this.#pointer.x - from.x);
    const input = {
      walk: direction('KeyA', 'KeyD', 'KeyW', 'KeyS'),
      aim: isDown('Pointer') ? pointed : direction('ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'),
      swing: isDown('Space'),
    };
    this.#tapped.clear();
    return input;
  }

  #press(code: string): void {
    this.#held.add(code);
    this.#tapped.add(code);
  }
}

export type Input = ReturnType<Controls['read']>;
