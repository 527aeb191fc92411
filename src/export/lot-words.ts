import type { Lot } from '../hoard/lot.js';
import { formatMoney, type Money } from '../hoard/money.js';
import type { SeenLot } from '../hoard/players-copy.js';
import { formatNumber } from '../notation/numbers.js';
import { weightWords } from './figures.js';
import { counted, some } from './nouns.js';

/** A lot as the referee or the players have it. */
export type AnyLot = SeenLot & Partial<Pick<Lot, 'unappraised' | 'look' | 'note' | 'place'>>;

function coinPhrase({ name, quantity, coin, containers }: AnyLot): string {
  if (!containers) return counted(quantity, name);
  const each = quantity / containers.count;
  const packing = some(containers.count, containers.name);
  return Number.isInteger(each)
    ? `${packing} of ${formatNumber(each)} ${coin}`
    : `${formatNumber(quantity)} ${coin} in ${packing}`;
}

/** "3 sacks of 500 gp", "a silver-gilt drinking horn", "12 garnets at 100 gp each". */
export function lotPhrase(lot: Lot | SeenLot, money: Money): string {
  const { kind, name, quantity, value, weight } = lot;
  if (kind === 'coins') return coinPhrase(lot);
  if (kind === 'goods') return weight > 0 ? `${weightWords(weight)} of ${name}` : name;
  const things = some(quantity, name);
  if (quantity === 1 || !value || value % quantity !== 0) return things;
  return `${things}${name.includes(',') ? ',' : ''} at ${formatMoney(value / quantity, money)} each`;
}

/** A word for the referee on what the lot really is. */
export function lotTag({ kind, name, unappraised }: AnyLot): string | undefined {
  if (unappraised) return 'unappraised';
  const isTagged = kind === 'magic' || kind === 'dud' || kind === 'special';
  return isTagged && !name.startsWith(kind) ? kind : undefined;
}

/** What it does and how it looks, for the referee. */
export function lotNote({ note, look }: AnyLot): string | undefined {
  const looks = look && `Looks like ${some(1, look)}.`;
  return note && looks ? `${note}${/[.!?]$/.test(note) ? '' : '.'} ${looks}` : (note ?? looks);
}

const PIECE_NAMES: Readonly<Record<AnyLot['kind'], string>> = {
  coins: 'coin',
  gems: 'gem',
  jewelry: 'piece of jewelry',
  'fine-metal': 'piece of fine metalwork',
  book: 'book',
  goods: 'lot of goods',
  special: 'special find',
  magic: 'magic item',
  map: 'map',
  dud: 'dud',
  item: 'item',
};

/** One of the kind: "piece of jewelry". */
export const pieceName = (kind: AnyLot['kind']): string => PIECE_NAMES[kind];
