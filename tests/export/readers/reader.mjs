// A real browser on the exported book, and what the tests do with it.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import assert from "node:assert/strict";

/** @typedef {import("puppeteer-core").Page} Page */
/** @type {typeof import("puppeteer-core")} */
const puppeteer = createRequire(new URL("../../../.ci/", import.meta.url))("puppeteer-core");

const PATIENCE = 120_000;
export const isFirefox = process.env.READER_BROWSER === "firefox";
export const book = process.env.READER_BOOK ?? "";
export const scratch = mkdtempSync(join(tmpdir(), "glessons-reader-"));
export const PHONE = { width: 360, height: 640 };

const browser = await puppeteer.launch({
  browser: isFirefox ? "firefox" : "chrome",
  executablePath: execFileSync("which", [isFirefox ? "firefox-esr" : "chromium"], { encoding: "utf8" }).trim(),
  args: isFirefox ? [] : ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--host-resolver-rules=MAP * ~NOTFOUND", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
  // Puppeteer would relax how Firefox keeps one file from another.
  extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true, "webgl.force-enabled": true, "network.dns.disabled": true, "ui.prefersReducedMotion": 1 },
  timeout: PATIENCE,
  protocolTimeout: 5 * PATIENCE,
});

/** @type {Page[]} */
const tabs = [];
/** What the book's own scripts threw. @type {unknown[]} */
const thrown = [];

afterEach(async () => {
  for (const tab of tabs.splice(0)) {
    await tab.evaluate(() => void (location.protocol === "file:" && localStorage.clear())).catch(() => {});
    await tab.close();
  }
  assert.deepEqual(thrown.splice(0), []);
});
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** @param {string} path Within the book, or absolute. */
export function address(path) {
  const [file, anchor] = path.split("#");
  return pathToFileURL(file.startsWith("/") ? file : join(book, file)) + (anchor ? `#${anchor}` : "");
}

/** A new tab, in which nothing plays by itself. @param {string} path */
export async function open(path, viewport = { width: 1280, height: 800 }) {
  const tab = await browser.newPage();
  tabs.push(tab);
  tab.setDefaultTimeout(PATIENCE);
  if (!path.startsWith("/")) tab.on("pageerror", (error) => thrown.push(error));
  if (!isFirefox) await tab.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  await tab.setViewport(viewport);
  await tab.goto(address(path));
  return tab;
}

/** Loads the page anew. After `reload` in Firefox, puppeteer may keep its handle on the old document. @param {Page} tab */
export async function reopen(tab) {
  const url = tab.url();
  await tab.goto("about:blank");
  await tab.goto(url);
}

/** Waits until `look` gives what is expected. @template T @param {() => Promise<T>} look @param {T} expected */
export async function eventually(look, expected) {
  for (const deadline = Date.now() + PATIENCE / 2; ; await new Promise((resolve) => setTimeout(resolve, 30))) {
    try {
      return assert.deepEqual(await look(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** @param {Page} tab @param {string} selector */
export const textOf = (tab, selector) => tab.$eval(selector, (element) => (element instanceof HTMLTextAreaElement ? element.value : element.textContent ?? ""));

/** @param {Page} tab @param {string} selector */
export const isShown = (tab, selector) => tab.$$eval(selector, (all) => all.some((element) => element.checkVisibility()));

/** Clicks with the mouse, once the element is clear of the bar. @param {Page} tab @param {string} selector */
export async function click(tab, selector) {
  await tab.$eval(selector, (element) => void (element.closest("header") || element.scrollIntoView({ block: "center" })));
  await tab.click(selector);
}

/** @param {Page} tab @param {"webgl1" | "gles3"} api */
export const choose = (tab, api) => click(tab, `label:has([value=${api}])`);

/** Replaces all the text of a figure's editor, as pasting does. @param {Page} tab @param {string} figure @param {string} text */
export const paste = (tab, figure, text) =>
  tab.$eval(`${figure} textarea`, (area, value) => Object.assign(area, { value }).dispatchEvent(new Event("input")), text);

/** @param {Page} tab @param {import("puppeteer-core").KeyInput} key */
export async function control(tab, key) {
  await tab.keyboard.down("Control");
  await tab.keyboard.press(key);
  await tab.keyboard.up("Control");
}

/** Runs the binary in the scratch folder. @param {string[]} args */
export function glessons(...args) {
  const { status, stdout } = spawnSync(process.env.GLESSONS_BIN ?? "", [...args, "--json", "--lang", "en"], { cwd: scratch, encoding: "utf8" });
  return { status, report: JSON.parse(stdout) };
}

/**
 * The share of a canvas's pixels in which a colour is more than 8 from that of a PNG in the scratch folder.
 * @param {Page} tab @param {string} selector @param {string} file
 */
export const shareUnlike = (tab, selector, file) =>
  tab.$eval(
    selector,
    async (canvas, base64) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
      await image.decode();
      const [ours, theirs] = [image, /** @type {HTMLCanvasElement} */ (canvas)].map((picture) => {
        const context = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(image.width, image.height).getContext("2d"));
        context.drawImage(picture, 0, 0);
        return context.getImageData(0, 0, image.width, image.height).data;
      });
      let unlike = 0;
      for (let at = 0; at < ours.length; at += 4) unlike += Number([0, 1, 2].some((channel) => Math.abs(ours[at + channel] - theirs[at + channel]) > 8));
      return (4 * unlike) / ours.length;
    },
    readFileSync(join(scratch, file), "base64"),
  );
