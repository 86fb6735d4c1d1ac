// Finding one's way in the book: the switch, Back, links, search and print.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { PHONE, address, book, choose, click, eventually, glessons, isShown, open, textOf } from "./reader.mjs";

/** @typedef {import("puppeteer-core").Page} Page */

/** The checked button, and the version whose code is shown. @param {Page} tab */
const version = async (tab) => [
  await tab.$eval(".switch :checked", (input) => input.getAttribute("value")),
  (await isShown(tab, ".gles3")) ? "gles3" : "webgl1",
];

/** Scrolls until the heading of this step is 100 pixels down the window. @param {Page} tab @param {string} step */
const scrollToStep = (tab, step) => tab.$eval(`h2[id^="${step.replace(".", "")}-"]`, (heading) => scrollBy(0, heading.getBoundingClientRect().top - 100));

/** Whether it is still about there. @param {Page} tab @param {string} step */
const isAtStep = (tab, step) => tab.$eval(`h2[id^="${step.replace(".", "")}-"]`, (heading) => Math.abs(heading.getBoundingClientRect().top - 100) < 25);

/** @param {Page} tab */
const isTargetInView = (tab) => tab.$eval(":target", (target) => target.getBoundingClientRect().top > 50 && target.getBoundingClientRect().top < innerHeight);

/** Clicks a link without scrolling to it. @param {Page} tab @param {string} selector @param {string} path */
async function follow(tab, selector, path) {
  await tab.$eval(selector, (link) => void setTimeout(() => /** @type {HTMLElement} */ (link).click()));
  await arrive(tab, path);
}

/** @param {Page} tab @param {string} path */
async function back(tab, path) {
  await tab.evaluate(() => void setTimeout(() => history.back()));
  await arrive(tab, path);
}

/** @param {Page} tab @param {string} path */
const arrive = (tab, path) => eventually(() => tab.evaluate(() => document.readyState === "complete" && location.href), address(path));

test("the switch goes along to the next page, and agrees with the code after Back", async () => {
  const tab = await open("en/03-uniforms.html");
  await choose(tab, "gles3");
  await follow(tab, "[rel=next]", "en/04-circle.html");
  assert.deepEqual(await version(tab), ["gles3", "gles3"]);
  await choose(tab, "webgl1");
  await back(tab, "en/03-uniforms.html");
  const [checked, shown] = await version(tab);
  assert.equal(checked, shown);
});

test("the switch and the language keep the reader's place", async () => {
  const tab = await open("en/10-colored-triangle.html");
  await scrollToStep(tab, "10.5");
  for (const api of /** @type {const} */ (["gles3", "webgl1", "gles3"])) {
    await choose(tab, api);
    assert.ok(await isAtStep(tab, "10.5"), api);
  }
  await follow(tab, ".language", "zh/10-colored-triangle.html");
  assert.ok(await isAtStep(tab, "10.5"));
});

test("Back finds the place again in lesson 13, even if an editor was open above it", async () => {
  const tab = await open("en/13-black-screen.html");
  await click(tab, ".edit");
  await scrollToStep(tab, "13.9");
  await follow(tab, "#myth-C63", "en/myths.html#C63");
  await back(tab, "en/13-black-screen.html");
  await eventually(() => tab.$$eval(".scene:not(.drawn, details *) .log:empty", (waiting) => waiting.length), 0);
  assert.ok(await isAtStep(tab, "13.9"));
  await follow(tab, '#contents a[href^="#132-"]', "en/13-black-screen.html#132-a-red-triangle");
  await back(tab, "en/13-black-screen.html");
  await eventually(() => isAtStep(tab, "13.9"), true);
});

test("a myth leads back to the sentence that cites it", async () => {
  const tab = await open("en/myths.html#C63");
  await follow(tab, '#C63 a[href^="17-"]', "en/17-precision.html#myth-C63");
  await eventually(() => isTargetInView(tab), true);
});

test("a figure that ignores the switch says so", async () => {
  const tab = await open("en/18-es3.html");
  assert.match(await tab.$eval(".scene", (figure) => /** @type {HTMLElement} */ (figure).innerText), /only a WebGL2 form/);
  await choose(tab, "gles3");
  assert.equal(await isShown(tab, ".scene small.webgl1"), false);
});

test("the course ends at the front page, which says how to get glessons", async () => {
  const tab = await open("zh/41-your-own-window.html");
  for (const page of ["myths", "docs-sources", "index"]) await follow(tab, "[rel=next]", `zh/${page}.html`);
  await follow(tab, ".cards a", "zh/01-solid-color.html");
  await follow(tab, ".terminal a", "zh/index.html#install");
  assert.match(await textOf(tab, ".install"), /cargo install/);
});

