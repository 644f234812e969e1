// Tables: their scrolling, their headings and their keys.

/** A table that scrolls within itself where it is too wide, by keyboard too. */
const scrollingTable = (label, kind, ...children) =>
  h("div", { class: "scroller", role: "region", "aria-label": label },
    h("table", { class: kind }, h("caption", { class: "spoken" }, label), children));

/** Headings stick to the nearest thing that scrolls, so a table that fits leaves scrolling to the page. */
function fitTables() {
  for (const scroller of document.querySelectorAll(".scroller")) {
    const overflows = scroller.firstChild.offsetWidth > scroller.offsetWidth;
    scroller.classList.toggle("overflows", overflows);
    if (overflows) scroller.tabIndex = 0;
    else scroller.removeAttribute("tabindex");
  }
  holdHeadings();
}

/** Moves the headings of the other tables along with the page. */
function holdHeadings() {
  for (const head of document.querySelectorAll(".scroller thead")) {
    const { top, height } = head.parentElement.getBoundingClientRect();
    const distance = head.closest(".overflows") ? Math.min(-top, height - head.offsetHeight) : 0;
    head.style.translate = `0 ${Math.max(distance, 0)}px`;
  }
}

/** A cell that names its own column, for a narrow screen, on which rows are stacked. */
const labelledCell = (label, attributes, ...children) => h("td", attributes, h("span", { class: "label" }, label, " "), children);

/** Leaves Tab only the links that match `stops`. The arrow keys reach the others. */
function withArrowKeys(scroller, stops) {
  for (const anchor of scroller.querySelectorAll("a")) anchor.tabIndex = anchor.matches(stops) ? 0 : -1;
  scroller.addEventListener("keydown", moveBetweenCells);
  return scroller;
}

/** Moves the focus to the nearest link in the direction of an arrow key. */
function moveBetweenCells(event) {
  const from = event.target;
  if (!from.matches("a") || !event.key.startsWith("Arrow") || event.altKey || event.ctrlKey || event.metaKey) return;
  const columnOf = (anchor) => anchor.closest("td, th").offsetLeft;
  const line = ["ArrowLeft", "ArrowRight"].includes(event.key)
    ? [...from.closest("tr").querySelectorAll("a")]
    : [...event.currentTarget.querySelectorAll("a")].filter((other) => columnOf(other) === columnOf(from));
  const step = ["ArrowLeft", "ArrowUp"].includes(event.key) ? -1 : 1;
  line[line.indexOf(from) + step]?.focus();
  event.preventDefault();
}
