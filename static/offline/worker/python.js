// Runs the app in Pyodide. Browsers stop an idle worker, so it starts often: the first start keeps
// a snapshot of Python's memory, with the app loaded and no data, and later ones restore that.
const SNAPSHOT = "snapshot/";

// A buffer that can be freed at once. Chrome keeps one from arrayBuffer() even after a transfer.
async function bytesOf(blob) {
  const bytes = new Uint8Array(blob.size);
  const reader = blob.stream().getReader();
  for (let at = 0, read; !(read = await reader.read()).done; at += read.value.length) bytes.set(read.value, at);
  return bytes.buffer;
}

export class Python {
  // What a snapshot holds can depend on the browser's features.
  snapshotName = SNAPSHOT + encodeURIComponent(navigator.userAgent);
  #prepared = null;
  #handedOver; // the library, which Pyodide copies and then holds on to

  constructor(root, site, pyodide, downloads) {
    Object.assign(this, { root, site, pyodide, downloads });
    this.indexURL = new URL("python/", root).href;
    // Pyodide takes addresses and fetches them, and a worker's own fetches do not pass through it.
    const fromNetwork = fetch;
    globalThis.fetch = async (address, options) => {
      const file = this.files?.[String(address).slice(this.indexURL.length)];
      if (!file) return fromNetwork(address, options);
      const response = new Response(file, { headers: { "Content-Type": "application/wasm" } });
      return Object.assign(response, { arrayBuffer: async () => (this.#handedOver = await bytesOf(file)) });
    };
  }

  async #load(options) {
    const names = Object.keys(this.site.pieces);
    this.files = Object.fromEntries(await Promise.all(names.map(async (name) => [name, await this.downloads.whole(name)])));
    const { loadPyodide, createPyodideModule } = this.pyodide;
    const py = await loadPyodide({ indexURL: this.indexURL, lockFileContents: this.site.lock, createPyodideModule, ...options });
    this.#handedOver?.transfer?.(0);
    this.#handedOver = null;
    return py;
  }

  async #fromScratch() {
    const py = await this.#load({ _makeSnapshot: true });
    const values = JSON.stringify([this.root.pathname, this.site.version, this.site.languages]);
    py.runPython(`from scorer.offline.bridge import Bridge\nbridge = Bridge(*${values})`);
    // Without room for it the app still works, and starts more slowly.
    await this.downloads.keep(this.snapshotName, new Response(py.makeMemorySnapshot())).catch(console.error);
    return py;
  }

  async #fromSnapshot() {
    const snapshot = await this.downloads.kept(this.snapshotName);
    if (!snapshot) return null;
    const memory = await bytesOf(await snapshot.blob());
    // Pyodide does not itself make room for a snapshot that is larger than its first memory.
    const createPyodideModule = async (settings) => {
      const module = await this.pyodide.createPyodideModule(settings);
      module.growMemory(memory.byteLength);
      return module;
    };
    const py = await this.#load({ _loadSnapshot: memory, createPyodideModule });
    memory.transfer?.(0); // frees it, since Pyodide holds on to what it has copied
    return py;
  }

  // A version takes over only once it has been seen to start.
  async prepare() {
    this.#prepared = await this.#fromScratch();
  }

  async #any() {
    const restored = this.#prepared ?? (await this.#fromSnapshot().catch(console.error));
    this.#prepared = null;
    if (restored) return restored;
    await this.downloads.dropAll(SNAPSHOT);
    return this.#fromScratch();
  }

  async start() {
    const py = await this.#any();
    const bridge = py.globals.get("bridge");
    return {
      FS: py.FS,
      learn: (code, catalogue) => bridge.learn(code, catalogue),
      answer(request, body, cookie, languages = {}) {
        const { pathname, search } = new URL(request.url);
        const asked = { method: request.method, address: pathname + search, headers: [...request.headers], cookie, ...languages };
        const answered = bridge.answer(JSON.stringify(asked), body ?? new Uint8Array());
        const [head, content] = answered.toJs();
        answered.destroy();
        return { ...JSON.parse(head), content };
      },
    };
  }
}
