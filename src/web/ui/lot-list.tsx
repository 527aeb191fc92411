import type { ComponentChildren } from 'preact';
import { weightWords } from '../../export/figures.js';
import { type AnyLot, lotNote, lotPhrase, lotTag } from '../../export/lot-words.js';
import type { Lot } from '../../hoard/lot.js';
import { formatMoney, type Money } from '../../hoard/money.js';
import type { SeenLot } from '../../hoard/players-copy.js';
import { useStore } from '../store.js';
import { Icon } from './icon.js';
import { usePaged } from './paged.js';

const PAGE_SIZE = 12;

const remarks = (lot: AnyLot): string =>
  [lotTag(lot), lot.place && 'in the lair', lotNote(lot)].filter(Boolean).join(' · ');

/** On a phone the weight moves under the value, to leave room for the name. */
export function LotFigures({ weight, value = '—' }: { weight: number; value?: string }): ComponentChildren {
  const pounds = weight > 0 ? weightWords(weight) : '';
  return (
    <>
      <span class="figure lot-weight">{pounds}</span>
      <span class="figure lot-value" data-weight={pounds}>
        {value}
      </span>
    </>
  );
}

interface LotListProps<Item> {
  readonly lots: readonly Item[];
  readonly money: Money;
  readonly pageSize?: number;
  /** Controls at the end of a lot's line. */
  action?(lot: Item, index: number): ComponentChildren;
}

export function LotList<Item extends Lot | SeenLot>({
  lots,
  money,
  action,
  pageSize = PAGE_SIZE,
}: LotListProps<Item>): ComponentChildren {
  const [shown, more] = usePaged(lots, pageSize);
  const all = useStore('printing');
  if (lots.length === 0) return null;
  return (
    <>
      <ul class="lots">
        {(all ? lots : shown).map((lot, index) => (
          <li key={index} data-coin={lot.coin?.[0]?.toLowerCase()}>
            <Icon name={lot.kind} />
            <span class="lot-name">
              {lotPhrase(lot, money)}
              <small>{remarks(lot)}</small>
            </span>
            <LotFigures weight={lot.weight} value={lot.value ? formatMoney(lot.value, money) : undefined} />
            {action?.(lot, index)}
          </li>
        ))}
      </ul>
      {!all && more}
    </>
  );
}
