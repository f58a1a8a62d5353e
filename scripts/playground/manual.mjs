// Usage: manual.mjs OUTFILE. Writes the reference that the page links to, from the manual's own text.
import { readFileSync, writeFileSync } from 'node:fs';
import { Marked } from 'marked';

const read = (path) => readFileSync(path, 'utf8');
const [scenes] = /^## Writing a scene[^]*?(?=^### Testing a scene)/m.exec(read('docs/playground.md'));

const marked = new Marked({
  renderer: {
    heading({ tokens, depth, text }) {
      const id = text
        .toLowerCase()
        .replace(/[^\w ]/g, '')
        .replaceAll(' ', '-');
      return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    // The rest of the manual is not published with the page, so it is named and not linked.
    link({ href, tokens }) {
      const text = this.parser.parseInline(tokens);
      const [page, anchor] = href.split('#');
      if (['', 'api.md'].includes(page)) return `<a href="#${anchor ?? 'javascript-api'}">${text}</a>`;
      return page.endsWith('.md') ? `${text} (<code>docs/${page}</code>)` : text;
    },
  },
});

writeFileSync(
  process.argv[2],
  `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Carom reference</title>
<link rel="stylesheet" href="../styles/theme.css">
<link rel="stylesheet" href="../styles/reference.css">
<main>
${marked.parse(`${scenes.replace('##', '#')}\n${read('docs/api.md')}`)}</main>
</html>
`,
);
