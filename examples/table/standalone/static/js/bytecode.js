// Caches the standard library and the bundle with bytecode added: see bytecode.py.
//
// This only saves time, so the table starts without it where the browser has no cache or no room.

const CACHE = `trickcore-bytecode ${new URL("..", import.meta.url)}`;
/** This folder's name has the export's version, so bytecode of another export is never found. */
const KEYS = ["library", "bundle"].map((key) => new URL(`compiled-${key}.zip`, import.meta.url));

const COMPILE = `
import sys
from pyodide.ffi import to_js
from examples.table.standalone.bytecode import with_bytecode

async def compile_both(bundle, folder):
    library = next(path for path in sys.path if path.endswith(".zip"))
    return to_js([await with_bytecode(library, library), await with_bytecode(bundle, folder)])

compile_both
`;

/** Resolves to the URLs of the two compiled zip files, or to `null` if they are not cached. */
export async function compiledUrls() {
  try {
    const cache = await caches.open(CACHE);
    const urlOf = async (key) => URL.createObjectURL(await (await cache.match(key)).blob());
    return await Promise.all(KEYS.map(urlOf));
  } catch {
    return null;
  }
}

export async function cacheCompiled(pyodide, bundle, folder) {
  try {
    await caches.delete(CACHE);
    const files = await pyodide.runPython(COMPILE)(bundle, folder);
    const cache = await caches.open(CACHE);
    await Promise.all(KEYS.map((key, i) => cache.put(key, new Response(files[i]))));
  } catch (error) {
    console.warn("The bytecode was not cached, so the next start will be no faster.", error);
  }
}
