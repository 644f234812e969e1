// `#case?id=&parser=`: one case, with its bytes, its clause and everyone's answers. The parameters of the list
// that led here may follow.

function caseView(params) {
  const testCase = cases.get(params.id);
  if (!testCase) return notFound("case", params.id);
  const chosen = parsersByKey.get(params.parser);
  const { q, topic, level, failing } = params;
  const search = { q, topic, level, failing };
  const isFromSearch = Object.values(search).some(Boolean);
  return [
    isFromSearch
      ? crumbs(link("cases", {}, "Cases"), link("cases", search, joined([q && `“${q}”`, topic, level, failing && `failing for ${failing}`], ", ")))
      : crumbs(link("cases", {}, "Cases"), link("cases", { topic: testCase.topic }, testCase.topic)),
    heading(prose(testCase.fact)),
    metaLine(levelTag(testCase.level), code(testCase.id), chosen && ["Shown for ", parserLink(chosen)]),
    h("div", { class: "columns" }, inputSection(testCase), clauseSection(testCase)),
    !isVariant(testCase) && [h("h2", {}, "Checks"), checksTable(testCase)],
    h("h2", {}, "Everyone’s answers"),
    answersTable(testCase, chosen),
  ];
}

function inputSection(testCase) {
  if (isVariant(testCase)) {
    return h("section", {}, h("h2", {}, "A variant"),
      h("p", {}, "The plain files of the other cases are rewritten in this way, and each parser is asked again what it " +
        "had answered rightly. Where an answer changes, a small example is shown below."));
  }
  const isFile = typeof testCase.bytes === "number";
  return h("section", {},
    h("h2", {}, isFile ? ["robots.txt ", muted(count(testCase.bytes, "byte"))] : "Input"),
    listing(testCase.lines, testCase.checks.map((check) => check.line)),
    notationNote());
}

function clauseSection(testCase) {
  const clause = clauses.get(testCase.clause);
  return h("section", {},
    h("h2", {}, "Clause"),
    clause ? clauseBlock(clause) : h("p", { class: "muted" }, "This case cites no clause."),
    testCase.note && h("p", {}, h("b", {}, "Note: "), prose(testCase.note)),
    testCase.sources.length > 0 && [
      h("h3", {}, "Sources"),
      h("ul", { class: "sources" }, testCase.sources.map((source) => h("li", {}, external(source)))),
    ]);
}

function checksTable(testCase) {
  const hasReasons = testCase.checks.some((check) => check.why);
  const row = (check) => {
    // A question starts with its agent unless that is the default one.
    const asked = check.question.startsWith(`${check.agent} `) ? check.question.slice(check.agent.length + 1) : check.question;
    return h("tr", {},
      h("th", { scope: "row", class: "first" }, code(asked)),
      labelledCell("for", {}, code(check.agent)),
      h("td", {}, h("b", {}, check.expected), check.google && h("small", {}, `Google: ${check.google}`)),
      h("td", {}, levelTag(check.level)),
      hasReasons && h("td", { class: "remarks" }, check.why));
  };
  return scrollingTable("Checks", "plain stacked checks",
    h("thead", {}, h("tr", {},
      h("th", { scope: "col", class: "first" }, "Question"),
      ["Agent", "Expected", "Level"].map((name) => columnHead(name)),
      hasReasons && columnHead("Why"))),
    h("tbody", {}, testCase.checks.map(row)));
}

/** The parsers that were asked, from `chosen` through those that differ to those that agree; then the rest by name. */
function answersTable(testCase, chosen) {
  const columns = isVariant(testCase) ? [() => "Answer"] : testCase.checks.map((check) => () => code(check.question));
  const rows = runParsers
    .filter((parser) => parser.topics.has(testCase.topic))
    .map((parser) => ({ parser, answers: columns.map((_, index) => answerOf(parser, testCase, index)) }));
  const order = ({ parser, answers }) => {
    const kind = ["wrong", "differs", "expected", "unasked"].findIndex((kind) => answers.some((answer) => answer.kind === kind));
    return parser === chosen ? -1 : kind;
  };
  rows.sort((a, b) => order(a) - order(b));
  const hasRemarks = rows.some(({ answers }) => answers.some((answer) => answer.kind !== "expected"));
  const row = ({ parser, answers }) =>
    h("tr", { class: parser === chosen && "chosen" },
      h("th", { scope: "row", class: "first" }, parserLink(parser), rightAnswers(answers)),
      answers.map((answer, index) => labelledCell(columns[index](), { class: `is-${answer.kind}` }, answerLabel(answer))),
      hasRemarks && h("td", { class: "remarks" }, remarks(parser, testCase, answers)));
  const absent = (label, list) => list.length > 0 && h("div", { class: "absent" }, muted(label), parserList(list));
  return [
    h("p", { class: "meta" }, joined(Object.values(ANSWER_MARKS).map((mark) => mark.join(" ")), " · ")),
    scrollingTable("Each parser’s answers", "plain stacked answers",
      h("thead", {}, h("tr", {},
        h("th", { scope: "col", class: "first" }, "Parser"),
        columns.map((column) => columnHead(column())),
        hasRemarks && columnHead("Fault or choice"))),
      h("tbody", {}, rows.map(row))),
    absent("Not supported by", runParsers.filter((parser) => !parser.topics.has(testCase.topic))),
    absent("Skipped", parsers.filter((parser) => !parser.wasRun)),
  ];
}

/** On a narrow screen, this stands for the ticks. */
function rightAnswers(answers) {
  const right = answers.filter((answer) => answer.kind === "expected").length;
  return right > 0 && h("span", { class: "label expected" }, right === answers.length ? " ✓\u00a0as expected" : ` ✓\u00a0${right} of ${answers.length}`);
}

/** The faults, choices and messages behind a parser's answers, each once, and the example of a failed variant. */
function remarks(parser, testCase, answers) {
  const misses = missesOf(parser, testCase);
  const faults = faultsIn(parser, testCase).map((fault) => faultLink(parser, fault, code(fault.id)));
  const choices = parser.choices.filter((choice) => choice.cases.includes(testCase.id))
    .map((choice) => link("parser", { name: parser.key, choice: choice.id }, code(choice.id)));
  const messages = new Set(answers.map((answer) => answer.message).filter(Boolean));
  const example = parser.results.get(testCase.id)?.example;
  return [
    joined([...faults, ...choices], ", "),
    [...messages].map((message) => h("small", {}, prose(message))),
    example && [
      h("small", {}, `Fails ${count(example.of, "rewritten case")}, such as `,
        cases.has(example.case) ? link("case", { id: example.case, parser: parser.key }, example.case) : example.case, ":"),
      listing(example.lines),
      misses.map((miss) => h("small", {}, code(miss.question), `: expected ${miss.expected}, got ${miss.got}`)),
    ],
  ];
}
