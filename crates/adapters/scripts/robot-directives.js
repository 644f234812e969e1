// Adapter for robot-directives, which reads META values and X-Robots-Tag but no HTML.
"use strict";

const RobotDirectives = require("robot-directives");

module.exports = class {
  static name = "robot-directives";
  static version = require("robot-directives/package.json").version;
  static supports = ["no-html"];
  // Two that the parser reads are left out: `nocache` is only its other name for `noarchive`, and
  // it never tells the date of `unavailable_after`.
  static directives = ["noarchive", "nofollow", "noimageindex", "noindex", "noodp", "nosnippet", "notranslate"];
  static notes = ["It reads no HTML. A crawler whose name fails its `isBot` gets only the directives for all crawlers."];

  static tags({ meta, headers, agent }) {
    // A page past its `unavailable_after` reads as `noindex`, so stop the clock before every date.
    const page = new RobotDirectives({ userAgent: agent, currentTime: () => -Infinity });
    for (const value of headers) page.header(value);
    for (const { name, content } of meta) page.meta(name, content);
    return this.directives.filter((directive) => page.is(directive));
  }
};

if (require.main === module) require("./protocol.js").serve(module.exports);
