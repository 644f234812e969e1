// Adapter for robots-parser.
"use strict";

const robotsParser = require("robots-parser");

class NoVerdict extends Error {}

module.exports = class {
  static name = "robots-parser";
  static version = require("robots-parser/package.json").version;
  static runtime = `node ${parseInt(process.versions.node)}`; // It matches URLs as this Node.js spells them.
  static notes = ["It takes text, and answers only for the origin of the file, so the file is given each URL's origin."];
  static rejects = [NoVerdict];

  constructor(robots, agent) {
    Object.assign(this, { text: robots.toString("utf8"), agent, parsed: new Map() });
  }

  // A parsed file answers only for the origin that it came from, so each origin gets its own.
  fileFor(url = "https://example.com/") {
    const { href } = new URL("/robots.txt", url);
    if (!this.parsed.has(href)) this.parsed.set(href, robotsParser(href, this.text));
    return this.parsed.get(href);
  }

  allows(url) {
    const verdict = URL.canParse("/robots.txt", url) ? this.fileFor(url).isAllowed(url, this.agent) : undefined;
    // `undefined` is its documented way of refusing a URL.
    if (verdict === undefined) throw new NoVerdict(`no verdict for the URL ${url}`);
    return verdict;
  }

  crawlDelay() {
    return this.fileFor().getCrawlDelay(this.agent);
  }

  sitemaps() {
    return this.fileFor().getSitemaps();
  }
};

if (require.main === module) require("./protocol.js").serve(module.exports);
