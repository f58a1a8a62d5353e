// The words that designers put in names, classes, tags and properties to say what a thing is.
import { toFlag } from './fields';
import { wordsOf } from './selectors';
import type { Label } from './types';

export type Mark =
  | 'sensor'
  | 'oneWay'
  | 'solid'
  | 'background'
  | 'wall'
  | 'platform'
  | 'liquid'
  | 'pickup'
  | 'ground'
  | 'foreground';

/** Words that add nothing to a mark, as in "Collision Tiles" and "wall_left". */
const FILLER = 'layer|map|tile|object|shape|box|area|zone|mask|pit|pool|left|right|top|bottom';
const IS_FILLER = new RegExp(`^(${FILLER})(e?s)?$`);

const anyOf = (words: string): RegExp => new RegExp(`^(is)?(no|non)?(${words})s?((${FILLER})s?)?$`);

/** Of several in one name the first here counts, so "Background Walls" is background and "Sky Platforms" is not. */
const MARKS: readonly [Mark, RegExp][] = [
  ['sensor', anyOf('sensor|trigger|ladder')],
  ['oneWay', anyOf('oneway|onewayplatform')],
  ['solid', anyOf('solid|collision|collider|collide|collidable|colliding|blocking|blocked|impassable')],
  ['background', anyOf('background|bg|backdrop|decor|decoration|deco|shadow')],
  ['wall', anyOf('wall|obstacle|barrier')],
  ['platform', anyOf('platform|ledge')],
  ['liquid', anyOf('water|lava')],
  ['pickup', anyOf('coin|gem|key|pickup|powerup|collectible|collectable')],
  ['ground', anyOf('ground|floor|terrain')],
  ['foreground', anyOf('foreground|fg')],
  ['background', anyOf('sky')],
];

/** These say what a thing does. The others are nouns, which also describe other things, as in "Wall Torch". */
const ROLE_MARKS: readonly Mark[] = ['sensor', 'oneWay', 'solid', 'background'];
const NEGATION = /^(no|non|not|ignore|disable|disabled|without)$/;
/** A wall or platform of these kinds is one that the game runs itself. */
const CHANGING = /^(moving|movable|falling|breakable|secret|fake)$/;

/** Makes "isOne-Way_BGTiles2" into is, oneway, bg and tiles. */
function splitWords(name: string): string[] {
  const spaced = name.replace(/([a-z])(?=[A-Z])|([A-Z])(?=[A-Z](?!s\b)[a-z])/g, '$1$2 ').toLowerCase();
  return (
    spaced
      .replace(/\b(one)[\s_-](?=way)|(back|fore)[\s_-](?=ground)|(pick|power)[\s_-](?=up)/g, '$1$2$3')
      .match(/\p{L}+/gu) ?? []
  );
}

/** The mark in a name, and whether it is affirmed. Those that `mustBeLast` names count only as the last word. */
function markIn(name: string, mustBeLast: (mark: Mark) => boolean): [Mark, boolean] | undefined {
  const words = splitWords(name).filter((word) => !IS_FILLER.test(word));
  for (const [mark, pattern] of MARKS) {
    const at = words.findLastIndex((word) => pattern.test(word));
    if (at < 0 || (at < words.length - 1 && mustBeLast(mark))) continue;
    if (!ROLE_MARKS.includes(mark) && words.some((word) => CHANGING.test(word))) return undefined;
    return [mark, !pattern.exec(words[at])![2] && !NEGATION.test(words[at - 1] ?? '')];
  }
  return undefined;
}

/** What a label says, for or against. Its properties come before its names. */
export function marksOf(label: Label, isOfObjects: boolean): Map<Mark, boolean> {
  const marks = new Map<Mark, boolean>();
  const note = (mark: Mark, holds: boolean) => marks.has(mark) || marks.set(mark, holds);
  for (const [name, value] of Object.entries(label.properties)) {
    const flag = toFlag(value);
    const [mark, isAffirmed] = (flag !== undefined && markIn(name, () => true)) || [];
    // A false "noCollision" says nothing.
    if (mark && (isAffirmed || flag)) note(mark, isAffirmed === flag);
  }
  // A "Coin Block" is no coin, even as a tile.
  const isNoun = (mark: Mark) => mark === 'pickup' || (isOfObjects && !ROLE_MARKS.includes(mark));
  for (const name of wordsOf(label)) {
    const found = name && markIn(name, isNoun);
    if (found) note(...found);
  }
  return marks;
}
