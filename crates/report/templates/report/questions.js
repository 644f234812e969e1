// `#questions?id=`: what no source settles, what the reference chose, and who chose what.

function questionsView(params) {
  const openCases = data.cases.filter((testCase) => levelsOf(testCase).includes("open"));
  const byClause = groupBy(openCases, (testCase) => clauses.get(testCase.clause));
  const questions = data.clauses.filter((clause) => clause.choice && (byClause.has(clause) || clause.id === params.id));
  const others = openCases.filter((testCase) => !questionOf(testCase));
  return [
    heading("Open questions"),
    h("p", { class: "lead" }, "No source settles these, so no answer to them is wrong. The reference has to choose; here is why, and what the others do."),
    questions.map((clause) => questionCard(clause, byClause.get(clause) ?? [], clause.id === params.id)),
    others.length > 0 && h("section", { class: "card question" }, h("h2", {}, "Other open points"), whoChoseWhat(others, false)),
    openCases.length === 0 && notice("No case in this report has an open check."),
  ];
}

function questionCard(clause, itsCases, isTarget) {
  return h("section", { class: "card question", ...target(isTarget) },
    h("h2", {}, prose(clause.says)),
    metaLine(link("questions", { id: clause.id }, code(clause.id)), citation(clause)),
    h("dl", { class: "pairs" },
      h("dt", {}, "The reference"), h("dd", {}, prose(clause.choice)),
      clause.reason && [h("dt", {}, "Why"), h("dd", {}, prose(clause.reason))]),
    itsCases.length > 0 && whoChoseWhat(itsCases, isTarget));
}

/** A parser's answers to the open checks of a case, as far as they are choices. */
const openAnswers = (parser, testCase) =>
  openChecks(testCase)
    .map((index) => ({ question: testCase.checks[index].question, ...answerOf(parser, testCase, index) }))
    .filter(isChoice);

/** Who sides with the reference on all of `itsCases`, who does not, and on request each answer. */
function whoChoseWhat(itsCases, isOpen) {
  const sides = groupBy(runParsers, (parser) => {
    const answers = itsCases.flatMap((testCase) => openAnswers(parser, testCase));
    if (answers.length === 0) return "unasked";
    return answers.every((answer) => answer.kind === "expected") ? "same" : "other";
  });
  const side = (label, list) => list && [h("dt", {}, `${label} (${list.length})`), h("dd", {}, parserList(list))];
  return [
    h("dl", { class: "pairs" }, side("Choose the same", sides.get("same")), side("Answer otherwise", sides.get("other"))),
    h("details", { open: isOpen && "" },
      h("summary", {}, `Who chose what, in ${count(itsCases.length, "case")}`),
      itsCases.map(choicesInCase)),
  ];
}

function choicesInCase(testCase) {
  const asked = runParsers.filter((parser) => openAnswers(parser, testCase).length > 0);
  const camps = groupBy(asked, (parser) => JSON.stringify(openAnswers(parser, testCase).map(({ question, text }) => [question, text])));
  const camp = (members) => [
    h("dt", {}, openAnswers(members[0], testCase).map((answer) => h("div", {}, code(answer.question), " ", answerLabel(answer)))),
    h("dd", {}, parserList(members)),
  ];
  return [h("h3", {}, caseLink(testCase)), h("dl", { class: "pairs camps" }, [...camps.values()].map(camp))];
}
