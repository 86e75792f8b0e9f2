// What an opened case shows.
function titled(title, content) {
  return html("div", {}, html("h3", {}, title), content);
}

function rerunView(command) {
  const text = html("pre", {}, command);
  const button = html("button", { type: "button" }, "Copy");
  button.addEventListener("click", async () => {
    getSelection().selectAllChildren(text);
    try {
      await navigator.clipboard.writeText(command);
      button.textContent = "Copied";
    } catch {
      button.textContent = "Selected";
    }
  });
  return titled("Rerun", html("div", { class: "rerun" }, text, button));
}

// `facts` are from the index, and `group` is the option of the cause filter to which the case belongs, if any.
function detailsView(details, facts, group) {
  const shown = Object.entries({ ...facts, stage: details.stage, time: `${details.ms} ms` });
  const line = shown.map(([name, value]) => html("span", { class: "fact" }, html("span", {}, name), ` ${value}`));
  return html(
    "div",
    { class: "details" },
    details.detail && html("pre", { class: "detail" }, details.detail),
    details.composed && html("p", { class: "aside" }, `Composed: ${details.composed}.`),
    group && titled(group.dataset.title, html("p", {}, group.textContent)),
    details.mismatch && mismatchView(details.mismatch),
    details.stderr && titled("What the backend printed", html("pre", { class: "stderr" }, details.stderr)),
    details.attrs && titled("Attributes", html("code", {}, details.attrs)),
    html("p", { class: "aside" }, ...line),
    rerunView(details.rerun),
  );
}
