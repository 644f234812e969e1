// `#compare?a=&b=`: where two parsers differ, by fault and on open questions.

function compareView(params) {
  const keys = runParsers.map((parser) => parser.key);
  const pair = [params.a, params.b].map((key) => runParsers.find((parser) => parser.key === key));
  const isReady = pair.every(Boolean) && pair[0] !== pair[1];
  const unknown = [params.a, params.b].find((key) => key && !keys.includes(key));
  return [
    live(heading(isReady ? `${pair[0].key} and ${pair[1].key}` : "Compare two parsers")),
    h("div", { class: "filters" }, filter("First parser", "a", keys, "Choose"), filter("Second parser", "b", keys, "Choose"), copyLinkButton()),
    live(isReady ? comparison(...pair) : notice(unknown ? ["This report has no results of ", code(unknown), "."] : "Choose two different parsers.")),
  ];
}

function comparison(a, b) {
  const [ofA, ofB] = [[a, b], [b, a]].map(([parser, other]) => groupBy(parser.faults, (fault) => sharing(parser, fault, other)));
  const cards = (parser, faults, remark) => h("ol", { class: "cards" }, faults.map((fault) => faultCard(parser, fault, { remark: remark?.(fault) })));
  const own = (parser, sorted, other) => {
    const faults = parser.faults.filter((fault) => sorted.get("own")?.includes(fault) || sorted.get("partly")?.includes(fault));
    const remark = (fault) => sorted.get("partly")?.includes(fault) && `${other.key} fails some of its checks too`;
    return h("section", { class: "own" },
      h("h2", {}, `Where ${parser.key} fails and ${other.key} passes `, muted(count(faults.length, "fault"))),
      faults.length > 0 ? cards(parser, faults, remark) : notice("Nowhere, of the checks that both were asked."));
  };
  const folded = (kind, words) => [[a, ofA, b], [b, ofB, a]].map(([parser, sorted, other]) => sorted.has(kind) &&
    h("details", { class: kind }, h("summary", {}, `${count(sorted.get(kind).length, "fault")} of ${parser.key} ${words(other)}`), cards(parser, sorted.get(kind))));
  const rest = [folded("shared", (other) => `whose checks ${other.key} fails too`), folded("unasked", (other) => `on what ${other.key} was not asked`)];
  return [
    partialNotice(),
    scrollingTable("The two side by side", "plain sides",
      h("thead", {}, h("tr", {}, h("td", {}), [a, b].map((parser) => columnHead(parserLink(parser), h("small", {}, joined([parser.language, parser.version], " · ")))))),
      h("tbody", {}, MEASURES.map((measure) =>
        h("tr", {}, h("th", { scope: "row" }, measure.name, " ", h("small", {}, measure.hint)), [a, b].map((parser) => h("td", {}, measured(measure, parser))))))),
    h("div", { class: "columns even" }, own(a, ofA, b), own(b, ofB, a)),
    rest.flat().some(Boolean) && [h("h2", {}, "Their other faults"), rest],
    openDifferences(a, b),
    h("p", { class: "muted" }, prose("To see what a switch would change on your own sites, run `robots-conformance survey` with `--baseline`.")),
    data.survey && h("p", { class: "meta" }, surveyNote()),
  ];
}

/** How `other` does on the checks that `parser` fails in the cases of `fault`: `own`, `partly`, `shared` or `unasked`. */
function sharing(parser, fault, other) {
  const kinds = new Set(fault.cases.map((id) => cases.get(id)).flatMap((testCase) =>
    missesOf(parser, testCase).filter((miss) => miss.fails).map((miss) => answerOf(other, testCase, miss.check).kind)));
  const passes = kinds.has("expected") || kinds.has("differs");
  if (kinds.has("wrong")) return passes ? "partly" : "shared";
  return passes ? "own" : "unasked";
}

function openDifferences(a, b) {
  const rows = data.cases.flatMap((testCase) =>
    openChecks(testCase)
      .map((index) => ({ testCase, question: testCase.checks[index].question, answers: [a, b].map((parser) => answerOf(parser, testCase, index)) }))
      .filter(({ answers }) => answers.every(isChoice) && answers[0].text !== answers[1].text));
  const byQuestion = groupBy(rows, ({ testCase }) => questionOf(testCase));
  const row = ({ testCase, question, answers }) =>
    h("tr", {}, h("th", { scope: "row" }, link("case", { id: testCase.id }, code(question)), h("small", {}, prose(testCase.fact))), answers.map(({ text }) => h("td", {}, text)));
  const card = ([clause, itsRows]) =>
    h("details", { class: "card open-difference" },
      h("summary", {}, clause ? prose(clause.says) : "Other open points", " ", muted(count(itsRows.length, "answer"))),
      h("table", { class: "plain sides" },
        h("thead", {}, h("tr", {}, columnHead("Asked"), columnHead(a.key), columnHead(b.key))), h("tbody", {}, itsRows.map(row))),
      clause && metaLine(link("questions", { id: clause.id }, "Who chose what")));
  return [
    h("h2", {}, "Where they choose differently ", muted(count(byQuestion.size, "open question"))),
    byQuestion.size > 0 ? [h("p", { class: "muted" }, "Nothing settles these, so neither is wrong."), [...byQuestion].map(card)]
      : notice("They agree on every open check that both answered."),
  ];
}
