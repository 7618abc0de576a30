export const shortcuts: import("../../pkg/wasm_snake.js").Bot;
