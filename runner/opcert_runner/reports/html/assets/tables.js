// Every table in a `.scroller` gets this. Where one is too wide, each row wraps its cells, labelled by their columns.
const NARROW = 1000;
const PAPER = 690; // What A4 leaves between the margins of print.css, in CSS pixels.

function labelCells(table) {
  const titles = [...(table.tHead?.rows[0].cells ?? [])].map((title) => title.textContent.replace(/\s+/g, " ").trim());
  for (const cell of table.querySelectorAll("tbody td")) {
    if (cell.textContent.trim()) cell.dataset.label = titles[cell.cellIndex] ?? "";
  }
  table.classList.add("labelled");
}

// All are changed before any is measured, so that the page is laid out once.
function fitTables() {
  const medium = isPrinting() ? "paper" : innerWidth;
  const tables = [...document.querySelectorAll(".scroller > table")].filter(
    (table) => !table.closest("[hidden]") && table.fittedTo !== medium && table.checkVisibility(),
  );
  for (const table of tables) table.classList.replace("wrapped", "measured") || table.classList.add("measured");
  const sizes = tables.map((table) => ({
    width: table.offsetWidth,
    room: table.parentElement.clientWidth,
    head: table.tHead?.offsetHeight ?? 0,
    side: table.rows[0]?.cells[0].offsetWidth ?? 0,
  }));
  tables.forEach((table, at) => {
    const { width, room, head, side } = sizes[at];
    const wrapped = medium === "paper" ? width > PAPER : innerWidth < NARROW && width > room;
    if (wrapped && !table.matches(".labelled")) labelCells(table);
    table.fittedTo = medium;
    table.classList.remove("measured");
    table.classList.toggle("wrapped", wrapped);
    // The head and the first column are sticky, and must not cover a cell that gets the focus.
    table.parentElement.style.scrollPadding = wrapped ? "4px" : `${head + 4}px 4px 4px ${side + 4}px`;
  });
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
    cell.querySelector("a").tabIndex = 0;
    cell.querySelector("a").focus();
  });
}

document.querySelectorAll(".matrix").forEach(useArrows);
addEventListener("resize", fitTables);
addEventListener("toggle", fitTables, { capture: true });
