// One case of a list: its row, and what it shows when it is opened.
const MOST_TENSORS = 24;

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

// Of a message of several lines, the row has the one that the search found.
function caseRow({ store, section, query }, position) {
  const value = (name) => store.value(name, position);
  const ratio = store.ratios[position];
  const notes = [
    ratio !== null && `error ${ratio === Infinity ? "infinite" : `${ratio > 1e5 ? ratio.toExponential() : ratio} × allowed`}`,
    !["declined", value("verdict")].includes(value("harm")) && value("harm"),
    "baseline" in section.dataset && value("standing") !== "fine" && value("standing"),
    "change" in store.columns && `${value("change")} (was ${value("was")})`,
  ];
  const lines = value("message").split("\n");
  const words = wordsOf(query.get("text") ?? "");
  const line = lines.find((one) => words.some((word) => searchable(one).includes(word))) ?? lines[0];
  const tensors = value("tensors").slice(0, MOST_TENSORS).map((pair) => pair.join(": "));
  const summary = html(
    "summary",
    {},
    html("span", { class: `badge ${value("tone")}` }, value("verdict")),
    html("code", {}, store.ids[position]),
    html("span", { class: "aside" }, notes.filter(Boolean).join(", ")),
    line && html("span", { class: "message aside" }, line),
    value("tone") !== "good" && html("span", { class: "on-paper aside" }, [value("message"), tensors.join("; ")].filter(Boolean).join("\n")),
  );
  return html("details", { class: "case", "data-id": store.ids[position] }, summary);
}

function tensorsView(tensors) {
  const pairs = tensors.slice(0, MOST_TENSORS).flatMap(([name, words]) => [html("dt", {}, name), html("dd", {}, words)]);
  const rest = tensors.length > MOST_TENSORS && html("p", { class: "aside" }, `and ${number(tensors.length - MOST_TENSORS)} more`);
  return titled("Operands and outputs", html("div", {}, html("dl", { class: "tensors" }, ...pairs), rest));
}

// The same case in the page's other runs.
async function othersView(section, id) {
  const sections = [...document.querySelectorAll(".cases")].filter((other) => other !== section);
  const links = (await Promise.all(sections.map((other) => CaseList.of(other)))).flatMap(({ store, section: other }) => {
    const position = store.ids.indexOf(id);
    if (position < 0) return [];
    const badge = html("span", { class: `badge ${store.value("tone", position)}` }, store.value("verdict", position));
    return html("a", { class: "fact", href: linkTo(other.id, { case: id }) }, badge, ` ${other.dataset.run}`);
  });
  return links.length && titled("In the other runs", html("p", { class: "others" }, ...links));
}

function factsLine(value, details) {
  const ops = value("ops").join(", ");
  const suite = value("tags").includes("imported") ? "model" : "graph suite";
  const what = ops ? { [suite]: value("op"), operators: ops } : { operator: value("op") };
  const facts = { ...what, dtype: value("dtype"), tags: value("tags").join(", "), stage: details.stage, time: `${details.ms} ms` };
  const shown = Object.entries(facts).map(([name, fact]) => html("span", { class: "fact" }, html("span", {}, name), ` ${fact}`));
  return html("p", { class: "aside" }, ...shown);
}

// On the page of a diff, a case has two outcomes.
function changeView(value, details) {
  const side = (title, verdict, { message, mismatch, stderr }) =>
    html(
      "div",
      {},
      html("h3", {}, `${title}: `, html("b", {}, verdict)),
      message && html("pre", { class: "detail" }, message),
      mismatch && mismatchView(mismatch),
      stderr && titled("What the backend printed", html("pre", { class: "stderr" }, stderr)),
    );
  const now = { ...details, message: value("message") };
  return html("div", { class: "change" }, side("Before", value("was"), details.before), side("After", value("verdict"), now));
}

async function detailsView(list, position) {
  const { store, section } = list;
  const value = (name) => store.value(name, position);
  const [id, details] = [store.ids[position], await store.details(position)];
  const group = value("group") && list.option("group", value("group"));
  const alike = group && html("a", { class: "alike", href: linkTo(section.id, { group: group.value }) }, "All its cases");
  return html(
    "div",
    { class: "details" },
    html("a", { class: "own-link", href: linkTo(section.id, { case: id }) }, "Link to this case"),
    details.before ? changeView(value, details) : value("message") && html("pre", { class: "detail" }, value("message")),
    details.composed && html("p", { class: "aside" }, `Composed: ${details.composed}.`),
    group && titled(group.dataset.title, html("p", {}, group.textContent, alike)),
    value("tensors").length && tensorsView(value("tensors")),
    details.attrs && titled("Attributes", html("code", {}, details.attrs)),
    !details.before && details.mismatch && mismatchView(details.mismatch),
    !details.before && details.stderr && titled("What the backend printed", html("pre", { class: "stderr" }, details.stderr)),
    details.graph && titled("The graph, with its constants dashed", graphView(details.graph)),
    details.undrawn && titled("The graph", html("p", { class: "aside" }, details.undrawn)),
    await othersView(section, id),
    factsLine(value, details),
    rerunView(details.rerun),
  );
}
