import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import isUtf8Module from 'isutf8';
import { InputError } from '../dice/input-error.js';
import { checkBytes } from './limits.js';

// The package's types declare an ES default export, while its code exports the function itself.
const isUtf8 = isUtf8Module as unknown as typeof isUtf8Module.default;

/** The name may have no extension, as for standard input or pasted text. */
export interface InputFile {
  name: string;
  content: Uint8Array | string;
}

/** The file's text, with no byte order mark and with every line end as `\n`. */
export function textOf({ name, content }: InputFile): string {
  checkBytes(name, content.length);
  const text =
    typeof content === 'string'
      ? content
      : legacyHookDecode(content, isUtf8(content) ? 'utf-8' : 'windows-1252');
  return text.replace(/^\uFEFF/, '').replace(/\r\r\n|\r\n?/g, '\n');
}

export function extensionOf(fileName: string): string {
  return /\.(\w+)$/.exec(fileName)?.[1]?.toLowerCase() ?? '';
}

/** An error about a place in a file, such as "line 12". */
export function errorAt(fileName: string, where: string, cause: string, hint?: string): InputError {
  return new InputError(`${fileName}, ${where}: ${cause}`, hint);
}
