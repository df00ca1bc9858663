// Small shell scripts that play the programs of the toolchain, and note how they were called.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

// The scripts find mkdir and cp here, whatever PATH a test makes up.
const systemPath = process.env.PATH;

function write(path, text, mode) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode });
}

export function script(path, body) {
  const head = `#!/bin/sh\nPATH='${systemPath}'\necho "\${0##*/} $*" >> "$CALLS"\n`;
  write(path, `${head}${body}\n`, 0o755);
}

export function versioned(path, version) {
  script(path, `echo "version ${version}"`);
}

/**
 * An Emscripten with its programs in `bin` and its files in `home`. It fails when it is given the
 * flag that it `refuses`, and the module that it links gives `answer`.
 */
export function emscriptenIn(bin, options = {}) {
  const { home = bin, version = '4.0.9', refuses = '--none', answer = '7 bits' } = options;
  script(join(bin, 'emcc'), '');
  script(join(bin, 'emcmake'), '');
  script(join(bin, 'em-config'), `echo '${home}'`);
  script(
    join(home, 'em++'),
    String.raw`case " $* " in
      *' --version '*) echo 'emcc (Emscripten) ${version}' ;;
      *' ${refuses} '*) exit 1 ;;
      *' probe.mjs '*)
        printf '\000asm\001\000\000\000' > probe.wasm
        echo "export default async () => ({ answer: () => '${answer}' });" > probe.mjs ;;
    esac`,
  );
  write(join(home, 'LICENSE'), 'of Emscripten');
  write(join(home, 'system/lib/libc/musl/COPYRIGHT'), 'of musl');
  write(join(home, 'system/lib/libcxx/LICENSE.TXT'), 'of libc++');
}

/** A conda client that has the packages in the folder `channel`, and gives up half-way on others. */
export function condaAt(path, channel) {
  script(
    path,
    `for last; do :; done
    mkdir -p "$4/conda-meta"
    [ -d '${channel}'/"\${last%=*}" ] && cp -R '${channel}'/"\${last%=*}"/. "$4"`,
  );
}

/** An apt that installs a package by copying its folder in `archive` to `bin`. */
export function aptIn(bin, archive) {
  script(join(bin, 'apt-cache'), `[ -d '${archive}'/"$2" ] && echo "Package: $2"`);
  script(
    join(bin, 'apt-get'),
    `for name; do if [ -d '${archive}'/"$name" ]; then cp '${archive}'/"$name"/* '${bin}'; fi; done`,
  );
}
