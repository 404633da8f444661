// The two ways to the tutor, each on a free port of loopback: the real server, and the static site on a plain host.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, extname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PROGRAM = resolve(ROOT, process.env.CHESS_TUTOR ?? 'target/release/chess-tutor');
export const SITE = resolve(ROOT, process.env.CHESS_TUTOR_SITE ?? 'target/site');

/** @typedef {{address: string, stop: () => Promise<unknown>}} Host */

/** A folder that is removed when the tests end. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'chess-tutor-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
process.setMaxListeners(0);

/** @param {string} home */
function environment(home) {
  return { ...process.env, CHESS_TUTOR_HOME: home, LANG: 'en_US.UTF-8', LANGUAGE: '', LC_ALL: '', TZ: 'UTC' };
}

/**
 * What a command prints.
 * @param {string[]} args
 */
export function command(args, home = scratchFolder()) {
  return execFileSync(PROGRAM, args, { env: environment(home), encoding: 'utf8', maxBuffer: 1 << 28 });
}

/** @param {string[]} args */
export async function served(args = [], home = scratchFolder(), port = '0') {
  const options = { env: environment(home), cwd: home };
  const child = spawn(PROGRAM, ['serve', '--no-open', '--port', port, ...args], {
    ...options,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const ended = once(child, 'exit');
  const [address] = await once(createInterface(child.stdout), 'line');
  return {
    address: String(address),
    home,
    pid: child.pid,
    stop: () => (child.kill('SIGKILL') ? ended : Promise.resolve()),
  };
}

/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/**
 * The site stands in a folder, as it does on most free hosts.
 * @returns {Promise<Host>}
 */
export async function hosted() {
  const server = createServer(({ url = '' }, response) => {
    const name = url.endsWith('/') ? 'index.html' : basename(url);
    try {
      const bytes = readFileSync(join(SITE, name));
      response.writeHead(200, { 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream' }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  const stop = async () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${port}/chess/`, stop };
}

/** @type {[string, () => Promise<Host>][]} */
export const TRANSPORTS = [
  ['served', () => served()],
  ['static', hosted],
];
