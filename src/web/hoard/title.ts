import { hoardTitle } from '../../export/hoard-report.js';
import type { Hoard } from '../../hoard/hoard.js';
import { capitalized } from '../../notation/words.js';

export const titleOf = (hoard: Hoard): string =>
  hoardTitle(hoard) ?? (hoard.origins ? 'Pooled loot' : capitalized(hoard.line));
