// Paper cannot be clicked or scrolled. So what is folded is opened, but for the cases, and wide tables wrap.
let undoings = null;

function prepareForPaper() {
  if (undoings) return;
  const folds = [...document.querySelectorAll("details:not([open], .case)")];
  for (const fold of folds) fold.open = true;
  fitTables();
  const tables = [...document.querySelectorAll(".wider-than-paper:not(.wrapped)")];
  for (const table of tables) table.classList.add("wrapped");
  undoings = [
    ...folds.map((fold) => () => (fold.open = false)),
    ...tables.map((table) => () => table.classList.remove("wrapped")),
  ];
}

function restoreForScreen() {
  for (const undo of undoings ?? []) undo();
  undoings = null;
}

addEventListener("beforeprint", prepareForPaper);
addEventListener("afterprint", restoreForScreen);
matchMedia("print").addEventListener("change", ({ matches }) => (matches ? prepareForPaper() : restoreForScreen()));
