/** The page's code and the wasm, built as one classic script. `boot.js` says when it is needed. */

import { carriedWasm } from "../package/carried-wasm.js";

globalThis.wasmDownload = Promise.resolve(carriedWasm());
import("../main.js");
