import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

// Misconfigured on purpose: scripts get the wrong charset, and wasm gets the wrong type.
const SCRIPT = 'text/javascript; charset=iso-8859-1';
const TYPES = { '.html': 'text/html', '.js': SCRIPT, '.mjs': SCRIPT };

/** Serves a folder on loopback. A `policy` in a request's query comes back as its content policy. */
export async function serve(folder) {
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    const content = await readFile(join(folder, pathname)).catch(() => null);
    if (searchParams.has('policy')) response.setHeader('Content-Security-Policy', searchParams.get('policy'));
    response.writeHead(content ? 200 : 404, { 'Content-Type': TYPES[extname(pathname)] ?? 'text/plain' });
    response.end(content);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}
