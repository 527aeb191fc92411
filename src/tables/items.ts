import type { LoggedDice } from '../dice/dice.js';
import type { Lot } from '../hoard/lot.js';
import type { Entry } from './entry.js';
import type { Names, View } from './names.js';
import { standardNames, type TableRules } from './table-rules.js';

export const ITEM_CATEGORIES = [
  'sword',
  'weapon',
  'armor',
  'potion',
  'scroll',
  'ring',
  'wand',
  'wondrous',
] as const;
export type ItemCategory = (typeof ITEM_CATEGORIES)[number];

/** The dice that name items, in every system. Their sizes depend on the tables. */
export const ITEM_DICE: Readonly<Record<string, number>> = {
  'items.name': 0,
  'items.look': 0,
  'items.map': 0,
};

/** Referees' tables seldom have a category column, but the names mostly tell. */
const CATEGORY_WORDS: readonly (readonly [ItemCategory, RegExp])[] = [
  ['potion', /\b(?:potion|philt(?:er|re)|elixir|oil)s?\b/i],
  ['scroll', /\bscrolls?\b/i],
  ['armor', /\b(?:armou?r|\w*mail|shield|plate)s?\b/i],
  ['ring', /\brings?\b/i],
  ['wand', /\b(?:wand|staff|stave|rod)s?\b/i],
  ['sword', /(?:sword|blade|scimitar)s?\b/i],
  ['weapon', /(?:weapon|axe|bow|dagger|mace|spear|hammer|arrow|bolt|flail|sling|javelin|club)s?\b/i],
];

function categoryOf({ category, name }: Entry): string {
  const stated = ITEM_CATEGORIES.find((each) => each === category);
  const text = category ?? name.replace(/ of .*/i, '');
  return stated ?? CATEGORY_WORDS.find(([, words]) => words.test(text))?.[0] ?? 'wondrous';
}

export interface ItemWish {
  readonly categories?: readonly ItemCategory[] | undefined;
  readonly owner?: string | undefined;
}

const UNNAMED_LOOK = 'unidentified item';

/** Draws magic items, duds and maps of one description. */
export class ItemDrawer {
  private readonly rules: TableRules;
  private readonly wish: ItemWish;
  private readonly view: View;
  private readonly source: Names;
  private readonly lookViews = new Map<string, View>();

  constructor(rules: TableRules, wish: ItemWish = {}) {
    const { categories, owner } = wish;
    this.rules = rules;
    this.wish = wish;
    this.view = {
      key: `${categories} ${owner} ${rules.ownerFavor}`,
      weigh(entry) {
        if (categories && !categories.includes(categoryOf(entry) as ItemCategory)) return 0;
        return owner !== undefined && entry.owners?.includes(owner) ? rules.ownerFavor : 1;
      },
    };
    this.source = rules.tables.view('magicItems', this.view).sides > 0 ? rules.tables : standardNames();
  }

  /** A dud takes the look of a magic item drawn in the same way, so the two cannot be told apart. */
  item(dice: LoggedDice, kind: 'magic' | 'dud'): Lot {
    if (!this.rules.nameMagicItems) {
      const { categories } = this.wish;
      const named =
        categories && categories.length <= 3 ? categories.join(' or ') : categories ? 'non-weapon' : 'item';
      const name = kind === 'magic' ? `magic ${named}` : 'dud';
      return { kind, name, quantity: 1, value: 0, weight: 0, part: 'items', look: UNNAMED_LOOK };
    }
    const entry = this.source.draw(dice, 'items.name', 'magicItems', this.view);
    const look = this.rules.tables.draw(dice, 'items.look', 'looks', this.looksOf(entry));
    const weight = entry.pounds ?? look.pounds ?? 0;
    dice.note('items.name', { rule: kind === 'magic' ? 'name' : 'dudModel', name: entry.name });
    dice.note('items.look', { rule: 'name', name: look.name });
    if (kind === 'dud') return { kind, name: look.name, quantity: 1, value: 0, weight, part: 'items' };
    const lot: Lot = {
      kind,
      name: entry.name,
      quantity: 1,
      value: 0,
      weight,
      part: 'items',
      look: look.name,
    };
    return withNote(lot, entry);
  }

  map(dice: LoggedDice): Lot {
    const entry = this.rules.tables.draw(dice, 'items.map', 'maps');
    dice.note('items.map', { rule: 'name', name: entry.name });
    return withNote(
      { kind: 'map', name: entry.name, quantity: 1, value: 0, weight: entry.pounds ?? 0, part: 'items' },
      entry,
    );
  }

  private looksOf(entry: Entry): View {
    const key = `${entry.form ?? entry.name}`;
    let view = this.lookViews.get(key);
    if (!view) {
      const forms = new Set(this.rules.tables.entries('looks').map(({ form }) => form));
      const category = categoryOf(entry);
      const guesses = [
        entry.form,
        ...entry.name.toLowerCase().split(/s?\b\W*/),
        category === 'weapon' ? 'axe' : category,
      ];
      const form = guesses.find((guess) => guess !== undefined && forms.has(guess)) ?? 'trinket';
      view = { key: form, weigh: (look) => (look.form === form ? 1 : 0) };
      if (forms.has(entry.form) && entry.form !== undefined) this.lookViews.set(key, view);
    }
    return view;
  }
}

export function withNote(lot: Lot, { note }: Entry): Lot {
  return note === undefined ? lot : Object.assign(lot, { note });
}
