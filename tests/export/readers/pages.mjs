// Exported pages. `tests/export/steps.rs` compares every step's with `run`.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { eventually, glessons, isShown, open, scratch, shareUnlike, textOf } from "./reader.mjs";

/** @param {string[]} args */
function exported(...args) {
  const file = join(scratch, `${args.join("_")}.html`);
  glessons("export", ...args, "--out", file);
  return file;
}

test("pages of each kind draw what run draws", async () => {
  const kinds = ["5.1", "10.1 --api gles3", "15.4", "18.3", "21.5", "22.3", "23.6", "28.2", "29.1"];
  for (const args of kinds.map((kind) => [...kind.split(" "), "--size", "320x240", "--time", "1.5"])) {
    glessons("run", ...args, "--out", "run.png");
    const tab = await open(exported(...args));
    await tab.waitForSelector(".frozen");
    assert.ok((await shareUnlike(tab, "canvas", "run.png")) < 0.02, String(args));
  }
});

test("a page that is frozen while it plays can be read back", async () => {
  const tab = await open(exported("5.1", "--size", "64x48"));
  glessons("run", "5.1", "--size", "64x48", "--time", "2", "--out", "run.png");
  await tab.evaluate(() => void (location.hash = "t=2"));
  await eventually(() => tab.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(document.body.className), 100)))), "frozen");
  assert.equal(await shareUnlike(tab, "canvas", "run.png"), 0);
});

test("a broken step says that it is so on purpose", async () => {
  for (const step of ["13.4", "13.5"]) {
    const tab = await open(exported(step));
    assert.match(await textOf(tab, "#note"), /broken on purpose/);
    assert.ok(await tab.$eval("#note", (note) => note.getBoundingClientRect().top < innerHeight));
  }
});

test("a lost context is reported", async () => {
  const tab = await open(exported("1.1"));
  assert.equal(await isShown(tab, "#log"), false);
  await tab.$eval("canvas", (canvas) => canvas.getContext("webgl")?.getExtension("WEBGL_lose_context")?.loseContext());
  await eventually(async () => /context/.test(await textOf(tab, "#log")), true);
});
