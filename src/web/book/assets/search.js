// Search. It matches parts of words, so that Chinese, which has no spaces, is found too.
"use strict";

{
  const MOST_RESULTS = 30;
  const dialog = one(document, "#search", HTMLDialogElement);
  const input = one(dialog, "input", HTMLInputElement);
  const list = one(dialog, "ul", HTMLElement);
  const index = document.createElement("script");

  /** @param {string} tag @param {(string | Node)[]} children */
  const element = (tag, ...children) => {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  };

  /** Other names for what the course calls the first of each. */
  const SYNONYMS = [
    "片元 片段", "片元着色器 像素着色器", "纹理 贴图", "缓冲 缓存", "法线 法向量", "向量 矢量", "插值 内插", "属性 attribute",
    "校正 矫正", "噪声 噪音", "裁剪 剪裁", "抗锯齿 反走样", "光线步进 射线步进", "mipmap 多级渐远",
    "colour color", "centre center", "grey gray", "neighbour neighbor", "anticlockwise counterclockwise",
  ].map((names) => names.split(" "));
  /** WebGL's `uniform2fv` is `uniform_2_f32_slice` in the lessons' Rust. @type {Record<string, string>} */
  const SPELLINGS = { f: "f(?:32)?", i: "i(?:32)?", v: "(?:v|slice)", ".": "\\." };
  const ASKING = /^(how (do i|to)|what (is|are)|why (is|are)) |为什么|是什么|什么是|怎么办|怎么|怎样|如何/g;
  const segmenter = new Intl.Segmenter("zh", { granularity: "word" });

  /** Finds a term under any of its names, whether or not its words are joined by underscores. @param {string} term */
  const patternFor = (term) => {
    const names = SYNONYMS.reduce((known, group) => known.flatMap((name) => {
      const used = group.find((word) => name.includes(word));
      return used ? group.map((word) => name.replace(used, word)) : [name];
    }), [term]);
    return new RegExp(names.map((name) => [...name].map((letter) => SPELLINGS[letter] ?? letter).join("_?")).join("|"), "gi");
  };

  /** Ways to cut a query into terms, from the strictest. Chinese has no spaces between its words. @param {string} query */
  const readings = (query) => {
    const terms = query.toLowerCase().replace(/\b(gl|glow)[.:]+(?=\w)/g, "").replaceAll("_", "").replace(ASKING, " ").match(/\d+\.\d+|\p{sc=Han}+|[a-z\d]+/gu) ?? [];
    /** @param {(chinese: string) => string[]} cut */
    const cutBy = (cut) => terms.flatMap((term) => (/\p{sc=Han}/u.test(term) ? cut(term) : [term]));
    const words = cutBy((chinese) => [...segmenter.segment(chinese)].map(({ segment }) => segment));
    const pairs = cutBy((chinese) => chinese.match(/..?/gu) ?? []);
    const allButOne = words.length > 2 && words.length < 7 ? words.map((_, left) => words.filter((_, index) => index !== left)) : [];
    const all = new Map([terms, pairs, words, ...allButOne].map((reading) => [reading.join(), reading]));
    return [...all.values()].filter((reading) => reading.length > 0).map((reading) => reading.map(patternFor));
  };

  /** @param {string} words @param {RegExp} term */
  const count = (words, term) => words.match(term)?.length ?? 0;

  /**
   * The passages that have every term, best first. Titles count for more than text, and text for more than code.
   * The course comes before the manual, and above all where it first speaks of the phrase, since there it is taught.
   * @param {RegExp[]} terms
   */
  const ranked = (terms) => {
    const phrase = new RegExp(terms.map((term) => `(?:${term.source})`).join("\\W?"), "gi");
    const course = PASSAGES.filter(({ address }) => /^\d/.test(address));
    const teacher = course.find(({ text }) => count(text, phrase) > 0) ?? course.find(({ code }) => count(code, phrase) > 0);
    const scored = PASSAGES.map((passage) => {
      const { address, page, heading, text, code } = passage;
      const each = terms.map((term) => {
        const inTitles = (address.includes("#row-") ? 4 : 10) * Math.sign(count(heading || page, term)) + count(page, term);
        return inTitles + 2 * Math.min(3, count(text, term)) + Math.sign(count(code, term)) + (passage === teacher ? 6 : 0);
      });
      const weight = (course.includes(passage) ? 3 : address.startsWith("docs-") ? 1 : 2) * (terms.length > 1 && count(heading + text, phrase) > 0 ? 5 : 1);
      return { passage, terms: [phrase, ...terms], score: each.reduce((product, factor) => product * factor, weight) };
    });
    return scored.filter((found) => found.score > 0).sort((a, b) => b.score - a.score);
  };

  /** @param {Passage} passage @param {RegExp[]} terms */
  const result = ({ address, page, heading, text, code }, terms) => {
    const all = text + code;
    const [match] = terms.flatMap((term) => [...all.matchAll(term)]);
    const [start, end] = match ? [match.index, match.index + match[0].length] : [0, 0];
    const before = (start > 40 ? "…" : "") + all.slice(Math.max(0, start - 40), start);
    const excerpt = element("span", before, element("mark", all.slice(start, end)), all.slice(end, end + 140), all.length > end + 140 ? "…" : "");
    const link = element("a", element("small", heading && page), element("b", heading || page), excerpt);
    link.setAttribute("href", dialog.dataset.base + address);
    link.addEventListener("click", () => dialog.close());
    return element("li", link);
  };

  const search = () => {
    if (typeof PASSAGES === "undefined") return;
    const found = readings(input.value).flatMap((terms) => ranked(terms).slice(0, MOST_RESULTS));
    const best = found.filter((hit, index) => found.findIndex((other) => other.passage === hit.passage) === index);
    list.replaceChildren(...best.slice(0, MOST_RESULTS).map(({ passage, terms }) => result(passage, terms)));
    one(dialog, "p", HTMLElement).hidden = best.length > 0 || input.value.trim() === "";
  };

  const open = () => {
    // The index is large, so it is loaded when it is first wanted.
    if (!index.src) document.head.append(Object.assign(index, { src: dialog.dataset.index, onload: search }));
    dialog.showModal();
    input.select();
  };

  input.addEventListener("input", search);
  one(document, "#find", HTMLElement).addEventListener("click", open);
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || dialog.open || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    open();
  });
  dialog.addEventListener("keydown", (event) => {
    const stops = [input, ...list.querySelectorAll("a")];
    const here = stops.findIndex((stop) => stop === document.activeElement);
    if (event.isComposing) return;
    else if (event.key === "Enter" && here === 0) stops[1]?.click();
    else if (event.key === "ArrowDown") stops[here + 1]?.focus();
    else if (event.key === "ArrowUp") stops[here - 1]?.focus();
    else return;
    event.preventDefault();
  });
}
