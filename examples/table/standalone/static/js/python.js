// Downloads and starts Pyodide, unpacks the bundle of Python into it, and runs a first script.

import { cacheCompiled, compiledUrls } from "./bytecode.js";
import PYODIDE_FILES from "./pyodide-files.js";

/** Where the bundle is unpacked, in Pyodide's file system. */
export const BUNDLE = "/table";
const BUNDLE_FILE = "/table.zip";
/** About how much `fetch` downloads. A compressed response does not tell its full size. */
const EXPECTED_BYTES = 12.7e6;

const SITE = new URL("..", import.meta.url);
const urlOf = (file) => new URL(PYODIDE_FILES[file], SITE).href;

/**
 * Pyodide reports no progress, and waits for ever if it cannot load its WebAssembly. So this wraps
 * the two functions that it calls.
 */
function watchDownloads(onProgress, onFailure) {
  const [{ fetch }, { instantiateStreaming }] = [self, WebAssembly];
  let received = 0;
  async function count({ body }) {
    const write = ({ length }) => onProgress((received += length));
    await body.pipeTo(new WritableStream({ write }));
  }
  self.fetch = async (url, options) => {
    const fail = ({ message }) => onFailure(`${url} could not be downloaded (${message}).`);
    try {
      const response = await fetch(url, options);
      if (!response.ok) throw new Error(`status ${response.status}`);
      count(response.clone()).catch(fail);
      return response;
    } catch (error) {
      fail(error);
      throw error;
    }
  };
  WebAssembly.instantiateStreaming = async (pending, imports) => {
    let response = await pending;
    // Some servers do not know this type, without which the browser refuses the file.
    const headers = { "Content-Type": "application/wasm" };
    if (response.headers.get("Content-Type") !== headers["Content-Type"]) {
      response = new Response(response.body, { headers });
    }
    return instantiateStreaming(response, imports).catch((error) => {
      onFailure(`The browser could not run Python (${error.message}).`);
      throw error;
    });
  };
}

/** Resolves to the value of `script`. `report(text, fraction)` is called as the work goes on. */
export async function startPython(script, report, onFailure) {
  const compiled = await compiledUrls();
  const [stdLibURL, bundleUrl] = compiled ?? [undefined, new URL("python.zip", import.meta.url)];
  watchDownloads((bytes) => {
    const fraction = bytes / EXPECTED_BYTES;
    if (compiled || fraction > 0.97) report("Starting Python…");
    else report(`Downloading Python… ${Math.round(fraction * 100)}%`, fraction);
  }, onFailure);
  const [{ loadPyodide }, { default: createPyodideModule }, bundle] = await Promise.all([
    import(urlOf("pyodide.mjs")),
    import(urlOf("pyodide.asm.mjs")),
    fetch(bundleUrl).then((response) => response.arrayBuffer()),
  ]);
  const indexURL = new URL(".", urlOf("pyodide.mjs")).href;
  const pyodide = await loadPyodide({ indexURL, stdLibURL, createPyodideModule });
  report("Loading the games…");
  pyodide.unpackArchive(bundle, "zip", { extractDir: BUNDLE });
  const result = pyodide.runPython(script);
  if (!compiled) {
    pyodide.FS.writeFile(BUNDLE_FILE, new Uint8Array(bundle));
    cacheCompiled(pyodide, BUNDLE_FILE, BUNDLE);
  }
  return result;
}
