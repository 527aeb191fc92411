import { dirname, isAbsolute, join } from 'node:path';
import type { HouseRules } from '../../hoard/hoard.js';
import { readRules } from '../../import/read-rules.js';
import { rulesInForce } from '../../treasure/rules.js';
import { inFile } from './messages.js';
import { readFile } from './read.js';

/** Reads and checks a house-rules file. The tables that it points to are looked for beside it. */
export async function openRules(path: string): Promise<HouseRules> {
  const file = await readFile(path);
  const rules = await readRules(file, (table) =>
    readFile(isAbsolute(table) ? table : join(dirname(path), table)),
  );
  inFile(file.name, () => rulesInForce({ rules }));
  return rules;
}
