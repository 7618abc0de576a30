import { en as gameEn } from "../game/texts/en.js";
import { Texts } from "../game/texts/texts.js";
import { zh as gameZh } from "../game/texts/zh.js";

const en = {
  "click-to-play": "Click to play",
  "tap-to-play": "Tap to play",
  "click-for-keys": "Click the game to use the keys",
  // The element keeps no scores, so nothing counts or fails to.
  "no-score": "",
  "no-score-practice": "Practice",
  "no-score-autoplay": "Autoplay steered",
};

/** @type {typeof en} */
const zh = {
  "click-to-play": "点击开始",
  "tap-to-play": "轻点开始",
  "click-for-keys": "点击游戏后可用键盘操作",
  "no-score": "",
  "no-score-practice": "练习",
  "no-score-autoplay": "用过自动",
};

/** The game's texts and the element's. */
export function elementTexts() {
  return new Texts({ en: { ...gameEn, ...en }, zh: { ...gameZh, ...zh } });
}
