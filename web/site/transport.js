// The way to the tutor on the static site: a worker that runs it as WebAssembly, and the browser's store for its progress.

import { bytesOf } from './files.js';
import { warn } from './notices.js';
import { addEntries, newEntries, replaceEntries } from './store.js';

/** The page that is one file holds the worker and the tutor within it. */
const isOneFile = document.getElementById('core.bin') !== null;

/** Whether a link to this page would work on someone else's device. */
export const isPublic = !isOneFile;

/** When the store has more entries than this at the start, they are replaced by a summary. */
const MOST_ENTRIES = 300;

const FAILED = [
  'The tutor could not run. Reload the page, or try a newer browser.',
  'O tutor não conseguiu funcionar. Recarregue a página, ou tente um navegador mais novo.',
  'El tutor no ha podido funcionar. Recarga la página, o prueba con un navegador más nuevo.',
].join('\n');

const NO_CLASS = [
  'This site has no class. Use the address on your card.',
  'Este site não tem turma. Use o endereço do seu cartão.',
  'Este sitio no tiene clase. Usa la dirección de tu tarjeta.',
].join('\n');

/** @param {string} name */
function heldWithin(name) {
  return new Blob([bytesOf(document.getElementById(name)?.textContent ?? '')]);
}

/**
 * The worker answers each message in turn.
 * @param {Worker} worker
 * @param {object} message
 * @returns {Promise<any>}
 */
function askWorker(worker, message) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.failed ? reject(new Error(FAILED)) : resolve(data));
    worker.onerror = () => reject(new Error(FAILED));
    worker.postMessage(message);
  });
}

async function startWorker() {
  const packed = isOneFile ? heldWithin('core.bin') : await (await fetch('core.bin')).blob();
  const worker = new Worker(isOneFile ? URL.createObjectURL(heldWithin('worker.js')) : 'worker.js');
  await askWorker(worker, { packed });
  if (!isOneFile) navigator.serviceWorker?.register('offline.js');
  return worker;
}

/** @type {Promise<Worker> | undefined} */
let running;
let hasVisited = false;
/**
 * Entries that the store has refused so far. They are tried again with each later one.
 * @type {string[]}
 */
let unkept = [];

/**
 * @param {string} channel
 * @param {string} request
 * @returns {Promise<string>} The reply, once what came of it is stored.
 */
export async function exchange(channel, request) {
  if (channel !== 'visit' && channel !== 'editor') throw new Error(NO_CLASS);
  running ??= startWorker();
  const worker = await running.catch(() => Promise.reject(new Error(FAILED)));
  if (channel === 'editor') {
    const { reply, refusal } = await askWorker(worker, { edit: request });
    return reply ?? Promise.reject(new Error(refusal));
  }
  const isFirst = !hasVisited;
  hasVisited = true;
  const entries = await newEntries().catch(() => null);
  if (isFirst && entries && entries.length > MOST_ENTRIES) {
    const { summary } = await askWorker(worker, { summarise: entries });
    if (summary) await replaceEntries(summary).catch(() => {});
  }
  // What waits here is newer than anything in the store, so it is replayed last.
  const { reply, written } = await askWorker(worker, { request, entries: [...(entries ?? []), ...unkept] });
  unkept.push(...written);
  if (
    unkept.length > 0 &&
    (await addEntries(unkept).then(
      () => true,
      () => false,
    ))
  )
    unkept = [];
  warn('not-kept', !entries || unkept.length > 0);
  return reply;
}
