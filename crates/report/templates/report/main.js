// Draws the view that the address names, and looks after focus, scrolling and the theme.

const VIEWS = new Map([
  ["matrix", { draw: matrixView, section: "matrix" }],
  ["parser", { draw: parserView, section: "matrix" }],
  ["fault", { draw: faultView, section: "matrix" }],
  ["compare", { draw: compareView, section: "compare" }],
  ["cases", { draw: casesView, section: "cases" }],
  ["case", { draw: caseView, section: "cases" }],
  ["questions", { draw: questionsView, section: "questions" }],
]);

const main = document.getElementById("main");

function currentView() {
  const { view, params } = currentRoute();
  const known = VIEWS.get(view);
  return h("div", { class: view === "matrix" ? "wide" : "narrow" }, known ? known.draw(params) : notFound("page", view));
}

function finishDrawing() {
  fitTables();
  document.title = `${main.querySelector("h1").textContent} · robots-conformance`;
  for (const item of document.querySelectorAll("nav a")) {
    item.ariaCurrent = item.hash === `#${VIEWS.get(currentRoute().view)?.section}` ? "page" : null;
  }
}

function draw() {
  main.replaceChildren(currentView());
  finishDrawing();
}

function drawLiveParts() {
  const fresh = currentView().querySelectorAll(".live");
  main.querySelectorAll(".live").forEach((part, index) => part.replaceWith(fresh[index]));
  finishDrawing();
}

function showTarget() {
  const element = main.querySelector("[data-target]");
  element?.scrollIntoView();
  element?.focus({ preventScroll: true });
  return element !== null;
}

const tablePlaces = () => [...main.querySelectorAll(".scroller")].map((scroller) => ({ left: scroller.scrollLeft }));
const scrollTables = (places) => main.querySelectorAll(".scroller").forEach((scroller, index) => scroller.scrollTo(places[index]));

/** Notes in the history which link the reader leaves by, and how the page stood, for Back to restore. */
function rememberPlace(event) {
  const anchor = event.target.closest("a");
  if (!anchor || anchor.id) return;
  const place = {
    link: [...main.querySelectorAll("a")].indexOf(anchor),
    open: [...main.querySelectorAll("details")].map((details) => details.open),
    top: scrollY,
    tables: tablePlaces(),
  };
  history.replaceState(place, "");
}

function restorePlace(place) {
  main.querySelectorAll("details").forEach((details, index) => (details.open = place.open[index]));
  scrollTo(0, place.top);
  scrollTables(place.tables);
  (main.querySelectorAll("a")[place.link] ?? main).focus({ preventScroll: true });
}

function navigate() {
  const controlId = document.activeElement === main ? "" : document.activeElement.id;
  const tables = tablePlaces();
  draw();
  // Only filters and switches have ids. They are drawn anew, and keep the focus.
  const control = document.getElementById(controlId);
  if (history.state) {
    restorePlace(history.state);
  } else if (main.contains(control)) {
    scrollTables(tables);
    control.focus({ preventScroll: true });
  } else if (!showTarget()) {
    scrollTo(0, 0);
    main.querySelector("h1").focus({ preventScroll: true });
  }
}

function setUpTheme() {
  const key = "robots-conformance-theme";
  const button = document.getElementById("theme");
  const system = matchMedia("(prefers-color-scheme: dark)");
  // Some browsers refuse storage to local files; the choice then lasts as long as the page.
  const withStorage = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  };
  let chosen = withStorage((storage) => storage.getItem(key));
  const isDark = () => (chosen ? chosen === "dark" : system.matches);
  const apply = () => {
    if (chosen) document.documentElement.dataset.theme = chosen;
    button.textContent = isDark() ? "Light theme" : "Dark theme";
  };
  button.addEventListener("click", () => {
    chosen = isDark() ? "light" : "dark";
    withStorage((storage) => storage.setItem(key, chosen));
    apply();
  });
  system.addEventListener("change", apply);
  button.hidden = false;
  apply();
}

// The skip link must leave the address alone, since the address is the view.
document.getElementById("skip").addEventListener("click", (event) => {
  event.preventDefault();
  main.focus();
});
document.getElementById("version").textContent = data.version;
document.addEventListener("click", rememberPlace);
addEventListener("hashchange", navigate);
addEventListener("refine", drawLiveParts);
addEventListener("resize", fitTables);
addEventListener("scroll", holdHeadings);
setUpTheme();
draw();
showTarget();
