// The scores, the cases and the frame of the report. The other tests are imported, so that all share one report.

import assert from "node:assert/strict";
import { back, focused, follow, navigate, pageTest, rowOf, title, visit } from "./page.js";
import "./choosing.js";

const MARKUP = "</script><script>window.ran=1</script>|";

pageTest("a score leads to its faults, a fault to a case, and Back returns", {}, async (page) => {
  assert.match(await rowOf(page, "reference").textContent(), /ours.*100%/);
  assert.match(await rowOf(page, "robotxt").textContent(), /not supported/);
  await follow(page, page.getByRole("link", { name: "convention", exact: true }));
  await follow(page, page.getByTitle("robots_txt, syntax, convention"));
  assert.equal(await title(page), "robots_txt");
  await follow(page, page.locator(".fault", { hasText: "bom-kept" }).locator("h3 a"));

  const fact = "A UTF-8 byte order mark does not hide the first line.";
  await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
  await follow(page, page.getByRole("link", { name: fact }));
  assert.equal(await title(page), fact);
  assert.match(await page.locator(".line").first().textContent(), /^1\\xEF\\xBB\\xBFUser-agent/);
  assert.match(await page.locator(".deciding").last().textContent(), /Disallow/);
  assert.match(await rowOf(page, "robots_txt").textContent(), /wrong: allow.*bom-kept/);
  assert.doesNotMatch(await rowOf(page, "reference").textContent(), /wrong/);

  await back(page);
  assert.equal(await focused(page).textContent(), fact);
  await back(page);
  await back(page);
  assert.equal(await page.locator(".switch [aria-current]").textContent(), "convention");
});

pageTest("clauses lead, and an undeclared feature is not supported at any level", {}, async (page) => {
  assert.match(await page.getByTitle("reference, total, must").getAttribute("title"), /: (\d+) of \1 clauses met/);
  assert.match(await page.getByTitle("reference, cost").textContent(), /^(\d+)\/\1 [a-z]+$/);
  assert.equal(await page.getByTitle("robotxt, crawl-delay, must").count(), 1);
  assert.equal(await page.getByTitle("__proto__, crawl-delay").count(), 0);
  await visit(page, "#parser?name=__proto__");
  assert.match(await page.locator(".pairs").innerText(), /Not met: must.*2\.2\.3-star.*Not supported.*crawl-delay/s);
});

pageTest("deep links open a case, a cause, a variant and a question", { hash: "#case?id=rule-in-last-bytes-of-limit" }, async (page) => {
  assert.match(await page.locator(".gap").textContent(), /[\d,]+ lines not shown/);
  await visit(page, "#parser?name=robots_txt&cause=bom-kept");
  assert.match(await focused(page).textContent(), /bom-kept/);
  await visit(page, "#case?id=with-bom");
  assert.match(await rowOf(page, "robots_txt").locator(".listing").textContent(), /\\xEF\\xBB\\xBF/);
  await visit(page, "#questions?id=open-digits");
  assert.match(await focused(page).innerText(), /The reference.*Why.*Who chose what.*ex4bot/s);
});

pageTest("an address that names nothing says so", {}, async (page) => {
  for (const hash of ["#constructor", "#case?id=__proto__", "#parser?name=toString", "#case?id=%E0%", "#parser", "#fault?parser=robotxt&id=length"]) {
    await visit(page, hash);
    assert.match(await title(page), /^No such/, hash);
  }
});

pageTest("search and filters narrow the cases, and live in the address", { hash: "#cases" }, async (page) => {
  const rows = () => page.locator(".case-list li").allTextContents();
  const all = await rows();
  await page.getByLabel("Search").fill("BYTE order mark");
  const found = await rows();
  assert.ok(found.length > 0 && found.length < all.length);

  await page.getByLabel("Topic").focus();
  await page.getByLabel("Topic").selectOption("syntax");
  assert.equal(await focused(page).getAttribute("id"), "filter-topic");
  await page.getByLabel("Failing for").selectOption("robots_txt");
  const filtered = await rows();
  assert.ok(filtered.length > 0 && filtered.length < found.length);
  await page.reload();
  assert.deepEqual(await rows(), filtered);

  await follow(page, page.locator(".case-list a").first());
  await follow(page, page.locator(".crumbs a").last());
  assert.deepEqual(await rows(), filtered);
  assert.equal(await page.getByLabel("Search").inputValue(), "BYTE order mark");

  await page.getByLabel("Failing for").selectOption("reference");
  assert.match(await page.getByRole("status").textContent(), /No case matches/);
});

