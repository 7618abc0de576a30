import { en as gameEn } from "../../game/texts/en.js";
import { Texts } from "../../game/texts/texts.js";
import { zh as gameZh } from "../../game/texts/zh.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

/** @typedef {ReturnType<typeof pageTexts>} PageTexts */

/** The game's texts and the site's. */
export function pageTexts() {
  return new Texts({ en: { ...gameEn, ...en }, zh: { ...gameZh, ...zh } });
}

/**
 * @param {PageTexts} texts
 * @param {string} category As `pixel:10x10:fast:edges=wrap`.
 */
export function sayCategory(texts, category) {
  const parts = category.replace(/(\d)x(\d)/, "$1×$2").split(":");
  const said = parts.map((part) => {
    const [rule, value] = part.split("=");
    return value
      ? texts.name(`rule-${rule}`).replace("{value}", () => texts.name(value))
      : texts.name(part);
  });
  return said.join(" · ");
}
