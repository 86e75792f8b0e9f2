// The address is `#element` or `#element?filters`. It alone says which view is shown, and what that view's list holds.
function address(hash = location.hash) {
  const [, id, query] = hash.match(/^#?([^?]*)\??(.*)$/s);
  return { id, query: new URLSearchParams(query) };
}

// The signs that ids are full of stay as they are, so that a link can be read.
function linkTo(id, filters) {
  const query = String(new URLSearchParams(filters)).replace(/%2F|%3D|%2C/g, decodeURIComponent);
  return query ? `#${id}?${query}` : `#${id}`;
}

// An entry of the history is marked once it has been shown. On a return to it, the browser restores the scroll.
function record(hash, { replace }) {
  history[replace || new URL(hash, location.href).href === location.href ? "replaceState" : "pushState"]("seen", "", hash);
}
