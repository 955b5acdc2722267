// The names on this page, which dom.js keeps from a browser's translator wherever they occur.

/** @type {Set<string>} */
const known = new Set();
/** @type {RegExp | undefined} */
let pattern;

/** @param {string[]} names */
export function noteNames(names) {
  const before = known.size;
  for (const name of names.map((each) => each.trim()).filter(Boolean)) {
    // It may open a sentence.
    known.add(name).add(name.charAt(0).toUpperCase() + name.slice(1));
  }
  if (known.size === before) return;
  const longestFirst = [...known].sort((a, b) => b.length - a.length);
  const either = longestFirst.map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|");
  // Older browsers: Safari 15 cannot look behind.
  pattern = new RegExp(`(^|[^\\p{L}\\p{N}])(${either})(?![\\p{L}\\p{N}])`, "gu");
}

/** Words and names by turns, beginning and ending with words, which may be empty. @param {string} text */
export function splitAtNames(text) {
  const parts = [];
  let from = 0;
  for (const { 1: before, 2: name, index } of pattern ? text.matchAll(pattern) : []) {
    parts.push(text.slice(from, index + before.length), name);
    from = index + before.length + name.length;
  }
  return [...parts, text.slice(from)];
}
