// Makes the page agree with the address, and turns a click on a link into a new address.
async function navigate({ scroll }) {
  const { id, query } = address();
  const target = id ? document.getElementById(id) : null;
  const isLost = Boolean(id && !target);
  const view = isLost ? null : (target?.closest(".view") ?? document.querySelector(".view"));
  const lost = document.querySelector(".lost");
  lost.hidden = !isLost;
  lost.querySelector("code").textContent = id;
  for (const other of document.querySelectorAll(".view")) other.hidden = other !== view;
  for (const link of document.querySelectorAll(".masthead a")) {
    link.ariaCurrent = view && link.hash === `#${view.id}` ? "page" : null;
  }
  fitTables();
  const section = view?.querySelector(".cases");
  const asked = location.hash;
  const list = section && (await CaseList.of(section));
  if (location.hash !== asked) return;
  const opened = await list?.show(query);
  if (!scroll || location.hash !== asked) return;
  if (target === section && opened) return visit(opened.firstElementChild, opened);
  if (target) visit(target, target);
  if (isLost || target === view) scrollTo(0, 0);
}

function visit(focused, shown) {
  if (focused.tabIndex < 0) focused.tabIndex = -1;
  focused.focus({ preventScroll: true });
  shown.scrollIntoView();
}

// A link to another part of the same view takes the filters along, unless it is the list's own.
function destination(link) {
  const hash = link.getAttribute("href");
  const view = document.getElementById(address(hash).id)?.closest(".view");
  const isWhole = hash.includes("?") || link.closest(".cases") || !view || view.hidden;
  return isWhole ? hash : linkTo(address(hash).id, address().query);
}

addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  record(destination(link), { replace: false });
  navigate({ scroll: true });
});

addEventListener("popstate", ({ state }) => {
  history.replaceState("seen", "");
  navigate({ scroll: !state });
});

history.replaceState("seen", "");
navigate({ scroll: true });
