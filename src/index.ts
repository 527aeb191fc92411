// Rolling
export type { DieRecord, Faces } from './dice/dice.js';
export { InputError } from './dice/input-error.js';
export { seedInRun } from './dice/seed.js';
// Wording
export { describeLine } from './export/describe.js';
export { discordMessages } from './export/discord.js';
export { formatFit } from './export/fit.js';
export type { Format, FormatOptions } from './export/format.js';
export { formatHaul } from './export/haul.js';
export { formatHoard } from './export/hoard.js';
export { formatMany } from './export/many.js';
export { formatOdds } from './export/odds.js';
export { formatPrices } from './export/prices.js';
export { formatSplit } from './export/split.js';
export { formatStock } from './export/stock.js';
export type { Hoard, HouseRules } from './hoard/hoard.js';
export type { Lot, LotKind } from './hoard/lot.js';
export { formatMoney, type Money } from './hoard/money.js';
// After the roll
export { type PlayersCopy, playersCopy, type SeenLot } from './hoard/players-copy.js';
export { openHoard, openPlayersCopy, openSaved } from './hoard/saved.js';
// Preparing a dungeon
export { hoardsOf, type Stock, type StockEntry } from './hoard/stock.js';
export { type Bestiary, bestiaryOf } from './planning/bestiary.js';
export { type Conversion, type ConvertOptions, convert } from './planning/convert.js';
// Odds
export { type Fit, type FitOptions, fit } from './planning/fit/fit.js';
export { roomsOf } from './planning/rooms.js';
export type { SourceRow } from './planning/row.js';
export { type StockOptions, stock } from './planning/stock.js';
export { type Edits, edit } from './play/edit.js';
export { type Haul, type HaulOptions, haul } from './play/haul.js';
export { pool } from './play/pool.js';
export { type Prices, type PricesOptions, prices, type SellOptions, sell } from './play/sell.js';
export { type Split, type SplitOptions, split } from './play/split.js';
export { appraise } from './treasure/appraise.js';
export { type Line, printLine } from './treasure/line.js';
export { distributionOf, type Odds, type OddsOptions, odds } from './treasure/odds/odds.js';
export { standing, standingOf } from './treasure/odds/standing.js';
export { parseLine } from './treasure/parse.js';
export { type LineOptions, type Prepared, prepare, type RollOptions, roll } from './treasure/prepare.js';
export { partsOf, reroll, setDice } from './treasure/reroll.js';
export type { RuleOptions } from './treasure/rules.js';
