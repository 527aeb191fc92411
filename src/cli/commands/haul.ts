import { InputError } from '../../dice/input-error.js';
import { formatHaul } from '../../export/haul.js';
import { formatHoard } from '../../export/hoard.js';
import type { Hoard } from '../../hoard/hoard.js';
import { type Haul, haul } from '../../play/haul.js';
import { pool } from '../../play/pool.js';
import { ruleOptions } from '../io/line-options.js';
import { openHoards } from '../io/open-saved.js';
import { deliverReport, fileOf } from '../io/output.js';
import { warnOfName } from '../io/treasure-output.js';
import type { Target } from '../io/write.js';
import type { OutputFlags, RoomFlags, RuleFlags } from '../program/options.js';

type Flags = OutputFlags & RoomFlags & RuleFlags & { capacity?: string; taken?: string; left?: string };

/** `whole` is given if the other part is saved too, or is empty: only then may this replace its source. */
function partTarget(path: string | undefined, part: Haul['taken'], whole: Hoard | undefined): Target[] {
  if (path === undefined) return [];
  if (!part)
    throw new InputError('Nothing is taken or left without a capacity.', 'Add --capacity, such as 300.');
  if (path === '-') throw new InputError('--taken and --left need a file.', '"--format json" prints both.');
  return [
    {
      path,
      text: formatHoard(part, { format: 'json' }),
      saved: 'players' in part ? undefined : (whole ?? part),
    },
  ];
}

export async function run(paths: readonly string[], flags: Flags): Promise<void> {
  const { capacity, players, format } = flags;
  const loot = pool(await openHoards(paths, flags));
  const result = haul(loot, { ...(await ruleOptions(flags)), capacity, players });
  // As elsewhere, --out with no format saves the hoard that results: here, what is taken.
  const outTakes = result.taken && format === undefined && flags.taken === undefined && fileOf(flags);
  const takenPath = outTakes || flags.taken;
  const wholeIfKept = (path: string | undefined, other: Haul['taken']): Hoard | undefined =>
    path !== undefined || other?.lots.length === 0 ? loot : undefined;
  const parts = [
    ...partTarget(takenPath, result.taken, wholeIfKept(flags.left, result.left)),
    ...partTarget(flags.left, result.left, wholeIfKept(takenPath, result.taken)),
  ];
  await deliverReport(
    (options) => formatHaul(result, options),
    outTakes ? { ...flags, out: undefined } : flags,
    parts,
  );
  if (outTakes) warnOfName({ path: outTakes }, flags);
}
