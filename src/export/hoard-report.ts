import type { Chests, Hoard } from '../hoard/hoard.js';
import { totalWeight } from '../hoard/lot.js';
import type { Money } from '../hoard/money.js';
import type { PlayersCopy } from '../hoard/players-copy.js';
import { formatNumber } from '../notation/numbers.js';
import { capitalized, listed } from '../notation/words.js';
import { CONDENSED_NOTICE, listLots } from './condense.js';
import { diceTable } from './explain.js';
import { standingWords } from './figures.js';
import { type FormatOptions, mayCondense } from './format.js';
import { lotRow, lotTable, thingCells, totalRow, valueOfLots } from './lot-rows.js';
import type { AnyLot } from './lot-words.js';
import { counted, some } from './nouns.js';
import { type Block, figures, heading, paragraph, quiet, type Row, type Table } from './report.js';

interface Contents {
  readonly lots: readonly AnyLot[];
  readonly chests?: readonly Chests[] | undefined;
  readonly money: Money;
}

const chestRows = ({ chests = [], money }: Contents): Row[] =>
  chests.map(({ name, count, weight }) => ({
    cells: thingCells(`${some(count, name)} for the coins`, 0, weight, money),
  }));

export const weightWithChests = ({ lots, chests = [] }: Contents): number =>
  totalWeight([...lots, ...chests]);

/** Lots in the saved order, each with the number that `edit` knows it by. */
function numberedTable(contents: Contents, total: Row): Table {
  const lots = contents.lots.map((lot, index): Row => {
    const {
      cells: [text, ...rest],
      note,
    } = lotRow(lot, contents.money);
    return { cells: [`${index + 1}.`, `${text}${lot.place ? ', in the lair' : ''}`, ...rest], note };
  });
  const others = [...chestRows(contents), total].map((row) => ({ ...row, cells: ['', ...row.cells] }));
  const table = lotTable([...lots, ...others]);
  return { ...table, columns: [figures('Lot'), ...table.columns] };
}

/** What is there, with its total. What stayed in the lair comes apart. */
export function contentsBlocks(contents: Contents, options: FormatOptions, totalLabel = 'Total'): Block[] {
  const { lots, money } = contents;
  const total = totalRow(totalLabel, valueOfLots(lots), weightWithChests(contents), money);
  if (options.numbered) return [numberedTable(contents, total)];

  const [here, away] = [lots.filter(({ place }) => !place), lots.filter(({ place }) => place)];
  const atHand = listLots(here, money, mayCondense(options));
  const inLair = listLots(away, money, mayCondense(options));
  const label = (text: string): Row => ({ cells: [text], role: 'label' });
  const rows = [...atHand.rows, ...chestRows(contents)];
  if (away.length > 0) {
    if (here.length > 0) rows.unshift(label('Carried'));
    rows.push(label('In the lair'));
  }
  const carried =
    here.length > 0 && away.length > 0
      ? [totalRow('Carried', valueOfLots(here), weightWithChests({ ...contents, lots: here }), money)]
      : [];
  return [
    lotTable([...rows, ...inLair.rows, ...carried, total]),
    ...paragraph((atHand.isCondensed || inLair.isCondensed) && quiet(CONDENSED_NOTICE)),
  ];
}

/** The total counts only the values that are on show. */
export function seenBlocks(seen: Contents, options: FormatOptions): Block[] {
  if (seen.lots.length === 0) return paragraph('There is no treasure here.');
  const isAllKnown = seen.lots.every(({ value }) => value !== undefined);
  return contentsBlocks(
    seen,
    { ...options, numbered: false },
    isAllKnown ? 'In all' : 'In all, of known value',
  );
}

export const playersReport = (copy: PlayersCopy, options: FormatOptions): Block[] => [
  heading('Treasure'),
  ...seenBlocks(copy, options),
];

export function standInWords(standIns: readonly string[]): string | undefined {
  if (standIns.length === 0) return undefined;
  return `Stand-in ${standIns.length > 1 ? 'tables' : 'table'}, not the book's: ${standIns.join(', ')}.`;
}

export const editionWords = (edition: string | undefined): string | undefined =>
  edition && `Treasure types: ${edition}.`;

/** "5 goblins", where the line may say "2d4 goblins". */
export function hoardTitle({ name, creatures }: Hoard): string | undefined {
  if (creatures === undefined || creatures === 1) return name && capitalized(name);
  return name ? `${formatNumber(creatures)} ${name}` : counted(creatures, 'creature');
}

export function hoardBody(hoard: Hoard, options: FormatOptions): Block[] {
  if (hoard.lots.length > 0) return contentsBlocks(hoard, options);
  return paragraph(`No treasure. ${hoard.whyEmpty ?? 'Nothing is left of it.'}`);
}

/** The seed alone repeats a hoard only if nothing else had a hand in it. */
function seedWords({ seed, set, rerolls, rules, history, origins }: Hoard): string {
  if (origins) return `From ${counted(origins.length, 'hoard')}.`;
  const dice = Object.keys(set);
  const extras = [
    ...(Object.keys(rules).some((key) => key !== 'edition') ? ['house rules'] : []),
    ...(dice.length > 0 ? [`your dice for ${listed(dice)}`] : []),
  ];
  const changes = history.length > 0 ? history.map(({ did }) => did) : Object.keys(rerolls);
  const since = changes.length > 0 ? `; since then: ${[...new Set(changes)].join('; ')}` : '';
  return `Seed: ${seed}${extras.length > 0 ? ` (with ${listed(extras)})` : ''}${since}`;
}

export function diceBlocks({ dice, money }: Hoard, options: FormatOptions): Block[] {
  return dice.length > 0 ? [diceTable(dice, money, mayCondense(options))] : paragraph('No dice were rolled.');
}

export function hoardReport(hoard: Hoard, options: FormatOptions): Block[] {
  const { line, lots, notes, standIns, edition } = hoard;
  const title = hoardTitle(hoard);
  const { standing } = options;
  const smallPrint = [standInWords(standIns), editionWords(edition), seedWords(hoard)];
  return [
    title ? heading(title, 1, line) : heading(line || 'Treasure'),
    ...hoardBody(hoard, options),
    ...paragraph(
      standing !== undefined && lots.length > 0 && standingWords(standing, 'hoards'),
      ...notes,
      ...smallPrint.map((text) => text && quiet(text)),
    ),
    ...(options.explain ? [heading('The dice', 2), ...diceBlocks(hoard, options)] : []),
  ];
}
