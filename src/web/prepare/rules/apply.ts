import { attempt, InputError } from '../../../dice/input-error.js';
import type { HouseRules } from '../../../hoard/hoard.js';
import { readYaml, TYPED } from '../../../import/formats/yaml.js';
import { type RuleOptions, type Rules, rulesInForce } from '../../../treasure/rules.js';
import { notify, remember } from '../../actions.js';
import { getState } from '../../store.js';

/** The rules as they are now, with one replaced. Without a value, it goes back to the standard. */
export function withRule(key: string, value: unknown): RuleOptions {
  const { rules, edition } = getState();
  return { rules: { ...rules, [key]: value }, edition };
}

export const checkRules = (options: () => RuleOptions): Rules | InputError =>
  attempt(() => rulesInForce(options()));

/** Puts rules in force, with a way back. Faulty ones change nothing, and their error is given. */
export function applyRules(options: RuleOptions, message: string): InputError | undefined {
  const checked = checkRules(() => options);
  if (checked instanceof InputError) return checked;
  const { rules, edition } = getState();
  const { edition: chosen, ...changes }: HouseRules = checked.changes;
  remember({ rules: changes, edition: chosen as string | undefined });
  notify(message, () => remember({ rules, edition }));
  return undefined;
}

export const typedYaml = (title: string, text: string): unknown => readYaml(title, text, 1, TYPED)[0] ?? {};

const TITLES = new Map([
  ['scaleTable', 'SCALE table'],
  ['countTable', 'COUNT table'],
]);

/** `coinsPerPound` as "Coins per pound". */
export const titleOf = (key: string): string =>
  TITLES.get(key) ??
  key
    .replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/^.(?=..)/, (first) => first.toUpperCase())
    .replace(/\b(?:cdf|xp)\b/i, (initials) => initials.toUpperCase());
