import { type WrittenFormat, writeSource } from '../../import/write-source.js';
import { convert } from '../../planning/convert.js';
import { ruleOptions } from '../io/line-options.js';
import { openSource, reportProblems } from '../io/open-source.js';
import { deliver, formatOfName } from '../io/output.js';
import { withProgress } from '../io/progress.js';
import type { OutputFlags, RuleFlags, SourceFlags } from '../program/options.js';

const FORMATS: readonly WrittenFormat[] = ['csv', 'markdown', 'json', 'yaml'];

export async function run(
  path: string,
  flags: OutputFlags<WrittenFormat> & RuleFlags & SourceFlags,
): Promise<void> {
  const options = await ruleOptions(flags);
  const source = await openSource(path, flags);
  const conversion = await withProgress('Converted', (progress) =>
    convert(source.rows, { ...options, progress }),
  );
  const { text } = writeSource(source, conversion, flags.format ?? formatOfName(flags.out, FORMATS));
  await deliver(text, flags);
  reportProblems(path, conversion.entries);
}
