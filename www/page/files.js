/** Files that go to and come from the player's device. */

import { element } from "../game/dom.js";

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  element("a", { href, download: file.name }).click();
  // Safari reads the blob only once the download has been confirmed.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Lets the player pick a file, and passes its text on.
 * @param {import("./site.js").Site} site
 * @param {number} mostBytes No more is read, however large the file is.
 * @param {(text: string) => void} use
 */
export function pickText({ scope, notices, texts }, mostBytes, use) {
  const picker = element("input", { type: "file" });
  scope.on(picker, "change", () => {
    // Unlike `Blob.text`, a FileReader heeds a byte order mark, so UTF-16 opens too.
    const reader = new FileReader();
    scope.on(reader, "load", () => use(String(reader.result)));
    scope.on(reader, "error", () => notices.tell(() => texts.say("file-unreadable")));
    if (picker.files?.[0]) reader.readAsText(picker.files[0].slice(0, mostBytes));
  });
  picker.click();
}
