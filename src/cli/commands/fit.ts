import { formatFit } from '../../export/fit.js';
import { fit } from '../../planning/fit/fit.js';
import { lineOptions } from '../io/line-options.js';
import { deliverReport } from '../io/output.js';
import type { LineFlags, OutputFlags } from '../program/options.js';

type Flags = OutputFlags & LineFlags & { hd: string; average?: string; like?: string };

export async function run(flags: Flags): Promise<void> {
  const { hd, average, like } = flags;
  const result = fit({ ...(await lineOptions(flags)), hitDice: hd, average, like });
  await deliverReport((options) => formatFit(result, options), flags);
}
