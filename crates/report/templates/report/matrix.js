// `#matrix?language=&sort=&level=`: what the report is, the overview, and every parser against every topic.

const LEVEL_MEANINGS = {
  must: "RFC 9309 requires it.",
  should: "RFC 9309 recommends it.",
  convention: "The RFC is silent, but the 1994 standard or the search engines settle it.",
  open: "Nothing settles it. Choices are shown, never scored.",
};

function matrixView(params) {
  const languages = [...new Set(parsers.map((parser) => parser.language).filter(Boolean))].sort();
  const chosen = parsers.filter((parser) => !params.language || parser.language === params.language);
  return [
    h("div", { class: "intro" },
      h("div", {},
        heading("robots.txt parsers compared"),
        h("p", { class: "lead" },
          `${count(runParsers.length, "parser")} on ${count(cases.size, "case")}, judged by `,
          external("https://www.rfc-editor.org/rfc/rfc9309", "RFC 9309"),
          ", the Robots Exclusion Protocol",
          data.survey ? `, and on ${count(data.survey.files, "real file")} from ${surveySource()}.` : ".")),
      h("div", { class: "filters" }, filter("Language", "language", languages, "All languages"))),
    partialNotice(),
    live(chosen.length === 0 ? notice("This report has no parser in that language.")
      : [overview(chosen.filter((parser) => !parser.isCrawler), params), matrixSection(chosen, params)]),
  ];
}

function matrixSection(list, params) {
  const level = SCORED_LEVELS.includes(params.level) ? params.level : "must";
  const levelLink = (other) =>
    h("a", { id: `level-${other}`, href: href("matrix", { ...params, level: other }), "aria-current": other === level && "true" }, other);
  const meaning = (name) => h("div", {}, h("dt", {}, levelTag(name)), h("dd", {}, LEVEL_MEANINGS[name]));
  return [
    h("h2", {}, "Scores by topic"),
    h("dl", { class: "levels" }, LEVELS.map(meaning)),
    h("div", { class: "toolbar" },
      h("div", { class: "switch", role: "group", "aria-labelledby": "switch-label" },
        h("span", { id: "switch-label" }, "Topics at level"), h("div", {}, SCORED_LEVELS.map(levelLink))),
      h("ul", { class: "legend", "aria-label": "Colours" },
        GRADES.map(({ name, label }) => h("li", {}, h("span", { class: `swatch grade-${name}` }), label)))),
    matrix(level, "Parser", list.filter((parser) => !parser.isCrawler)),
    crawlerMatrix(level, list.filter((parser) => parser.isCrawler)),
    h("ul", { class: "footnotes" },
      h("li", {}, "A clause is met when none of its checks fails; one that the parser does not support is not met. " +
        "At each level, the checks that cite no clause of that level count as one more clause."),
      h("li", {}, "Cost is the large inputs answered rightly without exponential time, and the worst growth of that time with the size of the input."),
      h("li", {}, "A topic’s score is the checks passed, of those that the parser can be asked. A dash means that there are none at that level."),
      h("li", {}, "Crawl-delay and Sitemap values are checked at convention. At must, those topics check only the verdicts in such files."),
      h("li", {}, "Parsers are ranked by the clauses met at must, then should, then convention. These leave out cost, tags, fetching and Request-rate."),
      list.some((parser) => parser.isOurs) &&
        h("li", {}, tag("ours", "ours"), " marks this suite’s own reference parser, in its RFC 9309 or Google dialect: a yardstick, not a contestant."),
      h("li", {}, "In the tables, the arrow keys move between links.")),
    remarkList(list.filter((parser) => parser.wasRun && parser.remarks.length > 0)),
  ];
}

function remarkList(list) {
  const item = (parser) => h("li", {}, h("b", {}, parser.key), ": ", prose(parser.remarks.join(" ")));
  return list.length > 0 && [h("h2", {}, "How each parser was asked"), h("ul", { class: "footnotes" }, list.map(item))];
}

