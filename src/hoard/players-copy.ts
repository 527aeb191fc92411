import type { Chests, Hoard } from './hoard.js';
import { isAtHand, isItem, LOT_KINDS, type Lot, type LotKind, mergeLots } from './lot.js';
import type { Money } from './money.js';

/** A lot as the characters see it. Magic items and duds are both of kind `item`. */
export interface SeenLot extends Pick<Lot, 'name' | 'quantity' | 'weight' | 'coin' | 'containers'> {
  readonly kind: LotKind | 'item';
  /** Absent where they do not know it. */
  readonly value?: number;
}

export interface PlayersCopy {
  readonly format: 1;
  readonly players: true;
  readonly lots: readonly SeenLot[];
  readonly chests?: readonly Chests[];
  readonly money: Money;
}

const ORDER: readonly SeenLot['kind'][] = [...LOT_KINDS.filter((kind) => kind !== 'map'), 'item', 'map'];

export const isValueKnown = (lot: Lot): boolean => lot.value > 0 && !lot.unappraised && !isItem(lot);

/** Built from named fields alone, so that nothing added to a lot later can slip through. */
export function seenLot(lot: Lot): SeenLot {
  return {
    kind: isItem(lot) ? 'item' : lot.kind,
    name: lot.look ?? lot.name,
    quantity: lot.quantity,
    ...(isValueKnown(lot) && { value: lot.value }),
    weight: lot.weight,
    ...(lot.coin && { coin: lot.coin }),
    ...(lot.containers && { containers: lot.containers }),
  };
}

function appearance({ kind, name, quantity, value, weight, containers }: SeenLot): string {
  const each = [value, weight, containers?.count].map(
    (figure) => figure && (figure / quantity).toPrecision(9),
  );
  return [kind, name, containers?.name, ...each].join('\n');
}

/** An order that depends only on what can be seen. */
export function byAppearance(first: SeenLot, second: SeenLot): number {
  const dearness = ({ value = 0, quantity }: SeenLot): number => value / quantity;
  const byKind = ORDER.indexOf(first.kind) - ORDER.indexOf(second.kind);
  if (byKind !== 0 || dearness(first) !== dearness(second))
    return byKind || dearness(second) - dearness(first);
  const [one, other] = [appearance(first), appearance(second)];
  return one === other ? 0 : one < other ? -1 : 1;
}

export function seenLots(lots: readonly Lot[]): SeenLot[] {
  return mergeLots(lots.filter(isAtHand).map(seenLot), appearance).sort(byAppearance);
}

/** What the characters see: no line, seed, dice, name or total, and no way to tell a dud from a magic item. */
export function playersCopy({ lots, chests, money }: Hoard): PlayersCopy {
  return { format: 1, players: true, lots: seenLots(lots), ...(chests && { chests }), money };
}
