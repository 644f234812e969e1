// Elements that several views share. Data reaches the page only through `h`, which makes strings
// into text nodes, and becomes an address only through `href` or `external`.

/** An element. Attributes and children that are `null`, `undefined` or `false` are left out. */
function h(tag, attributes, ...children) {
  const isPresent = (value) => value !== null && value !== undefined && value !== false;
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (isPresent(value)) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter(isPresent));
  return element;
}

/** The address of a view: `#cases?topic=groups`. */
function href(view, params = {}) {
  const query = new URLSearchParams(Object.entries(params).filter(([, value]) => value)).toString();
  return query ? `#${view}?${query}` : `#${view}`;
}

const link = (view, params, ...children) => h("a", { href: href(view, params) }, children);

/** A link out of the page if `url` is http(s), and plain text otherwise. */
const external = (url, text = url) =>
  /^https?:\/\/\S+$/i.test(url) ? h("a", { href: url, rel: "noreferrer" }, text) : h("span", {}, text);

const code = (text) => h("code", {}, text);
const muted = (...children) => h("span", { class: "muted" }, children);
const spoken = (text) => h("span", { class: "spoken" }, text);
const tag = (text, kind = "") => h("span", { class: `tag ${kind}` }, text);
const levelTag = (level) => tag(level, `level-${level}`);
const oursTag = (parser) => parser.isOurs && [" ", tag("ours", "ours")];
const notice = (...children) => h("p", { class: "notice" }, children);
const partialNotice = () => data.partial && notice(data.partial);
const heading = (...children) => h("h1", { tabindex: -1 }, children);
const columnHead = (...children) => h("th", { scope: "col" }, children);
const joined = (items, separator) => items.filter(Boolean).map((item, index) => [index > 0 && separator, item]);
const metaLine = (...items) => h("p", { class: "meta" }, joined(items, " · "));
const crumbs = (...links) => h("p", { class: "crumbs" }, joined(links, " / "));
const number = (value) => value.toLocaleString("en");
const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

/** Text in which pairs of backticks mark code. */
const prose = (text) => text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? code(part) : part));

const parserLink = (parser) => [link("parser", { name: parser.key }, parser.key), oursTag(parser)];
const parserList = (list) => h("ul", { class: "names" }, list.map((parser) => h("li", {}, parserLink(parser))));
const caseLink = (testCase, parser) => link("case", { id: testCase.id, parser: parser?.key }, prose(testCase.fact));

/** Where a clause comes from. */
const citation = (clause) => external(clause.url, clause.source);

/** The attributes of the part of a view that its address points at, which gets the focus. */
const target = (isTarget) => (isTarget ? { "data-target": "", tabindex: -1 } : {});

/** A share of checks passed, rounded down so that only a full score reads as 100%. */
const percent = ({ passed, judged }) => `${Math.floor((passed * 100) / judged)}%`;
const fraction = ({ passed, judged }) => `${passed}/${judged}`;
const checksPassed = ({ passed, judged }) => `${number(passed)} of ${count(judged, "check")} passed`;

const GRADES = [
  { from: 100, name: "full", label: "100%" },
  { from: 95, name: "high", label: "95% or more" },
  { from: 80, name: "middle", label: "80% or more" },
  { from: 0, name: "low", label: "under 80%" },
];

const gradeClass = ({ passed, judged }) => `grade-${GRADES.find(({ from }) => passed * 100 >= from * judged).name}`;

/** `files` as a share of the survey's. */
function shareText(files) {
  const share = (files * 100) / data.survey.files;
  return files === 0 ? "0%" : share < 0.1 ? "<0.1%" : `${share.toFixed(1)}%`;
}

/** A part of a view that is drawn anew when a control changes. The controls themselves stay, or typing in one would break off. */
const live = (...children) => h("div", { class: "live" }, children);

/** A handler by which a control sets one parameter. It replaces the address, so that Back does not undo it key by key. */
const refine = (name) => (event) => {
  const { view, params } = currentRoute();
  history.replaceState(null, "", href(view, { ...params, cause: null, choice: null, [name]: event.target.value }));
  dispatchEvent(new Event("refine"));
};

