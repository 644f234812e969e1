// Crawlee, set up to obey robots.txt. Its last two arguments are a file of URLs and the product token.

const { readFileSync } = require("node:fs");
const { CheerioCrawler, Configuration, LogLevel } = require("@crawlee/cheerio");

const [urlsFile, userAgent] = process.argv.slice(-2);

const crawler = new CheerioCrawler(
  {
    respectRobotsTxtFile: { userAgent },
    preNavigationHooks: [(_context, options) => void (options.headers = { ...options.headers, "user-agent": userAgent })],
    // It would otherwise begin with one page at a time, and go back to that on a busy machine.
    minConcurrency: 16,
    requestHandler() {},
  },
  new Configuration({ persistStorage: false, logLevel: LogLevel.ERROR }),
);

crawler.run(readFileSync(urlsFile, "utf8").split("\n").filter(Boolean));
