import { InputError } from '../../dice/input-error.js';
import { gcd, sumOf } from '../../dice/whole-numbers.js';
import { checkRange, formatNumber, readNumber } from '../../notation/numbers.js';
import { termsOf } from '../terms.js';

export interface Member {
  readonly name: string;
  readonly share: number;
  /** The shares as the smallest whole numbers in the same proportion. */
  readonly weight: number;
  readonly fund?: true;
}

type Fraction = readonly [over: number, under: number];

const MOST_PEOPLE = 1000;
const MOST_WEIGHT = 1e9;
const FUND_NAME = 'Party fund';
const SHARE_WORDS = new Map([
  ['half', '1/2'],
  ['½', '1/2'],
  ['⅓', '1/3'],
  ['⅔', '2/3'],
  ['¼', '1/4'],
  ['¾', '3/4'],
]);

function readFraction(text: string): Fraction | undefined {
  const figure = SHARE_WORDS.get(text.toLowerCase()) ?? text;
  const [, whole, decimals = '', under = '1'] =
    /^(\d{0,4})(?:\.(\d{1,3}))?(?: ?\/ ?(\d{1,3}))?$/.exec(figure) ?? [];
  const fraction = [Number(`${whole}${decimals}`), 10 ** decimals.length * Number(under)] as const;
  return fraction[0] > 0 && fraction[1] > 0 ? fraction : undefined;
}

function readPerson(term: string): [name: string, share: Fraction] {
  const [, name = term, figure = '1'] = /^(.*?) ?[:=] ?([^:=]*)$/.exec(term) ?? [];
  const share = readFraction(figure);
  if (name !== '' && share) return [name, share];
  throw new InputError(
    `Cannot read "${term}" as a name and a share.`,
    'Write it like "Cy:0.5" or "Cy:1/3". A share is above 0, with at most three decimals.',
  );
}

function readPeople(among: string | number | undefined): [name: string, share: Fraction][] {
  const terms = termsOf(String(among ?? ''));
  if (terms.length === 0) {
    throw new InputError(
      'There is nobody to split among.',
      'Give a number, or names like "Ada, Bo, Cy:0.5".',
    );
  }
  const isCount = typeof among === 'number' || (terms.length === 1 && /^[-+]?[\d.,]+$/.test(terms.join()));
  const count = isCount ? readNumber(terms.join()) : terms.length;
  checkRange(count, 'The number of people', [1, MOST_PEOPLE]);
  if (!isCount) return terms.map(readPerson);
  return Array.from({ length: count }, (_, index) => [`Share ${index + 1}`, [1, 1]]);
}

/** The fund in shares, given how many the people have between them. */
function readFund(fund: true | string | number, [over, under]: Fraction): Fraction {
  const text = fund === true ? '1' : String(fund).trim();
  const isPercent = text.endsWith('%');
  const figure = readFraction(text.replace(/ ?(?:%|shares?)$/i, ''));
  if (figure && !isPercent) return figure;
  if (figure && figure[0] < 100 * figure[1]) return [over * figure[0], under * (100 * figure[1] - figure[0])];
  throw new InputError(
    `Cannot read "${fund}" as a party fund.`,
    'Give it shares, as 1 or 0.5, or a part of the whole, as 10%.',
  );
}

/** The fractions over their least common denominator. */
function inWholeNumbers(fractions: readonly Fraction[]): { parts: number[]; under: number } {
  const lowest = fractions.map(
    ([over, under]): Fraction => [over / gcd(over, under), under / gcd(over, under)],
  );
  const under = lowest.reduce((common, [, each]) => checkWeight((common / gcd(common, each)) * each), 1);
  return { parts: lowest.map(([over, each]) => checkWeight(over * (under / each))), under };
}

function checkWeight(weight: number): number {
  if (weight <= MOST_WEIGHT) return weight;
  throw new InputError(
    `These shares would cut the treasure into more than ${formatNumber(MOST_WEIGHT)} parts.`,
    'Use simpler fractions.',
  );
}

function checkNames(names: readonly string[]): void {
  const seen = new Set<string>();
  for (const name of names) {
    if (seen.has(name.toLowerCase())) {
      throw new InputError(`"${name}" is listed twice.`, `Number them, or write "${name}:2" for two shares.`);
    }
    seen.add(name.toLowerCase());
  }
}

/** Reads `4` or `Ada, Bo, Cy:0.5`. The fund, if any, comes last. */
export function readParty(among: string | number, fund: boolean | string | number = false): Member[] {
  const people = readPeople(among);
  const names = people.map(([name]) => name);
  const shares = people.map(([, share]) => share);
  if (fund !== false && !/^0%?$/.test(String(fund))) {
    const { parts, under } = inWholeNumbers(shares);
    names.push(FUND_NAME);
    shares.push(readFund(fund, [sumOf(parts, (part) => part), under]));
  }
  checkNames(names);
  const { parts, under } = inWholeNumbers(shares);
  const common = parts.reduce(gcd);
  return parts.map((part, index) => ({
    name: names[index] as string,
    share: part / under,
    weight: part / common,
    ...(index === people.length && { fund: true }),
  }));
}