function crawlerMatrix(level, crawlers) {
  const lead = "Each is judged by the requests that it makes. They are not ranked with the parsers, as they can be asked less.";
  return crawlers.length > 0 && [h("h2", {}, "Whole crawlers"), h("p", {}, lead), matrix(level, "Crawler", crawlers)];
}

function matrix(level, kind, rows) {
  if (rows.length === 0) return false;
  const groups = [
    ["Clauses met, and checks", SCORED_LEVELS],
    ["Cost", ["growth"]],
    [`Checks passed by topic: ${level}`, mainTopics],
    ["Not in total", sideTopics],
  ].filter(([, columns]) => columns.length > 0);
  const topicHead = (topic) => h("th", { scope: "col", class: "topic" }, link("cases", { topic, level }, topic));
  const totalHead = (name) => h("th", { scope: "col", class: name === level ? "total chosen" : "total" }, name);
  const table = scrollingTable(`${kind}s: clauses met, cost, and the checks passed in each topic at level ${level}`, "matrix",
    h("colgroup", {}),
    groups.map(([, columns]) => h("colgroup", { span: columns.length })),
    h("thead", {},
      h("tr", { class: "groups" },
        h("th", { scope: "col", rowspan: 2, class: "first" }, kind),
        groups.map(([name, columns]) => h("th", { scope: "colgroup", colspan: columns.length }, name))),
      h("tr", {}, SCORED_LEVELS.map(totalHead), totalHead("growth"), topics.map(topicHead))),
    h("tbody", {}, rows.map((parser) => matrixRow(parser, level))));
  return withArrowKeys(table, "tbody tr:first-child th a");
}

function matrixRow(parser, level) {
  const about = [parser.language, parser.version, parser.remarks.length > 0 && h("abbr", { title: parser.remarks.join(" ") }, "note")];
  const head = h("th", { scope: "row", class: "first" }, parserLink(parser), h("small", {}, joined(about, " · ")));
  if (!parser.wasRun) {
    const colspan = SCORED_LEVELS.length + 1 + topics.length;
    return h("tr", {}, head, h("td", { class: "skipped", colspan }, h("div", {}, tag("skipped"), " ", prose(parser.skipped))));
  }
  const totals = SCORED_LEVELS.map((total) => totalCell(parser, total));
  const cells = [];
  for (const topic of topics) {
    if (supportsTopic(parser, topic)) cells.push(topicCell(parser, topic, level));
    else if (cells.at(-1)?.className === "unsupported") cells.at(-1).colSpan += 1;
    else cells.push(h("td", { class: "unsupported" }, "not supported"));
  }
  return h("tr", {}, head, totals, costCell(parser), cells);
}

function totalCell(parser, level) {
  const { checks } = parser.total[level];
  const score = clauseScore(parser.total[level]);
  const title = `${parser.key}, total, ${level}: ${score.passed} of ${count(score.judged, "clause")} met; ${checksPassed(checks)}`;
  return scoreCell("score total", score, { href: href("parser", { name: parser.key, level }), title }, fraction(score), fraction(checks));
}

function topicCell(parser, topic, level) {
  const score = parser.topics.get(topic)[level];
  const title = `${parser.key}, ${topic}, ${level}: ${checksPassed(score)}`;
  return scoreCell("score", score, { href: href("parser", { name: parser.key, topic, level }), title }, percent(score), fraction(score));
}

function costCell(parser) {
  const { score, growth } = parser.cost;
  const title = `${parser.key}, cost: ${score.passed} of ${count(score.judged, "case")} passed`;
  return scoreCell("score total", score, { href: href("parser", { name: parser.key }), title }, fraction(score), growth);
}

function scoreCell(kind, score, attributes, lead, detail) {
  if (score.judged === 0) return h("td", { class: `${kind} none` }, h("span", { "aria-hidden": "true" }, "–"), spoken("no checks"));
  return h("td", { class: `${kind} ${gradeClass(score)}` }, h("a", attributes, h("b", {}, lead), " ", h("small", {}, detail)));
}
