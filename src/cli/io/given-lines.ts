import { InputError } from '../../dice/input-error.js';

/** The lines on standard input, less the blank ones and comments. */
export async function linesOfInput(): Promise<string[]> {
  const [{ readFile }, { textOf }] = await Promise.all([
    import('./read.js'),
    import('../../import/input-file.js'),
  ]);
  const lines = textOf(await readFile('-'))
    .split('\n')
    .filter((line) => !/^\s*(?:#|\/\/|$)/.test(line));
  if (lines.length === 0) throw new InputError('Standard input holds no line.');
  return lines;
}
