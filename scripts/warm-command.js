// V8 compiles a function when it is first called, so the command's bytecode is kept after some typical work.
import bundle from '../dist/cli/bundle.js';

const LINES = ['9+1 HD giant, gp D, gem C x10, magic', '6 ogres, CDF 5, lair 9', 'type H + 100 gp'];

const command = bundle.loadBundle();
for (const line of LINES) {
  for (const seed of 'abcdef') await command.start(['roll', line, '--seed', seed]);
  await command.start(['odds', line]);
}
command.keepBytecode();
