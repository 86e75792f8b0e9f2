// Paper cannot be clicked or scrolled. So what is folded is opened, but for the cases, and wide tables wrap.
let unfolded = null;

function isPrinting() {
  return unfolded !== null;
}

function prepareForPaper() {
  unfolded ??= document.querySelectorAll("details:not([open], .case)");
  for (const fold of unfolded) fold.open = true;
  fitTables();
}

function restoreForScreen() {
  for (const fold of unfolded ?? []) fold.open = false;
  unfolded = null;
  fitTables();
}

addEventListener("beforeprint", prepareForPaper);
addEventListener("afterprint", restoreForScreen);
matchMedia("print").addEventListener("change", ({ matches }) => (matches ? prepareForPaper() : restoreForScreen()));
