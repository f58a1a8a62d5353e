/** @import { ImportDeclaration, ModuleDeclaration, Statement } from 'acorn' */
import { parse } from 'acorn';
import { SceneError } from './scene-error.js';

/** @param {ImportDeclaration} node */
function bindImport({ source, specifiers, loc }) {
  const names = specifiers.map((specifier) => {
    if (specifier.type !== 'ImportSpecifier')
      return specifier.type === 'ImportDefaultSpecifier' ? 'default' : '*';
    return specifier.imported.type === 'Identifier' ? specifier.imported.name : specifier.imported.value;
  });
  const locals = specifiers.map(({ local }) => local.name);
  return `const [${locals}] = $import(${JSON.stringify(source.value)}, ${JSON.stringify(names)}, ${loc?.start.line});`;
}

/**
 * How much of the start of a statement is module syntax, and what takes its place.
 * @param {Statement | ModuleDeclaration} node
 * @returns {[end: number, text: string]}
 */
function replacementFor(node) {
  switch (node.type) {
    case 'ExportDefaultDeclaration':
      return [node.declaration.start, ';$default = '];
    case 'ExportNamedDeclaration':
      return [node.declaration?.start ?? node.end, ';'];
    case 'ImportDeclaration':
    case 'ExportAllDeclaration':
      return [node.end, ';'];
    default:
      return [node.start, ''];
  }
}

/** @param {string} source */
function parseModule(source) {
  try {
    return parse(source, {
      ecmaVersion: 'latest',
      sourceType: 'module',
      locations: true,
      preserveParens: true,
    });
  } catch (error) {
    const { message, loc } = /** @type {Error & { loc?: { line: number } }} */ (error);
    throw new SceneError(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`, loc?.line);
  }
}

/**
 * Rewrites a scene's module as the text of an async function, which takes an importer and returns the
 * default export. Unlike a module it loads from disk, and starts afresh on each call. Lines keep their numbers.
 * @param {string} source
 */
export function compile(source) {
  let imports = '';
  let body = '';
  let copied = 0;
  for (const node of parseModule(source).body) {
    if (node.type === 'ImportDeclaration') imports += bindImport(node);
    const [end, text] = replacementFor(node);
    body += source.slice(copied, node.start) + text + source.slice(node.start, end).replace(/[^\n]/g, '');
    copied = end;
  }
  return `(async ($import) => {'use strict'; let $default; ${imports}${body}${source.slice(copied)}\n;return $default;})`;
}
