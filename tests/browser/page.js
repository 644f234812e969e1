// Writes one HTML report, and opens it in Chromium for the tests to read as a user would.
//
//     npm install && ROBOTS_CONFORMANCE=../../target/release/robots-conformance npm test
//
// Chromium is taken from $CHROMIUM, or else from PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** For the survey. robotxt has a fault on the first and a choice on the second. The fault's cause decides an open answer on the others. */
const REAL_FILES = [
  "User-agent: bot/1.0\nDisallow: /a\n",
  "User-agent: *\nDisallow: admin\n",
  "User-agent: bot two\nDisallow: /b\n",
  "User-agent: bot two\nDisallow: /a\n",
];

let folder, reportUrl, browser;

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((directory) => join(directory, name)));
  return process.env.CHROMIUM || paths.find(existsSync) || assert.fail("Chromium is not on PATH; install it or set CHROMIUM");
}

before(async () => {
  const command = process.env.ROBOTS_CONFORMANCE || assert.fail("set ROBOTS_CONFORMANCE to the path of the command");
  const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
  const adapter = `node '${beside("hostile-adapter.js").replaceAll("'", "'\\''")}'`;
  folder = mkdtempSync(join(tmpdir(), "robots-report-"));
  const [files, survey] = [join(folder, "files"), join(folder, "survey.json")];
  mkdirSync(files);
  REAL_FILES.forEach((file, index) => writeFileSync(join(files, `${index}`), file));
  const surveyOptions = ["--parser", "robotxt", "--source", "four <b>test</b> files", "--format", "json"];
  writeFileSync(survey, execFileSync(command, ["survey", files, ...surveyOptions], { cwd: folder, stdio: "pipe" }));
  const options = [
    ["--survey", survey],
    ["--parser", "reference"],
    ["--parser", "robotxt"],
    ["--parser", "robots_txt"],
    ["--command", adapter],
    ["--command", `${adapter} __proto__`],
    ["--cases", beside("hostile-cases.yaml")],
    ["--out", folder],
  ];
  execFileSync(command, ["report", ...options.flat()], { stdio: "pipe" });
  reportUrl = pathToFileURL(join(folder, "index.html")).href;
  browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
});

after(async () => {
  await browser?.close();
  if (folder) rmSync(folder, { recursive: true });
});

/** A test on a fresh page. Each also fails on a script error, a blocked load, or a request for anything but the report. */
export function pageTest(name, { hash = "", ...options }, body) {
  test(name, async (t) => {
    const page = await browser.newPage(options);
    t.after(() => page.close());
    page.setDefaultTimeout(15_000);
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("request", (request) => request.url().split("#")[0] !== reportUrl && problems.push(request.url()));
    await page.goto(reportUrl + hash);
    await body(page);
    assert.deepEqual(problems, []);
  });
}

/** Does `action`, and waits until the page has drawn the address that it leads to. */
export async function navigate(page, action) {
  await page.evaluate(() => {
    window.drawn = new Promise((resolve) => addEventListener("hashchange", () => resolve(), { once: true }));
  });
  await Promise.all([action(), page.waitForFunction(() => window.drawn.then(() => true))]);
}

export const follow = (page, link) => navigate(page, () => link.click());
export const visit = (page, hash) => navigate(page, () => page.evaluate((hash) => (location.hash = hash), hash));
export const back = (page) => navigate(page, () => page.goBack());
export const title = (page) => page.locator("h1").textContent();
export const focused = (page) => page.locator(":focus");
export const rowOf = (page, name, table = ":is(.matrix, .answers)") =>
  page.locator(`${table} tbody tr`).filter({ has: page.getByRole("link", { name, exact: true }) });
