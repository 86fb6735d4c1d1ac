// `serve`: sends the calls as they are made, asks for a diagnosis when there may be news, and reloads on save.

/** In milliseconds: how often to post, and how far the replay may fall behind before the page waits for it. */
const [BEAT, MOST_LAG] = [100, 2000];
/** A page that keeps loading things is not diagnosed for each of them for ever. */
let automaticLeft = 12;

/** The diagnosis that was asked for, and how many frames are still to be drawn for it. @type {{frames: number, isAsked: boolean, opensWindow: boolean} | null} */
let wanted = null;
/** When there was last a reason to diagnose, and the first that is still unanswered. @type {{first: number, last: number} | null} */
let news = null;
let lastProgress = "";
let lastPrinted = "";

const panel = makePanel((opensWindow) => diagnose(true, opensWindow));

/** @param {boolean} isAsked @param {boolean} opensWindow */
function diagnose(isAsked, opensWindow) {
  // Some findings compare a frame with the one before it.
  wanted = { frames: 3, isAsked, opensWindow };
  isExamined = true;
  askForFrameEnd();
}

function noteNews() {
  news = { first: news?.first ?? native.now(), last: native.now() };
}
onTrouble = onArrival = noteNews;

onFrameEnd = () => {
  for (const context of active) {
    if (!context.drew) continue;
    // It cannot be read once it has been shown, so read it now if this may be its last frame for a while.
    const mayRest = awaited.size === 0 || context.lastDrew < frameNumber - 1;
    context.picture = !hasStopped && (wanted || mayRest) ? readCanvas(context) : null;
  }
  endFrame();
  if (!wanted) return;
  if (--wanted.frames > 0) return askForFrameEnd();
  shoot({ ...wanted, isAnimating: awaited.size > 0 });
  [wanted, isExamined] = [null, false];
  void send();
};

mustWait = () => !hasStopped && (batches.length > MOST_LAG / BEAT || waitingBytes > SETTINGS.backlog / 4);

onReply = (reply) => {
  releaseFrames();
  if (!reply) return panel.showStop(SETTINGS.words.gone);
  if (reply.saves !== SETTINGS.saves) return location.reload();
  if (reply.hasNews) noteNews();
  if (reply.stopped) {
    hasStopped = true;
    panel.showStop(reply.stopped);
  }
  if (!reply.findings) return;
  panel.showFindings(reply.title, reply.findings, reply.failure);
  const printed = reply.findings.map((/** @type {Loose} */ finding) => finding.printed).join();
  if (printed === lastPrinted) return;
  lastPrinted = printed;
  for (const { severity, printed } of reply.findings) {
    console[severity === "error" ? "error" : severity === "warning" ? "warn" : "info"](printed);
  }
};

function beat() {
  const progress = [contextCount, hasPainted, hasDrawn].join();
  if (progress !== lastProgress) noteNews();
  lastProgress = progress;
  const isCalm = news && ((loading.size === 0 && native.now() - news.last > 2 * BEAT) || native.now() - news.first > 3000);
  if (isCalm && !wanted && automaticLeft > 0) {
    automaticLeft--;
    news = null;
    diagnose(false, false);
  }
  // A tab that is out of sight gets no frames, so what its timers draw is never shown or wiped.
  if (document.hidden && active.size > 0) endFrame();
  if (written > 0 || !posting) void send();
  if (!hasGone) native.setTimeout(beat, BEAT);
}

if (isGuest) {
  /** @type {Set<string>} */
  const seen = new Set();
  // Another server compiles the scripts, so only the page can fetch their source maps.
  onStack = (stack) => {
    for (const [url] of stack.matchAll(/https?:\/\/[^\s()]+?(?=:\d+:\d+)/g)) {
      if (!url.startsWith(`${location.origin}/`) || url.includes("/node_modules/") || seen.has(url) || seen.size > 1000) continue;
      seen.add(url);
      const script = native.fetch(url).then((response) => readText.call(response)).catch(() => "");
      const mapOf = (/** @type {string} */ text) => text.slice(text.lastIndexOf("//# sourceMappingURL=")).slice(0, 8 << 20);
      forerunners.push(script.then((text) => recordOf({ kind: "script", url, text: mapOf(text) })));
    }
  };
}

addEventListener("pagehide", (event) => {
  // A page that the browser keeps for its Back button would come back to a replay that has gone.
  if (event.persisted) addEventListener("pageshow", () => location.reload());
  navigator.sendBeacon(`${SETTINGS.address}&stream=${stream}`, recordOf({ kind: "end" }));
});

beat();
