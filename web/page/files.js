// Files and links between the learner and the tutor. The tutor reads the bytes; the page only carries them.

import { pushButton } from './controls.js';
import { h } from './dom.js';
import { notify } from './notices.js';
import { word } from './words.js';

/** @import { Upload } from './types.js' */

/** Past these the tutor would refuse it anyway: the largest file of any kind, and the largest lesson. */
const MOST_BYTES = 16 << 20;
const MOST_IN_LINK = 1 << 20;

/** @param {string} name */
export function refuse(name) {
  notify([{ kind: 'wrong', text: [['', word(name)]] }]);
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,|^data:$/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** @param {string} base64 */
export function bytesOf(base64) {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

/**
 * @param {string} name
 * @param {Blob} blob
 * @returns {Promise<Upload | null>}
 */
export async function uploadOf(name, blob) {
  if (blob.size <= MOST_BYTES) return { name, base64: await base64Of(blob) };
  refuse('too-large');
  return null;
}

/**
 * @param {string} label
 * @param {(file: Upload) => unknown} onchoose Called for each file.
 */
export function fileButton(label, onchoose, multiple = false) {
  const choose = async () => {
    for (const chosen of [...(input.files ?? [])]) {
      const file = await uploadOf(chosen.name, chosen);
      if (file) await onchoose(file);
    }
    input.value = '';
  };
  const input = h('input', { type: 'file', hidden: true, multiple, onchange: choose });
  return h(
    'span',
    { class: 'file' },
    pushButton(label, () => input.click()),
    input,
  );
}

/** @param {{name: string, text: string}} file */
export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The part of an address that holds a whole lesson. A browser never sends that part to the host.
 * @param {string} name
 * @param {string} text
 */
export async function linkTo(name, text) {
  const packed = await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'))).blob();
  const data = (await base64Of(packed)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `#/link/${encodeURIComponent(name)}/${data}`;
}

/**
 * @param {string} route What `linkTo` made, after its `#/`.
 * @returns {Promise<Upload | null>} Nothing if it is damaged.
 */
export async function lessonIn(route) {
  try {
    const [, name, data] = /^link\/(.*)\/([^/]*)$/s.exec(route) ?? [];
    const packed = new Blob([bytesOf(data.replaceAll('-', '+').replaceAll('_', '/'))]);
    const reader = packed.stream().pipeThrough(new DecompressionStream('deflate')).getReader();
    const parts = [];
    // A short link can unpack to any size, so only enough is read for the tutor to refuse it.
    for (let size = 0; size <= MOST_IN_LINK; ) {
      const { value } = await reader.read();
      if (!value) break;
      parts.push(value);
      size += value.length;
    }
    return await uploadOf(name, new Blob(parts));
  } catch {
    return null;
  }
}
