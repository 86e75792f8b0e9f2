// The address is `#element` or `#element?filters`. It picks the view that holds the element.
const lists = new Map();

function listOf(section) {
  if (!lists.has(section)) lists.set(section, CaseStore.of(section).then((store) => new CaseList(section, store)));
  return lists.get(section);
}

async function navigate() {
  const [id, query] = location.hash.slice(1).split("?");
  const target = id ? document.getElementById(id) : null;
  const view = target?.closest(".view") ?? document.querySelector(".view");
  for (const other of document.querySelectorAll(".view")) other.hidden = other !== view;
  for (const link of document.querySelectorAll(".masthead a")) {
    link.ariaCurrent = link.hash === `#${view.id}` ? "page" : null;
  }
  const section = view.querySelector(".cases");
  const list = section && (await listOf(section));
  if (list && query !== undefined) list.adopt(new URLSearchParams(query));
  if (!target) return;
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  if (target === view) scrollTo(0, 0);
  else target.scrollIntoView();
}

// A table of links is one stop for the Tab key, and the arrow keys move within it.
function useArrows(table) {
  const cells = [...table.querySelectorAll("td a")];
  for (const cell of cells.slice(1)) cell.tabIndex = -1;
  table.addEventListener("keydown", (event) => {
    const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
    let cell = event.target.closest("td");
    if (!step || !cell || event.altKey || event.metaKey) return;
    event.preventDefault();
    do cell = table.rows[cell.parentElement.rowIndex + step[0]]?.cells[cell.cellIndex + step[1]];
    while (cell && !cell.matches("td:has(a)"));
    if (!cell) return;
    event.target.tabIndex = -1;
    cell.firstElementChild.tabIndex = 0;
    cell.firstElementChild.focus();
  });
}

addEventListener("hashchange", navigate);
addEventListener("click", (event) => {
  if (event.target.closest("a")?.href === location.href) navigate();
});
document.querySelectorAll(".matrix").forEach(useArrows);
navigate();
