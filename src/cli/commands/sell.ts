import { InputError } from '../../dice/input-error.js';
import { formatPrices } from '../../export/prices.js';
import { prices, sell } from '../../play/sell.js';
import { ruleOptions } from '../io/line-options.js';
import { tell } from '../io/messages.js';
import { openHoards } from '../io/open-saved.js';
import { deliverReport } from '../io/output.js';
import { deliverHoard, remindToSave } from '../io/treasure-output.js';
import type { OutputFlags, RoomFlags, RuleFlags } from '../program/options.js';

type Flags = OutputFlags & RoomFlags & RuleFlags & { outcome?: string; gems?: boolean; market?: string };

export async function run(paths: readonly string[], flags: Flags): Promise<void> {
  const { outcome, gems, market, players } = flags;
  const hoards = await openHoards(paths, flags);
  const options = { ...(await ruleOptions(flags)), market, players };
  if (outcome === undefined) {
    if (gems) throw new InputError('--gems is part of a sale.', 'Add --outcome, such as --outcome average.');
    const offers = prices(hoards, options);
    return deliverReport((wording) => formatPrices(offers, wording), flags);
  }
  const markets = market === undefined ? [] : prices(hoards, options).markets;
  await deliverHoard(sell(hoards, { ...options, outcome, gems }), flags);
  for (const { name, tries } of markets) tell(`Market (${name}): ${tries}.`);
  remindToSave(flags);
}
