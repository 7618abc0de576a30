/** Makes the site playable offline, where the browser allows that. */

/** Only the built site names a service worker, so the source is never served from a cache. */
export async function installOffline() {
  const script = document.documentElement.dataset.serviceWorker;
  if (!script) return;
  try {
    // It is absent on plain HTTP, and in a sandboxed frame even reading it throws.
    await navigator.serviceWorker?.register(script);
  } catch (error) {
    console.warn("The game will not be playable offline.", error);
  }
}
