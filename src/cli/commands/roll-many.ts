import { InputError } from '../../dice/input-error.js';
import { seedInRun, seedOrNew } from '../../dice/seed.js';
import { FORMATS } from '../../export/format.js';
import { formatMany } from '../../export/many.js';
import type { Hoard } from '../../hoard/hoard.js';
import type { Prepared } from '../../treasure/prepare.js';
import { diceOptions } from '../io/given-dice.js';
import { tell, warn } from '../io/messages.js';
import { fileOf, formatOfName, formatOptions, save } from '../io/output.js';
import { print } from '../io/print.js';
import { type Progress, withProgress } from '../io/progress.js';
import { isTerminal } from '../io/terminal.js';
import type { RollFlags } from './roll.js';

function* hoardsOfRun(prepared: Prepared, flags: RollFlags, progress?: Progress): Generator<Hoard> {
  const { count = 1 } = flags;
  const seed = seedOrNew(flags.seed);
  const { dice } = diceOptions(flags);
  const warned = new Set<string>();
  const warnOnce = (message: string): void => {
    if (!warned.has(message)) warn(message);
    warned.add(message);
  };
  for (let position = 1; position <= count; position++) {
    yield prepared.roll({ seed: seedInRun(seed, position), dice, warn: warnOnce });
    progress?.(position, count);
  }
}

/** Each hoard is rolled only when there is room for its text, so a run of any length takes the same memory. */
export async function rollMany(prepared: Prepared, flags: RollFlags): Promise<void> {
  if (flags.standing) throw new InputError('--standing is for one hoard.', 'Leave out --count.');
  const path = fileOf(flags);
  const savedFormat = formatOfName(path, FORMATS) ?? 'jsonl';
  const format = flags.format ?? (flags.out === undefined ? 'text' : savedFormat);
  const options = formatOptions(flags, format, path === undefined);
  const send = (progress?: Progress): Promise<void> => {
    const text = formatMany(hoardsOfRun(prepared, flags, progress), options);
    return path === undefined ? print(text) : save([{ path, text }], flags.force);
  };
  // A counter would only get in the way of hoards on the same screen.
  await (path === undefined && isTerminal('stdout') ? send() : withProgress('Rolled', send));
  if (path !== undefined) tell(`Wrote ${path}.`);
}
