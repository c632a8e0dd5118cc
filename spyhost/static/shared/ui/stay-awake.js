// Keeps the display of an Android phone or a TV from going dark.
//
// Plain HTTP gets no `wakeLock`, but Chromium holds the display while a video is playing in view.
// An iPhone does so only for a video with sound, which would stop its owner's music.

/** @type {HTMLVideoElement|null} */
let video = null;

/** @param {boolean} isWanted It may be the same as last time. */
export function stayAwake(isWanted) {
  if (isWanted && /Chrome\//.test(navigator.userAgent)) {
    video ??= blankVideo();
    // The browser may have paused it while the page was hidden.
    if (video.paused) video.play().catch(() => {});
  } else {
    video?.remove();
    video = null;
  }
}

function blankVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const element = Object.assign(document.createElement("video"), {
    muted: true,
    ariaHidden: "true",
    srcObject: canvas.captureStream(),
  });
  canvas.getContext("2d")?.fillRect(0, 0, 2, 2); // a stream has no frame until something is drawn
  // Some versions want it to fill a fifth of the window.
  element.style.cssText =
    "position:fixed;inset:0;width:100%;height:100%;opacity:0;pointer-events:none";
  return document.body.appendChild(element);
}
