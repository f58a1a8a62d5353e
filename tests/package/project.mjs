// Makes what a user has: a folder outside the checkout, with the fresh build installed in it.
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { run } from '../tools/run.mjs';
import { temporaryFolder } from '../tools/temporary-folder.mjs';

/** A copy of the checkout as it would be after `make dist`. */
export function copyCheckout() {
  const folder = temporaryFolder();
  const filter = (path) => !['.git', 'build', 'node_modules', 'dist'].includes(basename(path));
  for (const name of readdirSync('.')) cpSync(name, join(folder, name), { recursive: true, filter });
  cpSync('build/web/dist', join(folder, 'web/dist'), { recursive: true });
  return folder;
}

export function pack() {
  const cwd = copyCheckout();
  const [{ filename, files }] = JSON.parse(run('npm', ['pack', '--json'], { cwd }));
  return { tarball: join(cwd, filename), files: files.map(({ path }) => path) };
}

/** Installs the package into an empty folder, offline, and adds the programs of ./app. */
export function install(specifier) {
  const cwd = join(temporaryFolder(), 'app');
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  run('npm', ['install', '--offline', '--no-audit', '--no-fund', specifier], { cwd });
  cpSync('tests/package/app', cwd, { recursive: true });
  return cwd;
}
