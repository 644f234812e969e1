// Adapter for robots-txt-guard, fed by its companion robots-txt-parse.
"use strict";

const { Readable } = require("node:stream");
const guard = require("robots-txt-guard");
const parse = require("robots-txt-parse");

// The path and query, cut as text because the URL class would re-encode them and resolve dots.
function pathOf(url) {
  const [, path] = /^(?:[^:/?#]+:\/\/[^/?#]*)?([^#]*)/.exec(url);
  return path.startsWith("/") ? path : `/${path}`;
}

module.exports = class {
  static name = "robots-txt-guard";
  static version = require("robots-txt-guard/package.json").version;
  static notes = [
    "Its companion robots-txt-parse reads the file, and does not say which agent a Crawl-delay is for.",
    "It takes the path and query, not the URL.",
  ];

  constructor(robots, agent) {
    // A stream of bytes, as from a file: the parser does its own decoding.
    this.parsed = parse(Readable.from([robots], { objectMode: false })).then((file) => ({ file, rules: guard(file) }));
    this.agent = agent;
  }

  async allows(url) {
    const { rules } = await this.parsed;
    return rules.isAllowed(this.agent, pathOf(url));
  }

  async sitemaps() {
    const { file } = await this.parsed;
    return file.extensions.filter(({ extension }) => extension === "sitemap").map(({ value }) => value);
  }
};

if (require.main === module) require("./protocol.js").serve(module.exports);
