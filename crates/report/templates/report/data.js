// The report's data, as `html.rs` writes it, and what can be asked of it. Nothing here draws.
// The files of this folder are joined into one module: this one first, `main.js` last.

const data = JSON.parse(document.getElementById("data").textContent);

const SCORED_LEVELS = ["must", "should", "convention"];
const LEVELS = [...SCORED_LEVELS, "open"];
const OUR_PARSERS = ["reference", "reference-google"];
/** Topics that count in no total. */
const SIDE_TOPICS = ["tags", "fetching", "request-rate"];

// Names come from adapters and case files, so they index Maps: an object would answer to `constructor`.
const clauses = new Map(data.clauses.map((clause) => [clause.id, clause]));
const cases = new Map(data.cases.map((testCase) => [testCase.id, testCase]));
const parsersByKey = new Map();

for (const parser of data.parsers) {
  // Two versions of one parser may be compared, and each needs a link of its own.
  const hasNamesake = data.parsers.some((other) => other !== parser && other.name === parser.name);
  let key = hasNamesake ? `${parser.name}@${parser.version}` : parser.name;
  while (parsersByKey.has(key)) key += "'";
  parsersByKey.set(key, {
    ...parser,
    key,
    isOurs: OUR_PARSERS.includes(parser.name),
    isCrawler: parser.supports.includes("crawler"),
    wasRun: parser.skipped === null,
    topics: new Map(Object.entries(parser.topics)),
    results: new Map(Object.entries(parser.results)),
  });
}

const parsers = [...parsersByKey.values()];
const runParsers = parsers.filter((parser) => parser.wasRun);
const mainTopics = data.topics.filter((topic) => !SIDE_TOPICS.includes(topic));
const sideTopics = SIDE_TOPICS.filter((topic) => data.topics.includes(topic));
const topics = [...mainTopics, ...sideTopics];

/** A variant rewrites the files of other cases, and has no file or checks of its own. */
const isVariant = (testCase) => testCase.checks.length === 0;

const levelsOf = (testCase) => (isVariant(testCase) ? [testCase.level] : testCase.checks.map((check) => check.level));

const isIn = (testCase, topic) => !topic || testCase.topic === topic;

/** The answers of `parser` to the case that are not the expected ones: at `level`, if one is given. */
const missesOf = (parser, testCase, level) => (parser.results.get(testCase.id)?.misses ?? []).filter((miss) => !level || miss.level === level);

const fails = (parser, testCase, level) => missesOf(parser, testCase, level).some((miss) => miss.fails);

const wasAsked = (parser, testCase, level) =>
  levelsOf(testCase).some((its, index) => (!level || its === level) && answerOf(parser, testCase, index).kind !== "unasked");

const faultsIn = (parser, testCase) => parser.faults.filter((fault) => fault.cases.includes(testCase.id));

const openChecks = (testCase) => [...testCase.checks.keys()].filter((index) => testCase.checks[index].level === "open");

/** The open question that a case cites, if it cites one. */
const questionOf = (testCase) => [clauses.get(testCase.clause)].find((clause) => clause?.choice);

/** A crash on an open check is a fault, and no choice. */
const isChoice = (answer) => answer.kind === "expected" || answer.kind === "differs";

/** What `parser` said to one check. Its `kind` is `expected`, `wrong`, `differs` or `unasked`. */
function answerOf(parser, testCase, index) {
  if (!parser.topics.has(testCase.topic)) return { kind: "unasked", text: "not supported" };
  const result = parser.results.get(testCase.id);
  const skip = result?.skipped.find(([check]) => check === index);
  if (skip || result?.status === "skipped") return { kind: "unasked", text: "not asked", message: skip?.[1] };
  const miss = result?.misses.find((miss) => isVariant(testCase) || miss.check === index);
  if (miss) return { kind: miss.fails ? "wrong" : "differs", text: miss.got, message: miss.message, miss };
  return { kind: "expected", text: testCase.checks[index]?.expected ?? "no answer changes" };
}

/** `items` in lists that share a key, in the order of first appearance. */
function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

/** The clauses met, as a score. Those that are not supported count as not met. */
const clauseScore = ({ met, broken, unsupported }) => ({ passed: met, judged: met + broken.length + unsupported.length });

const supportsTopic = (parser, topic) => parser.topics.has(topic) && !parser.undeclared.includes(topic);
