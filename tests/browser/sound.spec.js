import { expect, test } from "./fixtures.js";

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.notes = [];
    window.OscillatorNode = class extends OscillatorNode {
      constructor(context, options) {
        super(context, options);
        this.frequency.setValueAtTime = (...when) => {
          notes.push(this.type);
          return AudioParam.prototype.setValueAtTime.apply(this.frequency, when);
        };
      }
    };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  }),
);

const heard = (page) => page.evaluate(() => notes.splice(0));

async function wakeSound(player) {
  await player.press("Shift");
  await expect.poll(() => player.page.evaluate(() => audio.state)).toBe("running");
}

test("eating, dashing, dying and winning each have a sound, and there is no music", async ({
  player,
  page,
}) => {
  await player.openHeld("?seed=4&board=6x6");
  await wakeSound(player);
  await player.eat();
  expect(await heard(page)).toEqual(["square", "square"]);
  await player.press("Space");
  await player.crash();
  expect(await heard(page)).toEqual(["triangle", "sawtooth"]);

  // Flat out, the win is all that is heard.
  await player.click("Start autoplay");
  await page.getByLabel("Speed").press("End");
  await player.frames(3000);
  expect(await heard(page)).toEqual(Array(7).fill("square"));
});

test("music plays once chosen, and Mute silences everything", async ({ player, page }) => {
  await player.openHeld("?seed=4");
  await player.flip("Music");
  await player.press("ArrowRight");
  await player.frames(1);
  await expect.poll(() => page.evaluate(() => notes.length)).toBeGreaterThan(3);
  await player.click("Mute");
  await heard(page);
  await player.eat();
  await page.waitForTimeout(500);
  expect(await heard(page)).toEqual([]);
});

test("suspended sound holds nothing up, and the next gesture resumes it", async ({
  player,
  page,
}) => {
  await player.openHeld("?seed=4");
  await wakeSound(player);
  await page.evaluate(async () => {
    await audio.suspend();
    audio.resume = () => new Promise(() => {});
  });
  await player.eat();
  expect(await heard(page)).toEqual([]);
  await page.evaluate(() => delete audio.resume);
  await wakeSound(player);
});
