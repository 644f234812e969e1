// `#fault?parser=&id=`: one fault of one parser, with all that its maintainer needs.

const CASES_SHOWN_AT_FIRST = 3;

function faultView(params) {
  const parser = parsersByKey.get(params.parser);
  const fault = parser?.faults.find((fault) => fault.id === params.id);
  if (!fault) return parser ? notFound("fault", params.id) : notFound("parser", params.parser);
  const clause = clauses.get(fault.clause);
  return [
    crumbs(link("matrix", {}, "Parsers"), link("parser", { name: parser.key }, parser.key)),
    heading(`${parser.name}: `, prose(fault.title)),
    h("div", { class: "toolbar" },
      metaLine(faultLevel(fault), code(fault.id), parser.version && `Version ${parser.version}`),
      copyLinkButton()),
    h("div", { class: "columns even" },
      h("section", { class: "example" }, h("h2", {}, "The smallest input that fails"), sampleCard(fault.example, "wrong")),
      h("section", { class: "twin" }, h("h2", {}, "The nearest that passes"),
        fault.twin ? [sampleCard(fault.twin, "expected"), h("pre", { class: "difference", "aria-label": "The difference" }, fault.difference)]
          : h("p", { class: "muted" }, "No small change to the input made the parser answer rightly."))),
    notationNote(),
    h("div", { class: "columns even" },
      h("section", {}, h("h2", {}, "Clause"),
        clause ? clauseBlock(clause) : h("p", { class: "muted" }, "Its cases cite no clause that settles this; each says why its answer holds."),
        fault.level === "open" && h("p", {}, "Any answer would do here, but a crash or a hang is none.")),
      h("section", { class: "real" }, h("h2", {}, "On real files"), realFilesOf(parser, fault))),
    fault.causes.length > 0 && [h("h2", {}, fault.causes.length > 1 ? "Causes" : "Cause"), fault.causes.map((cause) => causeNote(cause, parser))],
    fault.cases.length > 0 && [h("h2", {}, "Cases that it fails"), caseLinks(fault.cases, parser)],
  ];
}

const faultLink = (parser, fault, ...text) => link("fault", { parser: parser.key, id: fault.id }, text.length > 0 ? text : prose(fault.title));

/** A crash fails even where any answer would pass, and is then still no open question. */
const faultLevel = (fault) => (fault.level === "open" ? tag("any level", "level-convention") : levelTag(fault.level));

function sampleCard(sample, kind) {
  const pair = (label, ...value) => [h("dt", {}, label), h("dd", {}, value)];
  return [
    listing(sample.lines, [sample.line]),
    h("dl", { class: "pairs short" },
      sample.before.map((asked) => pair("After", asked)),
      sample.url ? pair("URL", code(sample.url), " for ", code(sample.agent)) : pair("Agent", code(sample.agent)),
      pair("Expected", h("b", {}, sample.expected), sample.why && muted(` (${sample.why})`)),
      pair("Got", answerLabel({ kind, text: sample.got }), sample.message && h("small", {}, prose(sample.message)))),
  ];
}

function realFilesOf(parser, { real }) {
  if (!parser.surveyed) return h("p", { class: "muted" }, "Not surveyed.");
  if (!real) return h("p", { class: "muted" }, "Not measured: the survey did not look for this fault, or cannot tell it from the parser’s others.");
  return [
    h("p", {}, "It changes an answer in ", h("b", {}, `${real.atLeast ? "at least " : ""}${number(real.files)} of ${count(data.survey.files, "file")}`),
      ` (${shareText(real.files)})`, real.unusual > 0 && `, and in ${number(real.unusual)} more if URLs are spelt unusually`, "."),
    h("p", { class: "meta" }, `The files are from ${surveySource()}. ${data.survey.questions}`),
  ];
}

function causeNote(cause, parser) {
  const hasIt = (fault) => fault.causes.some(({ id }) => id === cause.id);
  const others = runParsers.filter((other) => other !== parser && other.faults.some(hasIt));
  return [
    h("p", {}, code(cause.id), " ", prose(cause.summary), " ", prose(cause.cost)),
    others.length > 0 && h("p", { class: "meta" }, "Also in ", joined(others.map((other) => faultLink(other, other.faults.find(hasIt), other.key)), ", ")),
  ];
}

function caseLinks(ids, parser) {
  const list = (some) => h("ul", { class: "case-links" }, some.map((id) => h("li", {}, caseLink(cases.get(id), parser))));
  const rest = ids.slice(CASES_SHOWN_AT_FIRST);
  return [list(ids.slice(0, CASES_SHOWN_AT_FIRST)), rest.length > 0 && h("details", {}, h("summary", {}, count(rest.length, "more case")), list(rest))];
}

/** A fault in a list, which leads to its page. */
function faultCard(parser, fault, { isTarget = false, remark } = {}) {
  const clause = clauses.get(fault.clause);
  return h("li", { class: "card fault", ...target(isTarget) },
    h("div", {},
      h("h3", {}, faultLink(parser, fault)),
      fault.causes.length === 1 && h("p", {}, prose(fault.causes[0].summary)),
      metaLine(faultLevel(fault), code(fault.id), clause && citation(clause), fault.cases.length > 0 && count(fault.cases.length, "case"), remark)),
    shareMeter(parser, fault.real));
}

function shareMeter(parser, real) {
  if (!real) return data.survey && h("div", { class: "share unknown" }, parser.surveyed ? "not measured" : "not surveyed");
  const bar = h("span", {});
  bar.style.width = `${(real.files * 100) / data.survey.files}%`;
  return h("div", { class: "share" },
    h("b", {}, real.atLeast && "≥\u00a0", shareText(real.files)), " ", h("small", {}, "of real files"), h("div", { class: "bar" }, bar));
}
