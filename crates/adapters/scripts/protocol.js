// Puts a JavaScript function or class behind protocol 1. docs/other-languages.md describes both.
"use strict";

const { existsSync } = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");

// Before any parser is loaded, as a stray log must not pass for a reply.
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
const send = (message) => write(`${JSON.stringify(message)}\n`);

const isClass = (parser) => Boolean(parser.prototype?.allows || parser.tags);
const explain = (error) => (error instanceof Error ? `${error.name}: ${error.message}` : `thrown: ${String(error)}`);

function describe(parser, fallbackName) {
  const methods = parser.prototype ?? {};
  const features = {
    "crawl-delay": methods.crawlDelay,
    "request-rate": methods.requestRate,
    sitemaps: methods.sitemaps,
    fetch: parser.fetch,
    tags: parser.tags,
  };
  // Spreading leaves out the name that every function has.
  const { name = fallbackName, version, runtime, directives, notes, supports = [] } = { ...parser };
  const found = Object.keys(features).filter((feature) => features[feature]);
  const lacking = isClass(parser) && !methods.allows ? ["no-check"] : [];
  return { protocol: 1, name, version, runtime, directives, notes, supports: [...found, ...supports, ...lacking] };
}

async function verdicts(allows, urls) {
  const allowed = [];
  for (const url of urls) {
    const verdict = await allows(url);
    if (typeof verdict !== "boolean") throw new TypeError(`the verdict is of type ${typeof verdict}; return true or false`);
    allowed.push(verdict);
  }
  return allowed;
}

async function check(parser, robots, agent, urls) {
  if (!isClass(parser)) return { allowed: await verdicts((url) => parser(robots, agent, url), urls) };
  const parsed = new parser(robots, agent);
  return {
    allowed: await verdicts((url) => parsed.allows(url), urls),
    crawl_delay: await parsed.crawlDelay?.(), // JSON has null for a number that is not finite.
    request_rate: await parsed.requestRate?.(),
    sitemaps: await parsed.sitemaps?.(),
  };
}

async function timed(work, repeat) {
  const answers = await work();
  if (!repeat) return answers;
  const started = performance.now();
  for (let done = 0; done < repeat; done++) await work();
  return { ...answers, seconds: (performance.now() - started) / 1000 };
}

async function answer(parser, request) {
  const { op, agent, urls } = request;
  const bytes = (field) => Buffer.from(request[field], "base64");
  try {
    if (op === "check") return await timed(check.bind(null, parser, bytes("robots"), agent, urls), request.repeat);
    if (op === "fetch" && parser.fetch) return { allowed: await verdicts(await parser.fetch(request.robots_url, agent), urls) };
    if (op === "tags" && parser.tags) return { directives: [...(await parser.tags({ ...request, html: bytes("html") }))].sort() };
    return { unsupported: `no operation ${op}` };
  } catch (error) {
    const listed = op === "fetch" ? parser.fetchRejects : parser.rejects;
    return listed?.some((kind) => error instanceof kind) ? { rejected: error.message } : { crashed: explain(error) };
  }
}

// Prints the first line, then answers each request.
async function serve(parser, fallbackName) {
  send(describe(parser, fallbackName));
  // Not readline: in some releases it also ends a line at U+2028, which a JSON string may hold.
  let rest = "";
  for await (const chunk of process.stdin.setEncoding("utf8")) {
    const lines = (rest + chunk).split("\n");
    rest = lines.pop();
    for (const line of lines) send(await answer(parser, JSON.parse(line)));
  }
}

// Serves what `file` exports. An error is one line, since the command quotes it.
async function serveFile(file) {
  const fail = (why) => {
    console.error(why);
    process.exit(1);
  };
  if (!existsSync(file)) fail(`there is no file ${path.resolve(file)}`);
  const loaded = await import(pathToFileURL(file)).catch((error) => fail(`loading ${file} threw ${explain(error).split("\n")[0]}`));
  // A CommonJS module's exports are its default, and a transpiled one has another within.
  const places = [loaded.allows, loaded.default?.allows, loaded.default, loaded.default?.default];
  const parser = places.find((exported) => typeof exported === "function");
  if (!parser) fail(`${file} exports no function or class; export one as the default, or as \`allows\``);
  await serve(parser, path.parse(file).name);
}

exports.serve = serve;
exports.serveFile = serveFile;
