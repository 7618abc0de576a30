/** Runs before anything else is asked for. The built page holds it inline. */

const { wasm = "", policy = "" } = document.currentScript?.dataset ?? {};
const sandboxed = origin === "null";

/**
 * @param {string} tag
 * @param {object} properties
 */
function addToHead(tag, properties) {
  document.head.append(Object.assign(document.createElement(tag), properties));
}

// Some hosts serve /snake/ at /snake, from where every relative address would miss the folder.
if (!/(\/|\/index|\.html?)$/.test(location.pathname)) {
  addToHead("base", { href: `${location.origin}${location.pathname}/` });
}

// The policy is set from here because in WebKit's sandboxed frames 'self' matches nothing.
addToHead("meta", {
  httpEquiv: "Content-Security-Policy",
  content: sandboxed ? policy.replaceAll("'self'", `'self' ${location.origin}`) : policy,
});

// A preload link would start it as early, but WebKit would then download it a second time.
globalThis.wasmDownload = fetch(wasm);
// The page reports a failure when its own script arrives.
globalThis.wasmDownload.catch(() => {});

// A sandboxed frame has no origin, so it gets no module and no wasm unless the host sends CORS
// headers. It can always get a classic script.
if (sandboxed) {
  addEventListener(
    "error",
    ({ target }) => {
      if (!(target instanceof HTMLScriptElement && target.type === "module")) return;
      addToHead("script", { src: new URL("page/standalone.js", target.src) });
    },
    { capture: true },
  );
}
