// Builds dist/. Name parts to build only those: node scripts/build.js cli
import { execFileSync } from 'node:child_process';
import { readFile, rm } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

async function buildLibrary() {
  await rm('dist/lib', { recursive: true, force: true });
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.lib.json'], {
    stdio: ['ignore', process.stderr, process.stderr],
  });
}

async function buildCommand() {
  const { version } = JSON.parse(await readFile('package.json', 'utf8'));
  await rm('dist/cli', { recursive: true, force: true });
  await build({
    entryPoints: ['src/cli/main.ts'],
    outdir: 'dist/cli',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    minifySyntax: true,
    minifyWhitespace: true,
    // The bundled CommonJS packages expect these two, and require nothing but Node's own modules.
    banner: { js: 'const require = process.getBuiltinModule;' },
    define: { __filename: 'import.meta.url', PACKAGE_VERSION: JSON.stringify(version) },
    logLevel: 'warning',
  });
}

async function buildWeb() {
  const { buildPage } = await import('./build-page.js');
  await buildPage('dist/web');
}

const PARTS = { lib: buildLibrary, cli: buildCommand, web: buildWeb };
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". Use any of: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]();
