/** @param {string} drawing */
const icon = (drawing) => `<svg viewBox="0 0 24 24" aria-hidden="true">${drawing}</svg>`;

const SPEAKER = icon(`<path class="solid" d="M4 9.5h3l4.5-4v13l-4.5-4H4z"/>
  <path class="unpressed" d="M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12"/>
  <path class="pressed" d="m16 9.5 5 5m0-5-5 5"/>`);

/** @param {string} way */
const arrow = (way) =>
  `<button type="button" data-direction="${way}" data-label="${way}">${icon('<path class="solid" d="m12 7 6 9H6z"/>')}</button>`;

/** The parts of a game. `data-shown` lists the views in which a part is shown. */
export const MARKUP = `<div id="layout">
<div id="score">
  <h1 data-text="title"></h1>
  <p id="stats">
    <span><span data-text="length"></span><b id="length" translate="no"></b></span>
    <span><span data-text="moves"></span><b id="moves" translate="no"></b></span>
    <span><span data-text="full"></span><b translate="no"><span id="full"></span>%</b></span>
  </p>
</div>
<div id="tools">
  <button id="mute" type="button" class="icon" data-label="mute" aria-keyshortcuts="M">${SPEAKER}</button>
</div>
<div id="actions">
  <button id="autoplay" type="button" data-shown="person autoplay result" aria-keyshortcuts="T"></button>
  <button id="close-replay" type="button" data-shown="replay" data-text="close-replay" hidden></button>
  <button id="pause" type="button" aria-keyshortcuts="P"></button>
  <button id="restart" type="button" data-text="restart" aria-keyshortcuts="R"></button>
</div>
<div id="stage">
  <div id="frame">
    <canvas id="board" tabindex="0" role="application" data-label="board-label"></canvas>
    <div id="banner"><p id="banner-title"></p><p id="banner-detail"></p></div>
  </div>
</div>
<section id="card" class="card" data-shown="result" aria-labelledby="card-title" hidden>
  <div class="medal" role="img"></div>
  <div id="card-lines" class="card-lines">
    <h2 id="card-title"></h2><p id="card-verdict"></p><p id="card-detail"></p>
  </div>
  <div id="card-buttons" class="card-buttons">
    <button id="play-again" type="button" class="primary" data-text="play-again"></button>
    <button id="play-yourself" type="button" data-text="play-yourself"></button>
    <button id="watch-again" type="button" data-text="watch"></button>
  </div>
</section>
<div id="caption">
  <button id="undo" type="button" data-text="undo" aria-keyshortcuts="U" hidden></button>
  <p id="notes" data-shown="person autoplay replay"><b id="note"></b> <b id="assured" data-text="assured"></b></p>
</div>
<div id="plan" hidden><p id="reason"></p><ul id="legend"></ul></div>
<button id="dash" type="button" data-shown="person" data-text="dash"></button>
<div id="pad" data-shown="person">${["up", "left", "right", "down"].map(arrow).join("")}</div>
<ul id="keys" data-shown="person">
  <li><span data-text="key-move"></span><span><kbd>WASD</kbd> <kbd>↑←↓→</kbd></span></li>
  <li><span data-text="dash"></span><kbd data-text="key-space"></kbd></li>
  <li><span data-text="key-autoplay"></span><kbd>T</kbd></li>
  <li><span data-text="pause"></span><kbd>P</kbd></li>
  <li><span data-text="restart"></span><kbd>R</kbd></li>
</ul>
<div id="watching" data-shown="autoplay replay" hidden>
  <div id="scrub-row" class="slider" data-shown="replay">
    <label for="scrub"><span data-text="scrub"></span> <b aria-hidden="true" translate="no"><span id="scrub-at"></span>/<span id="scrub-total"></span></b></label>
    <input id="scrub" type="range" min="0">
  </div>
  <div class="slider">
    <label for="speed"><span data-text="speed"></span> <b id="speed-text" aria-hidden="true"></b></label>
    <input id="speed" type="range" min="0">
    <button id="step" type="button" data-text="step" aria-keyshortcuts="N"></button>
  </div>
  <div id="autoplay-row" class="row" data-shown="autoplay">
    <label class="switch"><input id="show-plan" type="checkbox" role="switch"><span data-text="show-plan"></span></label>
  </div>
  <div id="replay-row" class="row" data-shown="replay">
    <button id="race" type="button" data-text="race"></button>
    <button id="play-from-here" type="button" data-text="play-from-here"></button>
  </div>
</div>
<p id="announcer" class="unseen" role="status"></p>
</div>`;
