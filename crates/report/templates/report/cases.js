// `#cases?q=&topic=&level=&failing=`: the list of cases, searched and filtered.

function casesView(params) {
  const status = h("p", { class: "meta", role: "status" });
  const list = h("ul", { class: "case-list" });
  const show = (selection) => {
    const found = findCases(selection);
    status.textContent = found.length > 0 ? `${number(found.length)} of ${count(cases.size, "case")}` : "No case matches. Try fewer words or filters.";
    list.replaceChildren(...found.map((testCase) => caseRow(testCase, parsersByKey.get(selection.failing))));
  };
  // Typing replaces the address, so that Back does not undo it letter by letter.
  const oninput = (event) => {
    const selection = { ...params, q: event.target.value };
    show(selection);
    history.replaceState(null, "", href("cases", selection));
  };
  show(params);
  return [
    heading("Cases"),
    h("p", { class: "lead" }, "Each case is one input, the fact that it tests, and the answers that follow from its clause."),
    h("div", { class: "filters", role: "search" },
      h("label", { class: "search" }, h("span", {}, "Search"),
        h("input", { id: "search", type: "search", value: params.q, placeholder: "A word, an id, a clause or a line of a file", oninput })),
      filter("Topic", "topic", topics, "All topics"),
      filter("Level", "level", LEVELS, "All levels"),
      filter("Failing for", "failing", runParsers.map((parser) => parser.key), "No filter")),
    status,
    list,
  ];
}

function findCases({ q = "", topic, level, failing }) {
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const parser = parsersByKey.get(failing);
  const hasWords = (text) => words.every((word) => text.includes(word));
  return data.cases.filter((testCase) =>
    (!topic || testCase.topic === topic) &&
    (!level || levelsOf(testCase).includes(level)) &&
    (!failing || (parser && fails(parser, testCase, level))) &&
    hasWords(searchText(testCase)));
}

function searchText({ id, fact, topic, clause, note, sources, lines, checks }) {
  const texts = [id, fact, topic, clause, clauses.get(clause)?.source, note, ...sources];
  return [...texts, ...lines.map(([, text]) => text), ...checks.map((check) => check.question)].join("\n").toLowerCase();
}

function caseRow(testCase, chosen) {
  const asked = runParsers.filter((parser) => parser.topics.has(testCase.topic) && parser.results.get(testCase.id)?.status !== "skipped");
  const failing = asked.filter((parser) => fails(parser, testCase)).length;
  const differing = asked.filter((parser) => missesOf(parser, testCase).length > 0).length;
  const tally = failing > 0 ? { kind: "wrong", text: `${failing} of ${asked.length} fail` }
    : differing > 0 ? { kind: "differs", text: `${differing} of ${asked.length} differ` }
    : asked.length > 0 ? { kind: "expected", text: `all ${asked.length} agree` }
    : { kind: "unasked", text: "none asked" };
  return h("li", {},
    h("div", {}, caseLink(testCase, chosen), metaLine(levelTag(testCase.level), testCase.topic, code(testCase.id))),
    answerLabel(tally));
}