pageTest("search finds the id of a cause", { hash: "#cases?q=version-kept" }, async (page) => {
  await follow(page, page.locator(".case-list a").first());
  assert.match(await page.locator(".answers").textContent(), /version-kept/);
});

pageTest("a list takes a typed name whole, and its keys add no history", { hash: "#cases" }, async (page) => {
  const entries = () => page.evaluate(() => history.length);
  const [list, before] = [page.getByLabel("Failing for"), await entries()];
  await list.pressSequentially("robots_", { delay: 30 });
  assert.equal(await list.inputValue(), "robots_txt");
  assert.match(page.url(), /failing=robots_txt$/);
  await list.press("ArrowUp");
  assert.doesNotMatch(page.url(), /robots_txt$/);
  assert.equal(await entries(), before);
});

pageTest("a level filter shows that level alone", {}, async (page) => {
  const levels = async (rows) => new Set(await page.locator(`${rows} .meta .tag`).allTextContents());
  for (const level of ["must", "should", "convention", "open"]) {
    await visit(page, `#cases?level=${level}`);
    assert.deepEqual(await levels(".case-list"), new Set([level]));
  }
  for (const level of ["must", "convention", "open"]) {
    await visit(page, `#parser?name=robots_txt&level=${level}`);
    assert.deepEqual(await levels(".cards"), new Set([level]));
  }
});

pageTest("no check fails only where some were asked", { hash: "#parser?name=reference&topic=syntax&level=must" }, async (page) => {
  assert.match(await page.locator(".live .notice").textContent(), /^No check fails/);
  await visit(page, "#parser?name=reference&topic=constructor&level=should");
  assert.match(await page.locator(".live .notice").textContent(), /^No check was asked/);
});

pageTest("headings stay in sight while the matrix scrolls", { viewport: { width: 1600, height: 330 } }, async (page) => {
  for (const width of [1600, 700]) {
    await page.setViewportSize({ width, height: 330 });
    await page.locator(".matrix tbody tr").last().evaluate(async (row) => {
      await new Promise(requestAnimationFrame);
      row.scrollIntoView({ block: "end" });
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    });
    const [table, head] = [await page.locator(".matrix").boundingBox(), await page.locator(".matrix thead").boundingBox()];
    assert.ok(table.y < -5 && head.y >= -1, `at ${width} px, the table is at ${table.y} and its headings at ${head.y}`);
  }
});

pageTest("on a phone, no wrong answer is out of sight", { viewport: { width: 390, height: 844 } }, async (page) => {
  await visit(page, "#case?id=delay-follows-token-matching");
  const boxes = await page.locator(".answers .wrong").evaluateAll((all) => all.map((answer) => answer.getBoundingClientRect().toJSON()));
  assert.ok(boxes.length > 0 && boxes.every(({ width, right }) => width > 0 && right <= 390));
  assert.match(await rowOf(page, "reference").innerText(), /as expected/);
});

