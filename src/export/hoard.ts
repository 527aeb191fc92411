import type { Hoard } from '../hoard/hoard.js';
import { coinValue } from '../hoard/money.js';
import { type PlayersCopy, playersCopy } from '../hoard/players-copy.js';
import { weightWithChests } from './contents.js';
import type { FormatOptions } from './format.js';
import { hoardReport, playersReport } from './hoard-report.js';
import { lotCells, lotHeader } from './lot-csv.js';
import { type Output, textOf } from './output.js';

function playersOutput(copy: PlayersCopy, options: FormatOptions): Output {
  return {
    title: 'Treasure',
    isForPlayers: true,
    report: () => playersReport(copy, options),
    csv: () => [lotHeader(true), ...copy.lots.map((lot) => lotCells(lot, true))],
    data: () => copy,
  };
}

function refereeOutput(hoard: Hoard, options: FormatOptions): Output {
  const { seed, total, money, system } = hoard;
  return {
    title: 'Treasure',
    report: () => hoardReport(hoard, options),
    playersReport: () => playersReport(playersCopy(hoard), options),
    properties: () => ({
      system,
      seed,
      [`value_${money.standard}`]: total / coinValue(money, money.standard),
      weight_lb: weightWithChests(hoard),
    }),
    csv: () => [lotHeader(), ...hoard.lots.map((lot) => lotCells(lot))],
    data: () => hoard,
  };
}

/** A hoard, or the players' copy of one, in any format. The JSON is the saved format. */
export function formatHoard(hoard: Hoard | PlayersCopy, options: FormatOptions = {}): string {
  if ('players' in hoard) return textOf(playersOutput(hoard, options), options);
  return textOf(
    options.players ? playersOutput(playersCopy(hoard), options) : refereeOutput(hoard, options),
    options,
  );
}
