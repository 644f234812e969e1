// `#parser?name=&topic=&level=&cause=&choice=`: one parser's scores, its faults, and apart from them its choices.

function parserView(params) {
  const parser = parsersByKey.get(params.name);
  if (!parser) return notFound("parser", params.name);
  const extras = parser.supports.filter((feature) => !feature.startsWith("no-") && feature !== "caller-normalises");
  const top = [
    crumbs(link("matrix", {}, "Parsers")),
    heading(parser.name, oursTag(parser)),
    metaLine(parser.version && `Version ${parser.version}`, parser.language, extras.length > 0 && `Supports ${extras.join(", ")}`,
      parser.wasRun && link("compare", { a: parser.key }, "Compare with another")),
  ];
  if (!parser.wasRun) return [top, notice(tag("skipped"), " ", prose(parser.skipped))];
  return [
    top,
    partialNotice(),
    parser.remarks.length > 0 && notice(prose(parser.remarks.join(" "))),
    h("div", { class: "totals" }, SCORED_LEVELS.map((level) => totalCard(parser, level))),
    shortfalls(parser),
    h("div", { class: "filters" },
      filter("Topic", "topic", topics, "All topics"),
      filter("Level", "level", LEVELS, "All levels"),
      live(link("cases", { failing: parser.key, topic: params.topic, level: params.level }, "List the failing cases"))),
    live(faultList(parser, params), choiceList(parser, params)),
  ];
}

const reach = ({ real }) => real?.files ?? 0;

function faultList(parser, { topic, level, cause }) {
  const shows = (fault) => fault.cases.map((id) => cases.get(id)).some((testCase) => isIn(testCase, topic) && fails(parser, testCase, level));
  const shown = parser.faults.filter((fault) => !(topic || level) || shows(fault));
  const faults = shown.filter((fault) => !level || fault.level === level);
  const firmer = shown.filter((fault) => LEVELS.indexOf(fault.level) < LEVELS.indexOf(level));
  if (level === "open" && shown.length === 0) return false;
  const meant = faults.find((fault) => fault.id === cause) ?? faults.find((fault) => fault.causes.some(({ id }) => id === cause));
  faults.sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) || reach(b) - reach(a));
  return [
    h("h2", {}, "What goes wrong ", muted(count(faults.length, "fault"))),
    faults.length > 0 && [
      h("p", { class: "muted" }, `By level, then by ${parser.surveyed ? "the share of real files" : "the number of cases"}.`),
      h("ol", { class: "cards" }, faults.map((fault) => faultCard(parser, fault, { isTarget: fault === meant }))),
    ],
    firmer.length > 0 && h("p", { class: "notice firmer" }, `Checks at ${level} fail through faults of a firmer level: `,
      joined(firmer.map((fault) => faultLink(parser, fault, code(fault.id))), ", "), "."),
    shown.length === 0 && notice(whyNoFault(parser, topic, level)),
  ];
}

function whyNoFault(parser, topic, level) {
  if (topic && topics.includes(topic) && !supportsTopic(parser, topic)) return "The parser does not support this topic.";
  const selection = topic || level ? " in this selection" : "";
  const isAsked = data.cases.some((testCase) => isIn(testCase, topic) && wasAsked(parser, testCase, level));
  return isAsked ? `No check fails${selection}.` : `No check was asked${selection}.`;
}

function choiceList(parser, { topic, level, choice: meant }) {
  if (level && level !== "open") return false;
  const choices = parser.choices
    .map((choice) => ({ ...choice, cases: choice.cases.filter((id) => isIn(cases.get(id), topic)) }))
    .filter((choice) => choice.cases.length > 0)
    .sort((a, b) => clauses.has(b.id) - clauses.has(a.id) || reach(b) - reach(a));
  const card = (choice) => {
    const clause = clauses.get(choice.id);
    return h("li", { class: "card choice", ...target([choice, ...choice.causes].some(({ id }) => id === meant)) },
      h("div", {},
        h("h3", {}, clause ? prose(clause.says) : "Other open points"),
        choice.causes.map((cause) => h("p", {}, prose(cause.summary))),
        metaLine(levelTag("open"), clause && code(clause.id), clause && link("questions", { id: clause.id }, "Who chose what")),
        caseLinks(choice.cases, parser)),
      shareMeter(parser, choice.real));
  };
  const isAsked = data.cases.some((testCase) => isIn(testCase, topic) && wasAsked(parser, testCase, "open"));
  return (choices.length > 0 || level === "open") && [
    h("h2", {}, "Where it chooses otherwise ", muted(count(choices.length, "open question"))),
    h("p", { class: "muted" }, "These are ", link("questions", {}, "open questions"), ". They are no faults, and count in no score."),
    choices.length > 0 ? h("ol", { class: "cards" }, choices.map(card))
      : notice(isAsked ? "It chooses as the reference does." : "No check was asked in this selection."),
  ];
}

function totalCard(parser, level) {
  const score = clauseScore(parser.total[level]);
  if (score.judged === 0) return h("div", {}, h("span", {}, level), h("b", {}, "–"), h("small", {}, "no checks"));
  return h("a", { id: `total-${level}`, class: gradeClass(score), href: href("parser", { name: parser.key, level }) },
    h("span", {}, `${level} clauses`), h("b", {}, fraction(score)), h("small", {}, checksPassed(parser.total[level].checks)));
}

/** The clauses that are not met, by name, what large inputs cost, and the real files. */
function shortfalls(parser) {
  const pair = (label, ids) => ids.length > 0 && [h("dt", {}, label), h("dd", {}, joined(ids.map(code), ", "))];
  const { cost: { score, growth }, real } = parser;
  const unsupported = SCORED_LEVELS.flatMap((level) => parser.total[level].unsupported);
  return h("dl", { class: "pairs" },
    SCORED_LEVELS.map((level) => pair(`Not met: ${level}`, parser.total[level].broken)),
    pair("Not supported", [...unsupported, ...sideTopics.filter((topic) => parser.undeclared.includes(topic))]),
    growth && [h("dt", {}, "Cost"), h("dd", {}, `${score.passed} of ${count(score.judged, "case")} passed. Its growth is ${growth} at worst.`)],
    data.survey && [h("dt", {}, "Real files"), h("dd", {}, !real ? "Not surveyed." : [
      `Wrong on ${number(real.wrong)} of ${number(data.survey.files)} (${shareText(real.wrong)})`,
      real.unusual > 0 && `, and on ${number(real.unusual)} more if URLs are spelt unusually`,
      ".", h("small", {}, `From ${surveySource()}. ${data.survey.questions}`),
    ])]);
}
