import { reportProblems } from '../io/open-source.js';
import { stockFile } from '../io/stock-file.js';
import { deliverStock } from '../io/stock-output.js';
import type { LineFlags, OutputFlags } from '../program/options.js';

export async function run(path: string, flags: OutputFlags & LineFlags & { seed?: string }): Promise<void> {
  const stocked = await stockFile(path, flags);
  await deliverStock(stocked, flags);
  reportProblems(path, stocked.entries, flags);
}
