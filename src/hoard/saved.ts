import * as v from 'valibot';
import { InputError } from '../dice/input-error.js';
import { COINUCOPIA_COINS, OLD_SCHOOL_COINS } from '../notation/amount.js';
import { isMapping, readValue, type Schema } from '../notation/rule.js';
import { type Hoard, SYSTEM_NAMES } from './hoard.js';
import { LOT_KINDS, totalValue } from './lot.js';
import { coinValue, copperOf } from './money.js';
import type { PlayersCopy } from './players-copy.js';
import type { Stock } from './stock.js';

const FORMAT = 1;

const text = v.string();
const maybeText = v.optional(text);
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const positive = v.pipe(count, v.minValue(1));
const figure = v.pipe(v.number(), v.finite(), v.minValue(0));
const coin = v.picklist([...OLD_SCHOOL_COINS, ...COINUCOPIA_COINS]);
const yes = v.optional(v.literal(true));
const fact = v.union([text, v.number()]);
// A plain check, as a hoard can hold a million faces.
const faces = v.custom<number[]>(
  (input) => Array.isArray(input) && input.every((face) => Number.isInteger(face) && face > 0),
  'Expected a list of faces',
);

const money = v.pipe(
  v.object({ coins: v.record(coin, positive), standard: coin, coinsPerPound: v.pipe(figure, v.gtValue(0)) }),
  v.check((rates) => {
    const all: readonly string[] = copperOf(rates) === 'CC' ? COINUCOPIA_COINS : OLD_SCHOOL_COINS;
    const isComplete =
      Object.keys(rates.coins).length === all.length && all.every((each) => each in rates.coins);
    return isComplete && all.includes(rates.standard) && rates.coins[copperOf(rates)] === 1;
  }, 'The coin rates are incomplete'),
);

const containers = v.optional(v.object({ name: text, count: positive }));
const chests = v.optional(v.array(v.object({ name: text, count: positive, weight: figure })));
const thing = { name: text, quantity: positive, weight: figure, coin: v.optional(coin), containers };
const origin = { line: text, seed: text, set: v.record(text, faces), rerolls: v.record(text, count) };

const lot = v.object({
  kind: v.picklist(LOT_KINDS),
  value: count,
  ...thing,
  part: maybeText,
  unappraised: yes,
  look: maybeText,
  note: maybeText,
  place: v.optional(v.literal('lair')),
  origin: v.optional(count),
});

const die = v.object({
  name: text,
  sides: v.union([positive, faces]),
  faces,
  readings: v.array(v.objectWithRest({ rule: text }, v.union([fact, v.array(fact)]))),
});

const hoard: Schema<Hoard> = v.pipe(
  v.object({
    format: v.literal(FORMAT),
    ...origin,
    total: count,
    lots: v.array(lot),
    system: v.picklist(SYSTEM_NAMES),
    name: maybeText,
    creatures: v.optional(positive),
    edition: maybeText,
    chests,
    whyEmpty: maybeText,
    standIns: v.array(text),
    notes: v.array(text),
    money,
    rules: v.record(text, v.unknown()),
    dice: v.array(die),
    history: v.array(v.object({ did: text, after: text })),
    sold: yes,
    origins: v.optional(v.array(v.object(origin))),
  }),
  v.check(({ lots, total }) => totalValue(lots) === total, 'The total is not the sum of the lots'),
  v.check(
    ({ lots, money: rates }) =>
      lots.every(
        (each) =>
          each.kind !== 'coins' || (each.coin && each.value === each.quantity * coinValue(rates, each.coin)),
      ),
    'A lot of coins is not worth its coins',
  ),
  v.check(
    ({ lots, origins = [] }) =>
      lots.every((each) => each.origin === undefined || each.origin < origins.length),
    'A lot comes from a hoard that is not listed',
  ),
);

const stock: Schema<Stock> = v.object({
  format: v.literal(FORMAT),
  seed: text,
  entries: v.array(
    v.object({
      name: text,
      room: maybeText,
      where: text,
      hoard: v.optional(hoard),
      note: maybeText,
      problem: maybeText,
    }),
  ),
  summary: v.array(
    v.object({ money, hoards: count, total: count, expected: figure, standing: figure, magicItems: count }),
  ),
});

const playersCopy: Schema<PlayersCopy> = v.object({
  format: v.literal(FORMAT),
  players: v.literal(true),
  lots: v.array(v.object({ kind: v.picklist([...LOT_KINDS, 'item']), value: v.optional(count), ...thing })),
  chests,
  money,
});

function parseJson(json: string): Record<string, unknown> {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    throw new InputError(
      /^\s*\{/.test(json)
        ? 'The saved file is damaged: it is not complete JSON.'
        : 'This is not a saved hoard.',
    );
  }
  if (!isMapping(data) || typeof data.format !== 'number' || !('lots' in data || 'entries' in data)) {
    throw new InputError('This is not a saved hoard.');
  }
  if (data.format > FORMAT) {
    throw new InputError(
      `This was saved in format ${data.format}, by a newer Hoardwright.`,
      'Upgrade to open it.',
    );
  }
  return data;
}

/** The data itself is handed back, so that it opens exactly as it was saved. */
function checked<Saved>(schema: Schema<Saved>, data: unknown): Saved {
  readValue(schema, data, 'The saved file is damaged at hoard');
  return data as Saved;
}

/** Opens a saved hoard or a saved stocking. */
export function openSaved(json: string): Hoard | Stock {
  const data = parseJson(json);
  if (data.players)
    throw new InputError(
      "This is a players' copy, which holds too little to work on.",
      "Open the referee's file.",
    );
  return 'entries' in data ? checked(stock, data) : checked(hoard, data);
}

export function openHoard(json: string): Hoard {
  const saved = openSaved(json);
  if ('entries' in saved)
    throw new InputError('This is a whole stocked file, not one hoard.', 'Choose a room.');
  return saved;
}

export function openPlayersCopy(json: string): PlayersCopy {
  return checked(playersCopy, parseJson(json));
}
