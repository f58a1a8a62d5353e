// Usage: page.mjs OUTFILE SCRIPT... Writes the notices of all those built scripts, for the page to link to.
import { readFileSync, writeFileSync } from 'node:fs';
import { componentsInBanner, noticesFor } from './notices.mjs';

const [outfile, ...scripts] = process.argv.slice(2);
writeFileSync(outfile, noticesFor(scripts.flatMap((path) => componentsInBanner(readFileSync(path, 'utf8')))));
