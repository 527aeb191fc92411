import type { ComponentChildren } from 'preact';
import { weightWithChests } from '../../export/contents.js';
import { weightWords } from '../../export/figures.js';
import { valueOfLots } from '../../export/lot-rows.js';
import { some } from '../../export/nouns.js';
import type { Hoard } from '../../hoard/hoard.js';
import { formatMoney } from '../../hoard/money.js';
import type { PlayersCopy } from '../../hoard/players-copy.js';
import { Icon } from '../ui/icon.js';
import { LotFigures } from '../ui/lot-list.js';

/** The foot of a list: its chests, and the sum of the values on show. */
export function Total({
  label,
  of: contents,
}: {
  label: string;
  of: Hoard | PlayersCopy;
}): ComponentChildren {
  const { chests = [], lots, money } = contents;
  return (
    <>
      <ul class="lots">
        {chests.map(({ name, count, weight }) => (
          <li key={name}>
            <Icon name="chest" />
            <span class="lot-name">{some(count, name)} for the coins</span>
            <LotFigures weight={weight} />
          </li>
        ))}
      </ul>
      <p class="total grand">
        <span>{label}</span>
        <span class="figure lot-weight">{weightWords(weightWithChests(contents))}</span>
        <span class="figure">{formatMoney(valueOfLots(lots), money)}</span>
      </p>
    </>
  );
}