function currentRoute() {
  const [, view, query] = /^#?([^?]*)\??(.*)$/s.exec(location.hash);
  return { view: view || "matrix", params: Object.fromEntries(new URLSearchParams(query)) };
}

/** A drop-down list that sets one parameter of the address. */
function filter(label, name, options, anyLabel) {
  const chosen = currentRoute().params[name];
  // An address from another report may name something that this one lacks: show what was asked for.
  const all = !chosen || options.includes(chosen) ? options : [...options, chosen];
  return h("label", {}, h("span", {}, label),
    h("select", { id: `filter-${name}`, onchange: refine(name) },
      h("option", { value: "" }, anyLabel),
      all.map((option) => h("option", { value: option, selected: option === chosen && "" }, option))));
}

function copyLinkButton() {
  const status = h("span", { class: "meta", role: "status" });
  const onclick = async () => {
    try {
      await navigator.clipboard.writeText(location.href);
      status.textContent = "Copied.";
    } catch {
      // Only a secure page may write to the clipboard.
      const address = h("input", { readonly: "", value: location.href, "aria-label": "The link to copy" });
      status.replaceChildren(address);
      address.select();
    }
  };
  return h("div", { class: "copy" }, status, h("button", { type: "button", onclick }, "Copy link"));
}

function clauseBlock(clause) {
  return h("div", { class: "clause" },
    h("p", {}, prose(clause.says)),
    clause.quote && h("p", {}, muted("In the source’s words: "), h("q", {}, prose(clause.quote))),
    clause.dispute && h("p", {}, h("b", {}, "Disputed: "), prose(clause.dispute)),
    clause.choice && h("p", {}, h("b", {}, "The reference: "), prose(clause.choice)),
    metaLine(citation(clause), code(clause.id), clause.choice && link("questions", { id: clause.id }, "Who chose what")));
}

const notationNote = () => h("p", { class: "meta" }, prose("`\\n`, `\\r`, `\\t` and `\\xE9` are one byte each; `\\{3:ab\\}` is `ababab`."));

/** Lines of `[number or null, text]`, with a mark on the `deciding` numbers and wherever numbers are left out. */
function listing(lines, deciding = []) {
  if (lines.length === 0) return h("p", { class: "listing empty" }, "(empty)");
  const row = ([line, text], index) => {
    const gap = line === null ? 0 : line - (lines[index - 1]?.[0] ?? 0) - 1;
    const decides = line !== null && deciding.includes(line);
    const parts = text.split(/(\\x[0-9A-F]{2}|\\\{\d+:|\\[nrti\\}])/);
    return [
      gap > 0 && h("div", { class: "line gap" }, h("span", { class: "number" }, "⋮"), `${count(gap, "line")} not shown`),
      h("div", { class: decides ? "line deciding" : "line" },
        line !== null && h("span", { class: "number" }, line),
        h("code", {}, parts.map((part, at) => (at % 2 ? h("span", { class: "escape" }, part) : part))),
        decides && h("span", { class: "mark" }, "decides")),
    ];
  };
  return h("div", { class: "listing" }, lines.map(row));
}

const ANSWER_MARKS = { expected: ["✓", "as expected"], wrong: ["✗", "wrong"], differs: ["≠", "another choice"] };

/** An answer with a sign for its kind, so that colour is never the only clue. */
function answerLabel({ kind, text }) {
  const [sign, meaning] = ANSWER_MARKS[kind] ?? [];
  return h("span", { class: `answer ${kind}` },
    sign && [h("span", { "aria-hidden": "true" }, `${sign}\u00a0`), spoken(`${meaning}: `)], text);
}

const notFound = (what, name) => [
  heading(`No such ${what}`),
  h("p", {}, `This report has no ${what} called `, code(name ?? ""), ". ", link("matrix", {}, "See all parsers"), "."),
];
