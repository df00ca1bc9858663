// How a tool is chosen. A tool has a `name`, finds the user's `own` copy if that will do, and lists
// the other `routes` to it. A route has a `name` and `needs`, may be `installed` already, and can
// `get` the tool.
import { cached, condaClient, condaPackage, isCached, unpackRelease } from './cache.mjs';
import { gzip, meet, space, tar } from './needs.mjs';
import { Failure } from './process.mjs';

/** The route through conda-forge, if there is one. `use` gets the package's folder. */
export function condaRoute({ name, version, gigabytes, use }) {
  const installed = isCached(`${name}-${version}`);
  if (!installed && !condaClient()) return undefined;
  return {
    name: 'conda-forge',
    installed,
    needs: installed ? [] : [space(gigabytes)],
    get: async () => use(await condaPackage(name, version)),
  };
}

/** The route through the makers' own archive, which is unpacked as `name` and then `setUp`. */
export function releaseRoute({ name, url, gigabytes, toInstall = [], toRun = [], setUp, use }) {
  const installed = isCached(name);
  async function fill(folder) {
    await unpackRelease(url, folder);
    await setUp?.(folder);
  }
  return {
    name: 'its official release',
    installed,
    needs: installed ? toRun : [...toRun, tar, gzip, ...toInstall, space(gigabytes)],
    get: async () => use(await cached(name, fill)),
  };
}

/** What is installed comes first, or a download that failed would be tried by every command. */
function routesTo(tool) {
  const routes = tool.routes().filter(Boolean);
  return routes.sort((a, b) => Boolean(b.installed) - Boolean(a.installed));
}

/** What the machine must be given before `tool` can be had. This downloads nothing. */
export async function needsOf(tool) {
  const routes = routesTo(tool);
  const open = routes.some((route) => route.needs.every((need) => need.isMet()));
  return open || (await tool.own?.()) ? [] : routes[0].needs;
}

async function firstThatWorks(tool) {
  const own = await tool.own?.();
  if (own) return own;
  const failures = [];
  const routes = routesTo(tool);
  for (const [at, route] of routes.entries()) {
    try {
      await meet(route.needs);
      return await route.get();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      failures.push(`Tried ${route.name}: ${error.message}`);
      const next = routes[at + 1];
      if (next) console.log(`> No ${tool.name} from ${route.name}, so trying ${next.name}`);
    }
  }
  if (!condaClient()) failures.push('With micromamba on PATH, it comes from conda-forge instead.');
  throw new Failure([`Could not get ${tool.name}.`, ...failures].join('\n'));
}

const chosen = new Map();

/** The tool, by the first route that works. One command chooses once. */
export function choose(tool) {
  if (!chosen.has(tool)) chosen.set(tool, firstThatWorks(tool));
  return chosen.get(tool);
}
