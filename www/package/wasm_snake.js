/**
 * The package's main module. It carries the wasm within it, because Node cannot fetch a file beside
 * a module, and some dev servers move a module away from its files.
 */

import instantiate from "../../pkg/wasm_snake.js";
import { carriedWasm } from "./carried-wasm.js";

export * from "../../pkg/wasm_snake.js";

/** @type {ReturnType<typeof instantiate> | undefined} */
let carried;

/** @type {typeof instantiate} */
export default function init(source) {
  if (source !== undefined) return instantiate(source);
  carried ??= instantiate({ module_or_path: carriedWasm() });
  return carried;
}
