import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, vi } from 'vitest';

// Each test starts several processes.
vi.setConfig({ testTimeout: 120_000 });

export const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
export const CODE = '5+1 HD monster, gp D, gem C x10, magic';
export const TROLLS = '10 wood trolls, CDF 4, lair 8';
/** The worked example: 29,150 gp, with 80 gems, a map, a magic item and a dud. */
export const EXAMPLE = [
  CODE,
  '--seed=example',
  ...'coins=3 coins.pool=1,6,6,2,4 gems=2 jewelry=15 items=2 items.kind=5,2'
    .split(' ')
    .map((die) => `--die=${die}`),
];

/** For `node --import`: makes both outputs pass for a terminal. */
export const AS_TERMINAL = `data:text/javascript,import fs from 'node:fs';
  fs.Stats.prototype.isCharacterDevice = () => true; process.stdout.isTTY = process.stderr.isTTY = true;`;

const { NODE_EXTRA_CA_CERTS: _, NO_COLOR: __, FORCE_COLOR: ___, ...env } = process.env;

/** The built command, in a folder of its own that starts with these files. */
export function shell(files: Record<string, string | Buffer> = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'hoardwright-'));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  const path = (name: string) => join(cwd, name);
  const write = (name: string, content: string | Buffer) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);

  const run = (args: string[], { input = '', node = [] as string[], more = {} } = {}) =>
    spawnSync(process.execPath, [...node, MAIN, ...args], {
      cwd,
      input,
      env: { ...env, ...more },
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
  const ok = (...args: string[]) => {
    const { status, stdout, stderr } = run(args);
    expect(status, stderr).toBe(0);
    return stdout;
  };
  const refused = (...args: string[]) => {
    const { status, stdout, stderr } = run(args);
    expect({ status, stdout }, stderr).toEqual({ status: 2, stdout: '' });
    expect(stderr).not.toMatch(/^\s+at /m);
    return stderr;
  };
  const start = (args: string[], node: string[] = []) => {
    const child = spawn(process.execPath, [...node, MAIN, ...args], { cwd, env });
    onTestFinished(() => void child.kill());
    return child;
  };
  const read = (name: string) => readFileSync(path(name), 'utf8');
  return {
    run,
    ok,
    refused,
    start,
    path,
    read,
    write,
    json: (...args: string[]) => JSON.parse(ok(...args, '--format', 'json')),
    saved: (name: string) => JSON.parse(read(name)),
    list: () => readdirSync(cwd).sort(),
  };
}
