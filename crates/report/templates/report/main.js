// Draws the view that the address names, and looks after focus, scrolling and the theme.

const VIEWS = new Map([
  ["matrix", { draw: matrixView, section: "matrix" }],
  ["parser", { draw: parserView, section: "matrix" }],
  ["cases", { draw: casesView, section: "cases" }],
  ["case", { draw: caseView, section: "cases" }],
  ["questions", { draw: questionsView, section: "questions" }],
]);

const main = document.getElementById("main");

function currentRoute() {
  const [, view, query] = /^#?([^?]*)\??(.*)$/s.exec(location.hash);
  return { view: view || "matrix", params: Object.fromEntries(new URLSearchParams(query)) };
}

function draw() {
  const { view, params } = currentRoute();
  const known = VIEWS.get(view);
  main.replaceChildren(h("div", { class: view === "matrix" ? "wide" : "narrow" }, known ? known.draw(params) : notFound("page", view)));
  document.title = `${main.querySelector("h1").textContent} · robots-conformance`;
  for (const item of document.querySelectorAll("nav a")) {
    item.ariaCurrent = item.hash === `#${known?.section}` ? "page" : null;
  }
}

function showTarget() {
  const element = main.querySelector("[data-target]");
  element?.scrollIntoView();
  element?.focus({ preventScroll: true });
  return element !== null;
}

/** Notes in the history which link the reader leaves by, and how the page stood, for Back to restore. */
function rememberPlace(event) {
  const anchor = event.target.closest("a");
  if (!anchor || anchor.id) return;
  const place = {
    link: [...main.querySelectorAll("a")].indexOf(anchor),
    open: [...main.querySelectorAll("details")].map((details) => details.open),
    top: scrollY,
    left: main.querySelector(".scroller")?.scrollLeft,
  };
  history.replaceState(place, "");
}

function restorePlace(place) {
  main.querySelectorAll("details").forEach((details, index) => (details.open = place.open[index]));
  scrollTo(0, place.top);
  main.querySelector(".scroller")?.scrollTo({ left: place.left });
  (main.querySelectorAll("a")[place.link] ?? main).focus({ preventScroll: true });
}

function navigate() {
  const controlId = document.activeElement === main ? "" : document.activeElement.id;
  const left = main.querySelector(".scroller")?.scrollLeft;
  draw();
  // Only filters and switches have ids. They are drawn anew, and keep the focus.
  const control = document.getElementById(controlId);
  if (history.state) {
    restorePlace(history.state);
  } else if (main.contains(control)) {
    main.querySelector(".scroller")?.scrollTo({ left });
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
setUpTheme();
draw();
showTarget();
