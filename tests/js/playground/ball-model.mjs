// The ball lesson from its plain formulas, with no Carom in it.

/** Frames, and the arrows held during them. */
export const SCRIPTS = {
  drop: [[240, []]],
  keys: [
    [60, ['up']],
    [60, ['right']],
    [60, ['left', 'down']],
    [60, []],
  ],
};

/** The state after each frame of `script`. */
export function ballTrace(script, { gravity = 0.5, friction = 0.98, bounce = 1 } = {}) {
  const ball = { x: 200, y: 200, vx: 0, vy: 0 };
  function moveAlong(axis, acceleration) {
    ball[`v${axis}`] = (ball[`v${axis}`] + acceleration) * friction;
    const free = ball[axis] + ball[`v${axis}`];
    ball[axis] = Math.min(Math.max(free, 25), 375);
    if (ball[axis] !== free) ball[`v${axis}`] *= -bounce;
  }
  return script.flatMap(([frames, keys]) =>
    Array.from({ length: frames }, () => {
      const [left, right, up, down] = ['left', 'right', 'up', 'down'].map((key) => keys.includes(key));
      moveAlong('x', 0.5 * (right - left));
      moveAlong('y', 0.5 * (down - up) + (up ? 0 : gravity));
      return { ...ball };
    }),
  );
}

export function assertNear(actual, expected) {
  if (Object.keys(expected).every((name) => Math.abs(actual[name] - expected[name]) <= 1e-9)) return;
  throw new Error(`${JSON.stringify(actual)} is not within 1e-9 of ${JSON.stringify(expected)}`);
}
