/** The parts of a game. `data-shown` lists the drivers for which a part is shown. */
export const MARKUP = `
<div id="notices" role="alert"></div>
<div id="score">
  <h1 data-text="title">Snake</h1>
  <p id="stats">
    <span><span data-text="length"></span><b id="length"></b></span>
    <span><span data-text="moves"></span><b id="moves"></b></span>
    <span><span data-text="full"></span><b><span id="full"></span>%</b></span>
    <span><span data-text="best"></span><b id="best"></b></span>
  </p>
</div>
<div id="tools">
  <button id="mute" type="button" class="icon" data-label="mute" aria-keyshortcuts="M">
    <svg viewBox="0 0 24 24" aria-hidden="true"><path class="solid" d="M4 9.5h3l4.5-4v13l-4.5-4H4z"/><path class="unpressed" d="M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12"/><path class="pressed" d="m16 9.5 5 5m0-5-5 5"/></svg>
  </button>
  <button id="open-settings" type="button" class="icon" data-label="settings" aria-haspopup="dialog">
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M4 6h16M4 12h16M4 18h16"/><path class="solid" d="M8 4h2v4H8zM15 10h2v4h-2zM10 16h2v4h-2z"/></svg>
  </button>
</div>
<div id="stage">
  <div id="frame">
    <canvas id="board" tabindex="0" role="application" data-label="board-label"></canvas>
    <div id="banner">
      <p id="banner-title"></p>
      <p id="banner-detail"></p>
      <button id="watch-again" type="button" data-text="watch-again"></button>
    </div>
  </div>
</div>
<div id="actions">
  <button id="autoplay" type="button" data-shown="person autoplay" aria-keyshortcuts="T"></button>
  <button id="close-replay" type="button" data-shown="replay" data-text="close-replay" hidden></button>
  <button id="pause" type="button" aria-keyshortcuts="P"></button>
  <button id="restart" type="button" data-text="restart" aria-keyshortcuts="R"></button>
</div>
<button id="dash" type="button" data-shown="person" data-text="dash"></button>
<div id="pad" data-shown="person">
  <button type="button" data-direction="up" data-label="up"></button>
  <button type="button" data-direction="left" data-label="left"></button>
  <button type="button" data-direction="right" data-label="right"></button>
  <button type="button" data-direction="down" data-label="down"></button>
</div>
<ul id="keys" data-shown="person">
  <li><span data-text="key-move"></span><span><kbd>WASD</kbd> <kbd>↑←↓→</kbd></span></li>
  <li><span data-text="dash"></span><kbd data-text="key-space"></kbd></li>
  <li><span data-text="key-autoplay"></span><kbd>T</kbd></li>
  <li><span data-text="pause"></span><kbd>P</kbd></li>
  <li><span data-text="restart"></span><kbd>R</kbd></li>
</ul>
<div id="watching" data-shown="autoplay replay" hidden>
  <input id="scrub" type="range" min="0" data-shown="replay" data-label="scrub">
  <div id="speed-row">
    <label for="speed"><span data-text="speed"></span> <b id="speed-text" aria-hidden="true"></b></label>
    <input id="speed" type="range" min="0">
    <button id="step" type="button" data-text="step" aria-keyshortcuts="N"></button>
  </div>
  <div class="row" data-shown="autoplay">
    <label class="switch"><input id="show-plan" type="checkbox" role="switch"><span data-text="show-plan"></span></label>
    <b id="assured" data-text="assured"></b>
  </div>
  <div id="replay-row" class="row" data-shown="replay">
    <button id="share" type="button" data-text="share"></button>
    <button id="play-seed" type="button" data-text="play-seed"></button>
  </div>
</div>
<p id="announcer" class="unseen" role="status"></p>
`;
