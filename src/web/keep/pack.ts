import { zlibSync } from 'fflate';

/** As zlib in base64url. */
export function pack(bytes: Uint8Array): string {
  const binary = Array.from(zlibSync(bytes), (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}
