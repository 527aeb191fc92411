import { formatSplit } from '../../export/split.js';
import { type SplitOptions, split } from '../../play/split.js';
import { ruleOptions } from '../io/line-options.js';
import { openHoards } from '../io/open-saved.js';
import { deliverReport } from '../io/output.js';
import type { OutputFlags, RoomFlags, RuleFlags } from '../program/options.js';

type Flags = OutputFlags & RoomFlags & RuleFlags & Pick<SplitOptions, 'among' | 'change' | 'fund' | 'xp'>;

export async function run(paths: readonly string[], flags: Flags): Promise<void> {
  const { among, change, fund, xp, players } = flags;
  const hoards = await openHoards(paths, flags);
  const result = split(hoards, { ...(await ruleOptions(flags)), among, change, fund, xp, players });
  await deliverReport((options) => formatSplit(result, options), flags);
}
