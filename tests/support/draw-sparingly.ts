/**
 * Runs in a page, before its scripts. Drawing in software at full rate takes half a core for each page, so a
 * loop of frames turns every `frameMs`, the pixel art that CSS animates stands still, and other CSS animations
 * take their usual time but jump from keyframe to keyframe.
 */
export function drawSparingly(frameMs) {
  const request = requestAnimationFrame;
  const wanted = new Set();
  let [held, lastId, isInFrame] = [[], 0, false];

  function release() {
    for (const run of held) run();
    held = [];
  }

  window.requestAnimationFrame = (callback) => {
    const id = ++lastId;
    wanted.add(id);
    function run() {
      request((nowMs) => {
        isInFrame = true;
        if (wanted.delete(id)) callback(nowMs);
      });
      // A callback of its own, so that a loop which awaits its frames has asked for the next by then.
      request(() => {
        isInFrame = false;
      });
    }
    // Only a frame that asks for another is held back. Preact's effects wait for a frame too.
    if (!isInFrame) run();
    else if (held.push(run) === 1) setTimeout(release, frameMs - (performance.now() % frameMs));
    return id;
  };
  window.cancelAnimationFrame = (id) => void wanted.delete(id);

  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    .backdrop-cloud, .pixel-image canvas { animation-play-state: paused !important }
    :not(.backdrop-cloud, .pixel-image canvas), ::before, ::after {
      animation-timing-function: step-start !important;
      transition-timing-function: step-start !important;
    }`);
  document.adoptedStyleSheets.push(sheet);
}
