// Runs in the page, after Phaser's and Carom's classic scripts. It starts games whose clock is the test's.
/* global Phaser, Carom, CaromPhaser */

const SIZE = 200;
const TILE = 20;

function paint(scene, key, width, height, draw = (context) => context.fillRect(0, 0, width, height)) {
  const texture = scene.textures.createCanvas(key, width, height);
  texture.context.fillStyle = '#fff';
  draw(texture.context);
  texture.refresh();
}

/** Tiles 1 to 5: a block, a slope, a disc beside a turned bar, a belt, and another block. */
function paintTiles(context) {
  context.fill(new Path2D('M0 0h20v20h-20z M20 20l20 0v-12z M60 0h40v20h-40z'));
  context.fill(new Path2D('M41 6a5 4 0 0 0 10 0a5 4 0 0 0-10 0'));
  context.translate(56, 8);
  context.rotate(Math.PI / 6);
  context.fillRect(0, 0, 4, 10);
}

const slope = [
  { x: 0, y: 0 },
  { x: 20, y: 0 },
  { x: 20, y: -12 },
];
const discAndBar = [
  { x: 1, y: 2, width: 10, height: 8, ellipse: true },
  { x: 16, y: 8, width: 4, height: 10, rotation: 30 },
  { x: 3, y: 17, width: 0, height: 0, point: true },
];
const TILESET = {
  ...{ name: 'tiles', firstgid: 1, image: 'tiles', imagewidth: 100, imageheight: TILE },
  ...{ tilewidth: TILE, tileheight: TILE, margin: 0, spacing: 0 },
  tiles: [
    { id: 1, objectgroup: { objects: [{ x: 0, y: 20, polygon: slope }] } },
    { id: 2, objectgroup: { objects: discAndBar } },
    { id: 3, properties: [{ name: 'surfaceSpeed', value: 30 }] },
  ],
};

/** A layer of a Tiled map with these rows of global ids. */
function layerOf(scene, rows, orientation = 'orthogonal') {
  const size = { width: rows[0].length, height: rows.length };
  const layers = [
    { type: 'tilelayer', name: 'ground', x: 0, y: 0, opacity: 1, visible: true, ...size, data: rows.flat() },
  ];
  const map = { version: 1.1, orientation, ...size, tilewidth: TILE, tileheight: TILE, layers };
  const data = { ...map, tilesets: [structuredClone(TILESET)] };
  scene.cache.tilemap.add('map', { format: Phaser.Tilemaps.Formats.TILED_JSON, data });
  const tilemap = scene.make.tilemap({ key: 'map' });
  return tilemap.createLayer('ground', tilemap.addTilesetImage('tiles'));
}

/** Counts the pixels that are drawn, and those on which the picture and the bodies clearly disagree. */
function compare(game) {
  const { world } = game.scene.scenes[0].carom;
  const { data } = game.context.getImageData(0, 0, SIZE, SIZE);
  const [dot, counts] = [Carom.point(), { drawn: 0, wrong: 0 }];
  const MARGIN = 1.5;
  for (let y = 0.5; y < SIZE; y += 2) {
    for (let x = 0.5; x < SIZE; x += 2) {
      const isDrawn = data[4 * (SIZE * Math.floor(y) + Math.floor(x))] > 127;
      const distance = world.nearest({ shape: dot, x, y }, 10)?.distance ?? 10;
      counts.drawn += isDrawn;
      counts.wrong += isDrawn ? distance > MARGIN : distance < -MARGIN;
    }
  }
  return counts;
}

function errorOf(call) {
  try {
    call();
    return 'nothing was thrown';
  } catch (error) {
    return error instanceof Carom.CaromError ? `${error.code}: ${error.message}` : String(error);
  }
}

/** Calls `play` with a running scene and some tools, and gives what it returns. */
globalThis.inScene = async (config, play) => {
  const scene = new Phaser.Scene('main');
  const game = await new Promise((resolve) => {
    new Phaser.Game({
      ...{ type: Phaser.CANVAS, width: SIZE, height: SIZE, banner: false, audio: { noAudio: true } },
      plugins: { scene: [CaromPhaser.caromPlugin(config)] },
      callbacks: { postBoot: resolve },
      scene,
    });
  });
  game.loop.stop();
  paint(scene, 'block', 20, 10);
  paint(scene, 'wedge', 40, 20, (context) => context.fill(new Path2D('M0 0L40 20H0z')));
  paint(scene, 'tiles', 100, TILE, paintTiles);

  let time = 0;
  const frames = (count = 1, delta = 1000 / 60) => {
    for (let i = 0; i < count; i++) game.step((time += delta), delta);
  };
  try {
    return await play({
      ...{ game, scene, carom: scene.carom, frames, errorOf },
      layerOf: (...args) => layerOf(scene, ...args),
      compare: () => (frames(), compare(game)),
      boundsOf: (object) => Object.values(Carom.bounds(object.carom)).map((side) => +side.toFixed(6) + 0),
    });
  } finally {
    game.destroy(true);
    frames();
  }
};