/** The addresses that a search finds, best first. @param {Page} tab @param {string} query */
async function search(tab, query) {
  if (!(await isShown(tab, "#search"))) await tab.keyboard.press("/");
  await tab.waitForFunction('typeof PASSAGES !== "undefined"');
  await tab.$eval("#search input", (input, value) => Object.assign(input, { value }).dispatchEvent(new Event("input")), query);
  return tab.$$eval("#search a", (links) => links.map((link) => link.getAttribute("href") ?? ""));
}

test("search finds the teaching, however a name is spelt", async () => {
  const wanted = {
    en: { drawArrays: "01", "gl.drawElements()": "15", "smoothstep()": "0[47]", enableVertexAttribArray: "01", uniformMatrix4fv: "1[25]", uniform2f: "03", texParameteri: "23", "gl_FragCoord": "02", "colored triangle": "10" },
    zh: { 透视插值: "11", 片段着色器: "01", 帧缓存: "28", 深度测试: "15", 为什么黑屏: "13", "bindBuffer": "(01|10)" },
  };
  for (const [lang, queries] of Object.entries(wanted)) {
    const tab = await open(`${lang}/index.html`);
    for (const [query, lesson] of Object.entries(queries)) {
      const best = (await search(tab, query)).slice(0, 3);
      assert.ok(best.some((found) => new RegExp(`^${lesson}-`).test(found)), `${query}: ${best}`);
    }
    assert.deepEqual(await search(tab, "(((\\"), []);
  }
});

test("search shows a myth's verdict, and opens a long table at the row", async () => {
  const tab = await open("en/index.html");
  await search(tab, "C21");
  assert.match(await textOf(tab, '#search a[href="myths.html#C21"] b'), /False/);
  const row = (await search(tab, "textureProjGrad")).find((found) => found.includes("#row-"));
  await follow(tab, `#search a[href="${row}"]`, `en/${row}`);
  assert.match(await textOf(tab, ":target"), /textureProjGrad/);
  await eventually(() => isTargetInView(tab), true);
});

test("a drag and a key each move a figure's camera", async () => {
  const tab = await open("en/31-cameras.html");
  const canvas = (await tab.$$(".scene:not(details *) canvas")).at(-1);
  assert.ok(canvas);
  await canvas.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await tab.waitForFunction((element) => element.closest(".drawn"), {}, canvas);
  const look = () => canvas.evaluate((element) => element.toDataURL());
  const [start, box] = [await look(), await canvas.boundingBox()];
  assert.ok(box);
  await tab.mouse.move(box.x + 50, box.y + 50);
  await tab.mouse.down();
  let across = 50;
  await eventually(async () => (await tab.mouse.move(box.x + (across += 3), box.y + 50), (await look()) !== start), true);
  await tab.mouse.up();
  await tab.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  const turned = await look();
  await tab.keyboard.down("x");
  await eventually(async () => (await look()) !== turned, true);
  await tab.keyboard.up("x");
});

test("every figure is drawn in time for the printer", async () => {
  const tab = await open("en/07-shaping.html");
  await tab.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.equal(await tab.$$eval(".scene:not(.drawn, details *)", (blank) => blank.length), 0);
});

test("every lesson fits a phone, and draws all its figures unasked, six contexts at most", async () => {
  const tab = await open("en/index.html", PHONE);
  await tab.evaluateOnNewDocument(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    /** @type {Set<WebGLRenderingContext>} */
    const made = new Set();
    Object.assign(HTMLCanvasElement.prototype, {
      /** @this {HTMLCanvasElement} @param {string} kind @param {object} options */
      getContext(kind, options) {
        const context = getContext.call(this, kind, options);
        if (kind !== "2d") made.add(/** @type {WebGLRenderingContext} */ (context));
        if ([...made].filter((gl) => !gl.isContextLost()).length > 6) reportError(new Error("too many contexts"));
        return context;
      },
    });
  });
  let figures = 0;
  for (const [index, page] of readdirSync(join(book, "en")).filter((name) => /^\d/.test(name)).entries()) {
    await tab.goto(`${address(`${index % 3 ? "en" : "zh"}/${page}`)}?api=${index % 2 ? "gles3" : "webgl1"}`);
    await eventually(() => tab.$$eval(".scene:not(.drawn, details *) .log:empty", (waiting) => waiting.length), 0);
    figures += (await tab.$$(".scene.drawn")).length;
    assert.ok(await tab.evaluate(() => document.documentElement.scrollWidth <= innerWidth), page);
    const failing = await tab.$$eval(".scene:not(.drawn, details *) figcaption code", (all) => all.filter((code) => code.checkVisibility()).map((code) => code.textContent ?? ""));
    for (const command of failing) assert.equal(glessons(...command.split(" ").slice(1), "--out", "failing.png").status, 1, command);
  }
  assert.ok(figures > 120, String(figures));
});
