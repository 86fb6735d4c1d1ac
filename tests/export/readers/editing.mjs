// The book's editor and figures.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, choose, click, control, eventually, isShown, open, paste, reopen, textOf } from "./reader.mjs";

/** @typedef {import("puppeteer-core").Page} Page */

const LESSON_1 = "en/01-solid-color.html";
const [ORANGE, GREEN, BLUE] = ["255,128,51,255", "0,255,0,255", "0,0,255,255"];

/** @param {string} rgb */
const flat = (rgb) => `void main() {\n    gl_FragColor = vec4(${rgb}, 1);\n}`;

/** A pixel of the first figure. Drivers round 127.5 either way. @param {Page} tab */
const colour = (tab) =>
  tab.$eval(".scene canvas", (canvas) => String(canvas.getContext("2d")?.getImageData(9, 9, 1, 1).data).replace("127", "128"));

/** A page with its first figure's editor open. @param {string} path @param {typeof PHONE} [viewport] */
async function editing(path, viewport) {
  const tab = await open(path, viewport);
  await click(tab, ".edit");
  await tab.waitForSelector(".scene.editing.drawn");
  return tab;
}

/** @param {Page} tab @param {number} index */
const openShader = (tab, index) => click(tab, `.tabs button:nth-child(${index})`);

test("two tabs show the latest edit, and neither overwrites the other's", async () => {
  const first = await editing(LESSON_1);
  await paste(first, ".scene", flat("0, 0, 1"));
  const second = await editing(LESSON_1);
  await eventually(() => colour(second), BLUE);
  await paste(second, ".scene", flat("0, 1, 0"));
  await first.bringToFront();
  await eventually(() => colour(first), GREEN);
  await click(first, "textarea");
  await control(first, "End");
  await first.keyboard.type(" // one");
  await second.bringToFront();
  await eventually(() => textOf(second, "textarea"), `${flat("0, 1, 0")} // one`);
});

test("Undo my edits can be taken back, for every shader, even after a reload", async () => {
  const tab = await editing(LESSON_1);
  await paste(tab, ".scene", flat("0, 1, 0"));
  await openShader(tab, 2);
  const vertex = `${await textOf(tab, "textarea")}// mine`;
  await paste(tab, ".scene", vertex);
  await eventually(() => colour(tab), GREEN);
  await click(tab, ".reset");
  await eventually(() => colour(tab), ORANGE);
  await reopen(tab);
  await click(tab, ".restore");
  await eventually(() => colour(tab), GREEN);
  await click(tab, ".edit");
  await openShader(tab, 2);
  assert.equal(await textOf(tab, "textarea"), vertex);
  assert.equal(await isShown(tab, ".restore"), false);
});

test("edits that were saved in format 1 open, and are saved in it still", async () => {
  const key = "glessons:shader:fragmentSource:glsl/es100/01-solid-color/1-orange.frag";
  for (const lang of ["en", "zh"]) {
    const tab = await open(`${lang}/01-solid-color.html`);
    await tab.evaluate((key, text) => localStorage.setItem(key, text), key, flat("0, 0, 1"));
    await reopen(tab);
    await click(tab, ".edit");
    await eventually(() => colour(tab), BLUE);
    assert.equal(await textOf(tab, "textarea"), flat("0, 0, 1"));
    await paste(tab, ".scene", flat("0, 1, 0"));
    assert.equal(await tab.evaluate((key) => localStorage.getItem(key), key), flat("0, 1, 0"));
  }
});

test("edits that cannot be stored still apply, and the reader is told", async () => {
  const tab = await editing(LESSON_1);
  await tab.evaluate(() => void (Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }));
  await paste(tab, ".scene", flat("0, 1, 0"));
  await eventually(() => colour(tab), GREEN);
  assert.ok(await isShown(tab, ".unsaved"));
  await click(tab, ".reset");
  assert.equal(await isShown(tab, ".unsaved"), false);
});

