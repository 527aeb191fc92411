import { attempt, InputError } from '../../dice/input-error.js';
import { formatOdds } from '../../export/odds.js';
import { distributionOf, odds } from '../../treasure/odds/odds.js';
import { type LineOptions, type Prepared, prepare } from '../../treasure/prepare.js';
import { linesOfInput } from '../io/given-lines.js';
import { lineOptions } from '../io/line-options.js';
import { deliverReport } from '../io/output.js';
import type { LineFlags, OutputFlags } from '../program/options.js';

type Flags = OutputFlags & LineFlags & { atLeast?: string; distribution?: boolean };

/** Bare words are one line that lacks its quotes, unless they read only one by one, as `ogre troll` does. */
async function linesOf(args: readonly string[], options: LineOptions): Promise<Prepared[]> {
  const prepareEach = (lines: readonly string[]): Prepared[] => lines.map((line) => prepare(line, options));
  if (args.some((arg) => /\s/.test(arg)) || args[0] === '-') {
    const lines = await Promise.all(args.map((arg) => (arg === '-' ? linesOfInput() : arg)));
    return prepareEach(lines.flat());
  }
  const joined = attempt(() => prepareEach([args.join(' ')]));
  if (!(joined instanceof InputError)) return joined;
  const apart = attempt(() => prepareEach(args));
  if (apart instanceof InputError) throw joined;
  return apart;
}

export async function run(args: readonly string[], flags: Flags): Promise<void> {
  const lines = await linesOf(args, await lineOptions(flags));
  const result = odds(lines, { atLeast: flags.atLeast });
  await deliverReport((options) => {
    const isData = ['csv', 'json', 'jsonl'].includes(options.format as string);
    if (flags.distribution && !isData) throw new InputError('--distribution needs --format csv or json.');
    const isListed = flags.distribution || options.format === 'csv';
    return formatOdds(result, { ...options, distribution: isListed ? distributionOf(lines) : undefined });
  }, flags);
}
