import { type CoinucopiaLine, startsFromClassRolls } from './notation.js';
import type { CoinucopiaRules } from './rules.js';
import { lockedScale, type ValueKind } from './steps.js';

export interface Uses {
  readonly valueKinds: readonly ValueKind[];
  readonly magicStone: boolean;
  readonly book: boolean;
}

/** The tables of ours that set value in a result. One that the referee has replaced is not ours. */
export function standInsFor(uses: Uses, line: CoinucopiaLine, rules: CoinucopiaRules): string[] {
  const locks = uses.valueKinds.map((kind) => lockedScale(kind, line, rules) !== undefined);
  const fromClass = startsFromClassRolls(line);
  const tables: [rule: string, title: string, isUsed: boolean][] = [
    ['scaleTable', 'SCALE', locks.includes(false)],
    ['countTable', 'COUNT', locks.length > 0],
    ['stationScales', 'station', locks.includes(true)],
    ['classTable', 'class', fromClass],
    ['rollsPerCdf', 'rolls', fromClass && line.rolls === undefined],
    ['magicStone', 'stone price', uses.magicStone],
  ];
  const titles = tables
    .filter(([key, , isUsed]) => isUsed && !(key in rules.changes))
    .map(([, title]) => title);
  return uses.book && !rules.tables.isOwn('books') ? [...titles, 'book price'] : titles;
}
