// What someone who chooses a parser asks first: its faults, the real files that they touch, and its speed.

const GROWTHS = ["linear", "quadratic", "polynomial", "exponential"];
const fastest = Math.min(...parsers.map((parser) => parser.seconds ?? Infinity));
const countedFaults = (parser, level) => parser.faults.filter((fault) => fault.counts && (!level || fault.level === level));

/** Each has a `value`, in which less is better and `null` is unknown, and `show`s a known one with a detail. */
const MEASURES = [
  {
    id: "faults",
    name: "Faults",
    hint: "that break the RFC",
    unknown: "not asked",
    value: (parser) => (clauseScore(parser.total.must).judged > 0 ? countedFaults(parser, "must").length : null),
    show: (value, parser) => [number(value), `of ${countedFaults(parser).length} in all`],
  },
  {
    id: "real",
    name: "Real files",
    hint: "with a wrong answer",
    unknown: "not surveyed",
    value: (parser) => parser.real?.wrong ?? null,
    show: (value) => [shareText(value), `${number(value)} of ${number(data.survey.files)}`],
  },
  {
    id: "speed",
    name: "Time",
    hint: "against the fastest",
    unknown: "not measured",
    value: (parser) => parser.seconds && parser.seconds / fastest,
    show: (value) => [`${value.toLocaleString("en", { minimumSignificantDigits: 2, maximumSignificantDigits: 2 })}×`],
  },
  {
    id: "growth",
    name: "Growth",
    hint: "of time, at worst",
    unknown: "not measured",
    value: (parser) => (parser.cost.growth ? GROWTHS.indexOf(parser.cost.growth) : null),
    show: (value) => [h("span", { class: `growth ${GROWTHS[value]}` }, GROWTHS[value])],
  },
];

function measured(measure, parser) {
  const value = measure.value(parser);
  if (value === null) return h("span", { class: "unknown" }, measure.unknown);
  const [lead, detail] = measure.show(value, parser);
  return [h("b", {}, lead), detail && [" ", h("small", {}, detail)]];
}

/** The parsers of `list` that judge URLs, in their rank or by the measure called `sort`. */
function overview(list, params) {
  const rows = list.filter((parser) => parser.wasRun && !parser.supports.includes("no-check"));
  if (rows.length === 0) return false;
  const sorting = MEASURES.find((measure) => measure.id === params.sort);
  if (sorting) rows.sort((a, b) => (sorting.value(a) ?? Number.MAX_VALUE) - (sorting.value(b) ?? Number.MAX_VALUE));
  const head = (id, name, hint) =>
    h("th", { scope: "col", class: `measure-${id ?? "rank"}`, "aria-sort": sorting?.id === id && (id ? "ascending" : "descending") },
      h("a", { id: `sort-${id ?? "rank"}`, href: href("matrix", { ...params, sort: id }), title: "Sort by this" }, name), h("small", {}, hint));
  const rival = (parser) => rows.find((other) => other !== parser && !other.isOurs && other.language === parser.language) ?? rows.find((other) => other !== parser);
  const row = (parser) =>
    h("tr", {},
      h("th", { scope: "row" }, parserLink(parser), " ", h("small", {}, joined([parser.language, parser.version], " · "))),
      h("td", { class: "measure-rank" }, h("b", {}, clauseScore(parser.total.must).judged > 0 ? fraction(clauseScore(parser.total.must)) : "–")),
      MEASURES.map((measure) => h("td", { class: `measure-${measure.id}` }, measured(measure, parser))),
      h("td", { class: "action" }, rival(parser) && link("compare", { a: parser.key, b: rival(parser).key }, "Compare", spoken(` ${parser.key}`))));
  const table = scrollingTable("Faults, real files, time and growth of each parser", "plain overview",
    h("thead", {}, h("tr", {},
      columnHead("Parser"),
      head(undefined, "Clauses", "required and met"),
      MEASURES.map(({ id, name, hint }) => head(id, name, hint)),
      h("th", { scope: "col", class: "action" }, spoken("Compare")))),
    h("tbody", {}, rows.map(row)));
  return [withArrowKeys(table, "th a"), measureNotes()];
}

function measureNotes() {
  const isTimed = Number.isFinite(fastest);
  return h("ul", { class: "footnotes" },
    h("li", {}, "A fault is one thing to fix, however many checks show it. Those on page tags and fetching are not counted here, nor are hangs."),
    h("li", {}, surveyNote()),
    isTimed && h("li", {}, `Time is that to ${data.speed.workload}, measured inside each parser’s own process in this one run. ` +
      "Take small differences lightly.", !data.speed.isOptimised && " This is a debug build, which slows the Rust parsers."),
    h("li", {}, "Growth is how the time rises with the size of a hostile file or URL."));
}

function surveyNote() {
  if (!data.survey) return prose("No real files were surveyed for this report; `report --survey FILE` adds them.");
  const { files, questions, complete } = data.survey;
  const counted = parsers.some((parser) => parser.surveyed && !parser.real)
    ? "The survey is of release 0.1.0, which saved no totals, and counted URLs that are spelt as no site would."
    : "A wrong verdict, delay or sitemap counts; a choice on an open question, or a URL spelt as no site would, does not.";
  return `The real files are ${count(files, "robots.txt file")} from ${surveySource()}. ${questions} ${counted}${complete ? "" : " The survey is incomplete."}`;
}

const surveySource = () => data.survey.sources ?? "a source that the survey does not name";
