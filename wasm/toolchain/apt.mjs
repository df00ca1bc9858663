import { Failure, output, run, step, which } from './process.mjs';

export const isRoot = process.getuid?.() === 0;

/** Whether apt installed these packages. It is left alone unless it works without a password. */
export async function aptInstall(...names) {
  if (!isRoot || !which('apt-get')) return false;
  const options = { quiet: true, env: { DEBIAN_FRONTEND: 'noninteractive' } };
  const install = ['-o', 'DPkg::Lock::Timeout=300', 'install', '-y', '--no-install-recommends'];
  return step(`Installing ${names.join(', ')} with apt`, async () => {
    await run('apt-get', ['update'], options);
    if (!names.every((name) => output('apt-cache', ['show', name]))) return false;
    await run('apt-get', [...install, ...names], options);
    return true;
  });
}

/** Installs those that are missing. `packages` has Debian's package for each program. */
export async function needPrograms(packages) {
  for (const [program, name] of Object.entries(packages)) {
    if (!which(program) && !(await aptInstall(name)))
      throw new Failure(`These tests need ${program}. On Debian, install ${name}.`);
  }
}
