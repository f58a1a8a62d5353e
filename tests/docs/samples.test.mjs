import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { marked } from 'marked';
import { runners } from './run-sample.mjs';

// A block in any other language is a mistake that would leave a sample untested. The parts of game.js are run
// together, by tests/browser/tutorial.test.mjs.
const NOT_PROGRAMS = ['', 'js game.js', 'ts', 'h', 'sh', 'html', 'json', 'xml', 'text'];

function tokensOf(path) {
  const tokens = [];
  marked.walkTokens(marked.lexer(readFileSync(path, 'utf8')), (token) => tokens.push(token));
  return tokens;
}

const anchorOf = ({ text }) =>
  text
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

function leadsSomewhere(href, page) {
  const [file, anchor] = href.split('#');
  const path = file ? join(dirname(page), file) : page;
  if (!existsSync(path)) return false;
  if (!anchor || !path.endsWith('.md')) return true;
  return tokensOf(path).some((token) => token.type === 'heading' && anchorOf(token) === anchor);
}

const guides = readdirSync('docs', { recursive: true }).filter((name) => name.endsWith('.md'));

for (const path of ['README.md', ...guides.map((name) => `docs/${name}`)]) {
  const tokens = tokensOf(path);

  const samples = tokens.filter(({ type, lang = '' }) => type === 'code' && !NOT_PROGRAMS.includes(lang));
  for (const [index, { lang, text }] of samples.entries()) {
    test(`${path}: sample ${index + 1} (${lang}) runs and gives what it says`, () => {
      assert.ok(runners[lang], `Mark the block as one of: js, c${NOT_PROGRAMS.join(', ')}`);
      runners[lang](`${path.replace(/\W/g, '-')}-${index + 1}`, text);
    });
  }

  test(`${path} links only to files and headings that exist`, () => {
    const broken = tokens.filter(({ href }) => href && !href.includes(':') && !leadsSomewhere(href, path));
    assert.deepEqual(
      broken.map(({ href }) => href),
      [],
    );
  });
}
