import { stock } from '../../planning/stock.js';
import { lineOptions } from '../io/line-options.js';
import { openSource, reportProblems } from '../io/open-source.js';
import { withProgress } from '../io/progress.js';
import { deliverStock } from '../io/stock-output.js';
import type { LineFlags, OutputFlags } from '../program/options.js';

export async function run(path: string, flags: OutputFlags & LineFlags & { seed?: string }): Promise<void> {
  const { rules, edition, bestiary, seed } = flags;
  // The column options are for the file that is stocked.
  const options = await lineOptions({ rules, edition, bestiary });
  const { rows } = await openSource(path, flags);
  const stocked = await withProgress('Stocked', (progress) => stock(rows, { ...options, seed, progress }));
  await deliverStock(stocked, flags);
  reportProblems(path, stocked.entries);
}
