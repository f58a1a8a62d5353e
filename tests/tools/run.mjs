import { spawnSync } from 'node:child_process';

/** Returns what a program prints. If it fails, throws with all its output. */
export function run(program, args = [], { cwd, env } = {}) {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    timeout: 300_000,
  });
  if (status !== 0) throw new Error(`${[program, ...args].join(' ')} failed:\n${error ?? stdout + stderr}`);
  return stdout.trim();
}
