// Runs the tutor away from the page, so that no search can freeze it. The build puts wasm-bindgen's loader above this.

/** @type {InstanceType<typeof wasm_bindgen.Core>} */
let core;

/** @param {{packed?: Blob, summarise?: string[], edit?: string, request?: string, entries?: string[]}} message */
async function serve({ packed, summarise, edit, request = '', entries = [] }) {
  if (packed) {
    const bytes = await new Response(packed.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
    await wasm_bindgen({ module_or_path: bytes });
    core = new wasm_bindgen.Core();
    return {};
  }
  if (edit) {
    try {
      return { reply: wasm_bindgen.Core.edit(edit) };
    } catch (refusal) {
      if (typeof refusal === 'string') return { refusal };
      throw refusal;
    }
  }
  if (summarise) return { summary: wasm_bindgen.Core.summary(summarise) };
  const reply = core.handle(request, entries, Date.now(), -60 * new Date().getTimezoneOffset());
  return { reply, written: core.written() };
}

addEventListener('message', async ({ data }) =>
  postMessage(await serve(data).catch((error) => ({ failed: String(error) }))),
);
