/** Runs before anything else is asked for. The built page holds it inline. */

// Some hosts serve /snake/ at /snake, from where every relative address would miss the folder.
if (!/(\/|\/index|\.html?)$/.test(location.pathname)) {
  const base = document.createElement("base");
  base.href = `${location.origin}${location.pathname}/`;
  document.head.append(base);
}

// A preload link would start it as early, but WebKit would then download it a second time.
globalThis.wasmDownload = fetch(String(document.currentScript?.dataset.wasm));
// The page reports a failure when its own script arrives.
wasmDownload.catch(() => {});

// A sandboxed frame has no origin, so it gets no module and no wasm unless the host sends CORS
// headers. It can always get a classic script.
if (origin === "null") {
  addEventListener(
    "error",
    ({ target }) => {
      if (!(target instanceof HTMLScriptElement && target.type === "module")) return;
      const src = new URL("page/standalone.js", target.src).href;
      document.head.append(Object.assign(document.createElement("script"), { src }));
    },
    { capture: true },
  );
}
