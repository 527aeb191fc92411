import type { Bestiary } from '../../planning/bestiary.js';
import type { LineOptions } from '../../treasure/prepare.js';
import type { RuleOptions } from '../../treasure/rules.js';
import type { LineFlags, RuleFlags } from '../program/options.js';
import { tell, tellOfSecrets } from './messages.js';

// The file readers are imported only when a flag calls for them, to keep a plain roll quick.

export async function ruleOptions({ rules, edition }: RuleFlags): Promise<RuleOptions> {
  if (rules === undefined) return { edition };
  const { openRules } = await import('./open-rules.js');
  return { edition, rules: await openRules(rules) };
}

export async function lineOptions(flags: LineFlags): Promise<LineOptions & { bestiary?: Bestiary }> {
  const options = await ruleOptions(flags);
  if (flags.bestiary === undefined) return options;
  const [{ openSource }, { bestiaryOf }] = await Promise.all([
    import('./open-source.js'),
    import('../../planning/bestiary.js'),
  ]);
  const bestiary = bestiaryOf((await openSource(flags.bestiary, flags)).rows, options);
  return { ...options, bestiary, warn: flags.players ? tellOfSecrets : tell };
}