pageTest("backticks in a message become code", { hash: "#case?id=constructor" }, async (page) => {
  const remarks = rowOf(page, "__proto__").locator(".remarks");
  assert.doesNotMatch(await remarks.textContent(), /`/);
  assert.equal(await remarks.locator("small code").textContent(), "refuse-me");
});

pageTest("the keyboard alone reaches a case", {}, async (page) => {
  const tabTo = async (selector) => {
    for (let presses = 0; presses < 15; presses++) {
      await page.keyboard.press("Tab");
      if (await page.locator(`${selector}:focus`).count()) return;
    }
    assert.fail(`Tab does not reach ${selector}`);
  };
  const enter = () => navigate(page, () => page.keyboard.press("Enter"));
  await page.keyboard.press("Tab");
  assert.equal(await focused(page).textContent(), "Skip to the content");
  await page.keyboard.press("Enter");
  assert.equal(await focused(page).getAttribute("id"), "main");

  await tabTo(".overview tbody a");
  await page.keyboard.press("Tab");
  assert.equal(await focused(page).textContent(), "robotxt");
  await tabTo(".matrix tbody a");
  assert.equal(await page.locator(".matrix a[tabindex='0']").count(), 1);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  assert.match(await focused(page).getAttribute("title"), /^robotxt, total, must/);
  assert.equal(await focused(page).evaluate((link) => getComputedStyle(link).outlineStyle), "solid");
  await enter();
  assert.equal(await page.locator("h1:focus").textContent(), "robotxt");
  await tabTo(".fault h3 a");
  await enter();
  await tabTo(".case-links a");
  const fact = await focused(page).textContent();
  await enter();
  assert.equal(await page.locator("h1:focus").textContent(), fact);
});

pageTest("no view scrolls sideways on a phone", { viewport: { width: 375, height: 667 } }, async (page) => {
  const views = ["parser?name=robots_txt", "cases", "case?id=constructor", "case?id=with-bom", "questions?id=open-sitemap-value",
    "compare?a=robotxt&b=robots_txt", "fault?parser=robotxt&id=version-kept", "matrix"];
  for (const view of views) {
    await visit(page, `#${view}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375, view);
  }
  const name = rowOf(page, "robotxt").getByRole("rowheader");
  const { x } = await name.boundingBox();
  await page.locator(".scroller:has(.matrix)").evaluate((scroller) => scroller.scrollTo({ left: 400 }));
  assert.equal((await name.boundingBox()).x, x);
});

pageTest("the theme follows the system until it is switched", { colorScheme: "dark" }, async (page) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const dark = await background();
  await page.getByRole("button", { name: "Light theme" }).click();
  assert.notEqual(await background(), dark);
  await page.getByRole("button", { name: "Dark theme" }).click();
  assert.equal(await background(), dark);
});

pageTest("markup in a case, a parser's name or an error stays text", {}, async (page) => {
  const assertShows = async (...labels) => {
    const text = await page.locator("main").textContent();
    for (const label of labels) assert.ok(text.includes(label + MARKUP), `${page.url()} shows the ${label}`);
    assert.ok(!text.includes("\u001b"), "the escape character is spelt out");
    assert.equal(await page.locator("main script, img, a[href^='javascript']").count(), 0);
    assert.equal(await page.evaluate(() => window.ran), undefined);
  };
  await assertShows("name", "note");
  await follow(page, page.getByTitle(/^name<.*, constructor, must/));
  await assertShows("name", "note");
  await follow(page, page.locator(".fault h3 a").first());
  await assertShows("name", "fact", "error");
  await follow(page, page.getByRole("link", { name: "stays text" }));
  await assertShows("name", "fact", "error");
  assert.deepEqual(await page.locator(".sources a").allTextContents(), ["https://example.com/source"]);

  await follow(page, page.getByRole("link", { name: "__proto__" }));
  assert.equal(await title(page), "__proto__");
  await visit(page, "#cases?topic=constructor&failing=__proto__");
  await assertShows("name", "fact");
  await visit(page, "#compare?a=__proto__&b=reference");
  await assertShows("name");
  await visit(page, "#questions");
  await assertShows("name");
});

pageTest("the page's policy forbids loading anything", {}, async (page) => {
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  assert.match(policy, /^default-src 'none';/);
  assert.doesNotMatch(policy, /http|\*|'self'/);
});

pageTest("without JavaScript the page says where the scores are", { javaScriptEnabled: false }, async (page) => {
  assert.match(await page.locator("main").innerText(), /needs JavaScript.*scoreboard\.md/s);
});
