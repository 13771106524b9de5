// Runs before Pyodide on iOS, where WebAssembly's garbage collection can crash the tab (Pyodide's
// issues 5428 and 5670). Two small helpers of Pyodide's use it. Each falls back on JavaScript in a
// browser that cannot compile it, so this makes the browser such a one.

// What those helpers export.
const HELPERS = ["Jsv_GetError_import", "trampoline_call"];
const LARGEST_HELPER = 4096;

/** @param {AllowSharedBufferSource} bytes */
function refuseHelper(bytes) {
  if (bytes.byteLength > LARGEST_HELPER) return;
  const text = new TextDecoder().decode(bytes);
  if (HELPERS.some((name) => text.includes(name))) throw new WebAssembly.CompileError("wasm-gc");
}

const { compile, Module } = WebAssembly;

WebAssembly.compile = async (bytes) => {
  refuseHelper(bytes);
  return compile(bytes);
};

WebAssembly.Module = new Proxy(Module, {
  construct(_, [bytes]) {
    refuseHelper(bytes);
    return new Module(bytes);
  },
});
