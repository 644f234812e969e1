// `#cases?q=&topic=&level=&failing=`: the list of cases, searched and filtered.

function casesView(params) {
  const found = findCases(params);
  return [
    heading("Cases"),
    h("p", { class: "lead" }, "Each case is one input, the fact that it tests, and the answers that follow from its clause."),
    h("div", { class: "filters", role: "search" },
      h("label", { class: "search" }, h("span", {}, "Search"),
        h("input", { id: "search", type: "search", value: params.q, placeholder: "A word, a line of a file, or the id of a case, cause or clause", oninput: refine("q") })),
      filter("Topic", "topic", topics, "All topics"),
      filter("Level", "level", LEVELS, "All levels"),
      filter("Failing for", "failing", runParsers.map((parser) => parser.key), "No filter")),
    h("div", { class: "meta", role: "status" },
      live(found.length > 0 ? `${number(found.length)} of ${count(cases.size, "case")}` : "No case matches. Try fewer words or filters.")),
    live(h("ul", { class: "case-list" }, found.map((testCase) => caseRow(testCase, params)))),
  ];
}

function findCases({ q = "", topic, level, failing }) {
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const parser = parsersByKey.get(failing);
  const hasWords = (text) => words.every((word) => text.includes(word));
  return data.cases.filter((testCase) =>
    isIn(testCase, topic) &&
    (!level || levelsOf(testCase).includes(level)) &&
    (!failing || (parser && fails(parser, testCase, level))) &&
    (words.length === 0 || hasWords(searchText(testCase, parser ? [parser] : runParsers))));
}

/** All the words of a case, with the ids of the faults and causes that it shows in `among`. */
function searchText(testCase, among) {
  const { id, fact, topic, clause, note, sources, lines, checks } = testCase;
  const texts = [id, fact, topic, clause, clauses.get(clause)?.source, note, ...sources];
  const behind = among.flatMap((parser) => [...faultsIn(parser, testCase).map((fault) => fault.id), ...missesOf(parser, testCase).map((miss) => miss.cause)]);
  return [...texts, ...behind, ...lines.map(([, text]) => text), ...checks.map((check) => check.question)].join("\n").toLowerCase();
}

/** A case may have checks of several levels. Under a filter, its row tells only of those at that level. */
function caseRow(testCase, { q, topic, level, failing: parser }) {
  const asked = runParsers.filter((parser) => wasAsked(parser, testCase, level));
  const failing = asked.filter((parser) => fails(parser, testCase, level)).length;
  const differing = asked.filter((parser) => missesOf(parser, testCase, level).length > 0).length;
  const tally = failing > 0 ? { kind: "wrong", text: `${failing} of ${asked.length} fail` }
    : differing > 0 ? { kind: "differs", text: `${differing} of ${asked.length} differ` }
    : asked.length > 0 ? { kind: "expected", text: `all ${asked.length} agree` }
    : { kind: "unasked", text: "none asked" };
  const levels = levelsOf(testCase);
  const chosen = levels.filter((its) => !level || its === level).length;
  return h("li", {},
    h("div", {},
      link("case", { id: testCase.id, parser, q, topic, level, failing: parser }, prose(testCase.fact)),
      metaLine([levelTag(level || testCase.level), chosen < levels.length && ` ${chosen} of its ${levels.length} checks`], testCase.topic, code(testCase.id))),
    answerLabel(tally));
}
