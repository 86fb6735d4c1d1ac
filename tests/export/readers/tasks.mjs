// Does each task of tasks.txt with `--edit` and in the book's editor, under each API, and compares the two.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { book, choose, eventually, glessons, open, paste, scratch, shareUnlike, textOf } from "./reader.mjs";

/** @typedef {{ step: string, api?: string, outcome: string, edits: string[][] }} Task */

const TIME = "1.5";
/** Where drivers differ most: on edges, on where their multisamples are, and in a simulation's low bytes. */
const MAY_DIFFER = 0.04;

const lines = readFileSync(new URL("tasks.txt", import.meta.url), "utf8").split("\n").filter((line) => /^\d/.test(line));
/** @type {Task[]} */
const tasks = lines.map((line) => {
  const [run, outcome, ...rest] = line.replaceAll("\\n", "\n").split(" | ");
  const [step, api] = run.split(" ");
  return { step, api, outcome, edits: rest.flatMap((_, index) => (index % 3 ? [] : [rest.slice(index, index + 3)])) };
});

/** @param {string} text @param {string} from @param {string} to */
function replaced(text, from, to) {
  assert.ok(text.includes(from), from);
  return text.replaceAll(from, to);
}

/** Leaves the picture in after.png, unless the task fails. @param {Task} task @param {string} api */
function doInTerminal({ step, outcome, edits }, api) {
  for (const name of ["play", "before.png", "after.png"]) rmSync(join(scratch, name), { recursive: true, force: true });
  /** @param {string} out */
  const run = (out) => glessons("run", step, "--api", api, "--edit", "play", "--time", TIME, "--out", out).status;
  const didBuild = run("before.png") !== 1;
  for (const [ending, from, to] of edits) {
    const pattern = new RegExp(`^${step}-[\\w-]+\\.${ending.replace(/\w+$/, `${api}.$&`)}$`);
    const path = join(scratch, "play", readdirSync(join(scratch, "play")).find((name) => pattern.test(name)) ?? ending);
    writeFileSync(path, replaced(readFileSync(path, "utf8"), from, to));
  }
  assert.equal(run("after.png") !== 0, outcome === "fails");
  if (!didBuild || !["same", "changes"].includes(outcome)) return;
  assert.equal(readFileSync(join(scratch, "before.png")).equals(readFileSync(join(scratch, "after.png"))), outcome === "same");
}

/** @param {import("puppeteer-core").Page} tab @param {string} figure @param {Task} task */
async function doInBook(tab, figure, { outcome, edits }) {
  await tab.$eval(figure, (details) => details.setAttribute("open", ""));
  await tab.waitForSelector(`${figure} textarea`);
  await tab.$eval(`${figure} .time`, (slider, value) => Object.assign(slider, { value }).dispatchEvent(new Event("input")), TIME);
  for (const [ending, from, to] of edits) {
    const [stage, pass] = ending.split(".").reverse();
    const label = `${stage === "vert" ? "Vertex" : "Fragment"} shader${pass ? ` (${pass})` : ""}`;
    await tab.$$eval(`${figure} .tabs button`, (tabs, label) => tabs.filter((one) => one.textContent === label)[0].click(), label);
    await paste(tab, figure, replaced(await textOf(tab, `${figure} textarea`), from, to));
  }
  await tab.waitForSelector(`${figure} .edited`);
  const verdict = async () => {
    if (await textOf(tab, `${figure} .log`)) return "fails";
    return outcome === "builds" || (outcome !== "fails" && (await shareUnlike(tab, `${figure} canvas`, "after.png")) < MAY_DIFFER) ? "agrees" : "differs";
  };
  await eventually(verdict, outcome === "fails" ? "fails" : "agrees");
  await tab.$eval(`${figure} .reset`, (reset) => /** @type {HTMLElement} */ (reset).click());
  await tab.$eval(figure, (details) => details.removeAttribute("open"));
}

/** @type {{ number: number, steps: { id: string, apis: ("webgl1" | "gles3")[] }[] }[]} */
const lessons = glessons("list").report.lessons;
const pages = readdirSync(join(book, "en")).filter((name) => /^\d/.test(name));

for (const [index, { number }] of lessons.entries()) {
  test(`lesson ${number}`, async () => {
    const tab = await open(`en/${pages[index]}`);
    const commands = (await textOf(tab, "article")).matchAll(/glessons run (\S+)(?: --api (\w+))? --edit/g);
    const editors = await tab.$$eval("details.try", (all) => all.map((details, place) => (details.id = `try-${place}`)));
    const saysWhere = /book's editor/.test(await textOf(tab, "article"));
    for (const [place, [command, step, named]] of [...commands].entries()) {
      assert.equal(Boolean(editors[place]), !saysWhere, command);
      const own = tasks.filter((task) => task.step === step);
      assert.ok(own.length > 0, `tasks.txt has nothing for ${command}`);
      const apis = lessons.flatMap((lesson) => lesson.steps).find(({ id }) => id === step)?.apis ?? [];
      for (const api of apis.filter((api) => api === (named ?? api))) {
        await choose(tab, api);
        for (const task of own.filter((task) => api === (task.api ?? api))) {
          try {
            doInTerminal(task, api);
            if (!saysWhere) await doInBook(tab, `#${editors[place]}`, task);
          } catch (cause) {
            throw new Error(`${step} under ${api}: ${task.edits}`, { cause });
          }
        }
      }
    }
  });
}