test("Enter keeps the indent, and undo outlasts a change of tab", async () => {
  const tab = await editing(LESSON_1);
  await paste(tab, ".scene", "void main() {\n    int a;");
  await click(tab, "textarea");
  await control(tab, "End");
  await tab.keyboard.press("Enter");
  await tab.keyboard.type("b");
  assert.equal(await textOf(tab, "textarea"), "void main() {\n    int a;\n    b");
  await openShader(tab, 2);
  await openShader(tab, 1);
  await click(tab, "textarea");
  await control(tab, "z");
  await control(tab, "z");
  assert.equal(await textOf(tab, "textarea"), "void main() {\n    int a;");
  await control(tab, "y");
  assert.equal(await textOf(tab, "textarea"), "void main() {\n    int a;\n    ");
});

test("line numbers stay in view on a phone", async () => {
  const tab = await editing(LESSON_1, PHONE);
  await paste(tab, ".scene", `${" ".repeat(200)}\n`.repeat(3) + flat("0, 1, 0"));
  await eventually(() => colour(tab), GREEN);
  await tab.$eval(".sheet", (sheet) => sheet.scrollIntoView({ block: "center" }));
  const gutter = async (/** @type {number} */ left) => {
    const clip = await tab.$eval(".sheet", (sheet, left) => {
      sheet.scrollLeft = left;
      const { x, y } = sheet.getBoundingClientRect();
      return { x: Math.ceil(x + scrollX), y: Math.ceil(y + scrollY), width: 40, height: 70 };
    }, left);
    return tab.screenshot({ clip, encoding: "base64", captureBeyondViewport: false });
  };
  assert.equal(await gutter(400), await gutter(0));
});

test("an error names its shader, in the reader's language, and the other version's picture goes", async () => {
  const tab = await editing("zh/01-solid-color.html");
  assert.match(await textOf(tab, "textarea"), /\/\/ 红、绿、蓝/);
  await openShader(tab, 3);
  assert.match(await textOf(tab, "textarea"), /\/\/ 每一帧都运行/);
  await openShader(tab, 2);
  await paste(tab, ".scene", "void main() { oops; }");
  await eventually(() => textOf(tab, ".log b"), "顶点着色器\n");
  assert.equal(await textOf(tab, ".tabs .faulty"), "顶点着色器");
  await choose(tab, "gles3");
  await eventually(() => textOf(tab, ".log"), "");
  assert.match(await textOf(tab, "textarea"), /^#version 300 es/);
  await eventually(() => colour(tab), ORANGE);
  await choose(tab, "webgl1");
  await eventually(() => textOf(tab, ".log b"), "顶点着色器\n");
  assert.equal(await colour(tab), "0,0,0,0");
});

test("only an edit that reads the time brings a clock, and it is there after a reload", async () => {
  const tab = await editing("en/08-distance-fields.html");
  await paste(tab, ".scene", flat("0, 1, 0"));
  await eventually(() => colour(tab), GREEN);
  assert.equal(await isShown(tab, ".scene.editing .play"), false);
  await paste(tab, ".scene", `precision highp float; uniform float u_time; ${flat("0, u_time > 0.1, u_time <= 0.1")}`);
  await eventually(() => isShown(tab, ".scene.editing .play"), true);
  await reopen(tab);
  await eventually(() => isShown(tab, ".scene.edited .play"), true);
  await click(tab, ".scene.edited .play");
  await eventually(() => colour(tab), GREEN);
});

test("lesson 17's still gives way to a saved edit", async () => {
  const tab = await editing("en/17-precision.html");
  await paste(tab, ".scene", flat("0, 1, 0"));
  await reopen(tab);
  await eventually(() => colour(tab), GREEN);
  assert.deepEqual(await tab.$$eval(".scene", (all) => all.map((figure) => Boolean(figure.querySelector("img")))), [false, true, true]);
});

test("a lost context is reported, and the picture can be drawn again", async () => {
  const tab = await editing(LESSON_1);
  await tab.evaluate(() => {
    const { drawArrays } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.drawArrays = function () {
      WebGLRenderingContext.prototype.drawArrays = drawArrays;
      this.getExtension("WEBGL_lose_context")?.loseContext();
    };
  });
  await paste(tab, ".scene", flat("0, 1, 0"));
  await eventually(async () => /context/.test(await textOf(tab, ".log")), true);
  await click(tab, ".retry");
  await eventually(async () => [await colour(tab), await textOf(tab, ".log")], [GREEN, ""]);
});
