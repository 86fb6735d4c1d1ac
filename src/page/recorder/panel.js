// The panel over the page. All that it shows is set as text, never as markup.

/** @typedef {{severity: string, title: string, message: string, parts: Part[]}} Finding */
/** @typedef {{code?: string, label?: string, words?: string | null}} Part */

const STYLE = `
  :host { all: initial; }
  section { position: fixed; z-index: 2147483647; right: 12px; bottom: 12px; box-sizing: border-box;
    max-width: min(520px, 100vw - 24px); border-radius: 8px; background: #1d2026; color: #e6e8ec;
    font: 13px/1.45 system-ui, sans-serif; box-shadow: 0 2px 12px #0008; }
  header { display: flex; flex-wrap: wrap; gap: 6px; padding: 6px; }
  button { font: inherit; color: inherit; background: #343943; border: 0; border-radius: 5px; padding: 3px 9px; cursor: pointer; }
  button:hover { background: #454c59; }
  button:disabled { opacity: 0.5; cursor: default; }
  button:first-child { background: none; margin-right: auto; font-weight: 600; }
  .closed ul, .closed button + button { display: none; }
  ul { margin: 0; padding: 0; list-style: none; max-height: 45vh; overflow: auto; }
  li { padding: 8px 14px; border-top: 1px solid #343943; overflow-wrap: anywhere; }
  p { margin: 2px 0; }
  code { display: block; font: 12px/1.5 ui-monospace, monospace; white-space: pre-wrap; color: #aeb6c4; }
  .error { color: #ff8a80; } .warning { color: #ffd166; } .note { color: #8ec5ff; } .fine { color: #8fe0a0; }`;

/** @param {string} tag @param {string} className @param {(string | Node)[]} children */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @param {(opensWindow: boolean) => void} diagnose */
function makePanel(diagnose) {
  const { words } = SETTINGS;
  const [summary, again, windowButton] = ["glessons", words.again, words.window].map(
    (label) => /** @type {HTMLButtonElement} */ (element("button", "", label)),
  );
  const list = element("ul", "");
  const section = element("section", "closed", element("header", "", summary, again, windowButton), list);
  const host = element("glessons-panel", "");
  const shadow = host.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(section);
  // A click on the panel is not a click on her drawing.
  for (const event of ["pointerdown", "pointerup", "mousedown", "mouseup", "click", "dblclick", "wheel", "touchstart", "keydown"]) {
    host.addEventListener(event, (happened) => happened.stopPropagation(), { passive: true });
  }

  /** Once she has opened or closed it, it stays so. */
  let isChosen = false;
  summary.onclick = () => {
    isChosen = true;
    section.classList.toggle("closed");
  };
  for (const button of [again, windowButton]) {
    button.onclick = () => {
      isChosen = again.disabled = windowButton.disabled = true;
      diagnose(button === windowButton);
    };
  }

  /** @param {string} title @param {string} severity @param {Node[]} items */
  function show(title, severity, items) {
    summary.textContent = `glessons · ${title}`;
    summary.className = severity;
    list.replaceChildren(...items);
    again.disabled = windowButton.disabled = hasStopped;
    if (!isChosen) section.classList.toggle("closed", severity !== "error" && severity !== "warning");
    if (!host.isConnected) document.documentElement.append(host);
  }

  return {
    /** @param {string} title @param {Finding[]} findings @param {string | null} failure of what she asked for */
    showFindings(title, findings, failure) {
      const shown = (/** @type {Part} */ { code, label, words }) => [
        ...(code ? [element("code", "", code)] : []),
        ...(words ? [element("p", "", element("b", "", label ?? ""), " ", words)] : []),
      ];
      const item = (/** @type {Finding} */ { severity, title, message, parts }) =>
        element("li", "", element("p", "", element("b", severity, title), " ", message), ...parts.flatMap(shown));
      show(title, findings[0]?.severity ?? "fine", [...(failure ? [element("li", "warning", failure)] : []), ...findings.map(item)]);
    },
    /** @param {string} why */
    showStop: (why) => show(words.stopped, "warning", [element("li", "", why)]),
  };
}
