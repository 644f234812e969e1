// The views for someone who chooses a parser: the overview, two parsers compared, and one fault.

import assert from "node:assert/strict";
import { follow, pageTest, rowOf, title, visit } from "./page.js";

const dataOf = (page) => page.evaluate(() => JSON.parse(document.getElementById("data").textContent));
const cell = (page, name, measure) => rowOf(page, name, ".overview").locator(`.measure-${measure}`).textContent();
const names = (page, table) => page.locator(`${table} tbody th a`).allTextContents();

pageTest("the first screen has faults, real files, time and growth, and says what it lacks", {}, async (page) => {
  assert.match(await page.locator(".lead").textContent(), /4 real files from four <b>test<\/b> files/);
  assert.match(await cell(page, "reference", "faults"), /^0 of 0 in all/);
  assert.equal(await cell(page, "robotxt", "real"), "25.0% 1 of 4");
  assert.equal(await cell(page, "robots_txt", "real"), "not surveyed");
  assert.match(await cell(page, "robotxt", "speed"), /^[\d.,]+×$/);
  assert.equal(await cell(page, "__proto__", "speed"), "not measured");
  assert.match(await cell(page, "reference", "growth"), /^[a-z]+$/);

  await follow(page, page.getByRole("link", { name: "Real files" }));
  assert.equal((await names(page, ".overview"))[0], "robotxt");
  await page.getByLabel("Language").selectOption("Rust");
  await page.reload();
  assert.deepEqual(await names(page, ".overview"), ["robotxt", "reference", "robots_txt"]);
  assert.deepEqual(await names(page, ".matrix"), ["reference", "robotxt", "robots_txt"]);
});

pageTest("two parsers are compared at an address of their own", { hash: "#compare" }, async (page) => {
  await page.getByLabel("First parser").selectOption("robotxt");
  await page.getByLabel("Second parser").selectOption("robots_txt");
  await page.reload();
  assert.equal(await title(page), "robotxt and robots_txt");
  const [first, second] = await page.locator(".own").allTextContents();
  assert.match(second, /^Where robots_txt fails and robotxt passes.*bom-kept/);
  assert.doesNotMatch(first, /bom-kept/);

  await visit(page, "#compare?a=reference&b=robotxt");
  assert.equal(await page.locator(".own").first().locator(".fault").count(), 0);
  const rows = await page.locator(".open-difference tbody tr").evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
  assert.ok(rows.length > 0 && rows.every(([, a, b]) => a !== b));
  await follow(page, page.locator(".fault", { hasText: "version-kept" }).locator("h3 a"));
  assert.match(await title(page), /^robotxt: /);

  await visit(page, "#compare?a=robotxt&b=nobody");
  assert.match(await page.locator(".notice").textContent(), /no results of nobody/);
});

pageTest("a fault's page has its example, twin, clause, share and link",
  { hash: "#fault?parser=robotxt&id=version-kept", permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    const [example, twin] = [await page.locator(".example").innerText(), await page.locator(".twin").innerText()];
    assert.match(example, /User-agent: \w+\/.*Expected.*wrong/s);
    assert.match(twin, /User-agent: \w+\\n.*as expected/s);
    const { parsers, clauses } = await dataOf(page);
    const fault = parsers.find(({ name }) => name === "robotxt").faults.find(({ id }) => id === "version-kept");
    const words = clauses.find(({ id }) => id === fault.clause).says.replaceAll("`", "");
    assert.ok((await page.locator(".clause").textContent()).includes(words));
    assert.match(await page.locator(".real").textContent(), /1 of 4 files \(25\.0%\).*four <b>test/);

    await page.getByRole("button", { name: "Copy link" }).click();
    await page.getByText("Copied.").waitFor();
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());
    await visit(page, "#fault?parser=robots_txt&id=bom-kept");
    assert.match(await page.locator(".real").textContent(), /Not surveyed/);
  });

pageTest("faults and open choices are kept apart, each with its own share", {}, async (page) => {
  const { parsers, clauses } = await dataOf(page);
  const questions = clauses.filter(({ level }) => level === "open").map(({ id }) => id);
  for (const { name, faults } of parsers) {
    assert.deepEqual(faults.filter(({ clause }) => questions.includes(clause)), [], name);
    await visit(page, `#parser?${new URLSearchParams({ name })}`);
    assert.ok(!(await page.locator(".fault .tag").allTextContents()).includes("open"), name);
    assert.ok((await page.locator(".choice .tag").allTextContents()).every((level) => level === "open"), name);
  }
  await visit(page, "#parser?name=robotxt");
  const shareOf = (kind, id) => page.locator(kind, { has: page.getByText(id, { exact: true }) }).locator(".share").textContent();
  assert.match(await shareOf(".fault", "version-kept"), /^25\.0%/);
  assert.match(await shareOf(".choice", "other-first-character"), /^≥\s25\.0%/);
});
