// Draws a Mismatch, whose pictures have a digit for each cell: 0 where nothing is wrong, up to 9 where all is.
const CELL = 11;

function picture(rows, label) {
  const cells = rows.flatMap((row, y) =>
    [...row].flatMap((digit, x) => {
      const square = { x: x * CELL, y: y * CELL, width: CELL - 1, height: CELL - 1 };
      return svg("rect", digit === "0" ? square : { ...square, opacity: 0.4 + digit / 15 });
    }),
  );
  const size = { width: rows[0].length * CELL, height: rows.length * CELL };
  return svg("svg", { ...size, viewBox: `0 0 ${size.width} ${size.height}`, role: "img", "aria-label": label }, ...cells);
}

function sampleTable({ samples, wrong }) {
  const rows = samples.map(([index, got, expected, lo, hi]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, index),
      html("td", { class: "got" }, got),
      html("td", {}, expected),
      html("td", {}, lo === hi || expected === "nan" ? "exact" : `${lo} to ${hi}`),
    ),
  );
  const titles = ["Index", "Got", "Expected", "Allowed"].map((title) => html("th", { scope: "col" }, title));
  const caption = wrong > samples.length ? `The worst ${samples.length} of ${number(wrong)}` : "The wrong elements";
  const table = html("table", { class: "figures" }, html("thead", {}, html("tr", {}, ...titles)), html("tbody", {}, ...rows));
  return html("figure", {}, html("figcaption", {}, caption), table);
}

function mismatchView(mismatch) {
  const { output, shape, along } = mismatch;
  const whole = html(
    "figure",
    { class: "picture" },
    html("figcaption", {}, `Where in output ${output}, of shape [${shape.join(", ")}]`),
    picture(mismatch.picture, "Where the wrong elements lie"),
    shape.length > 1 && html("p", { class: "aside" }, "Last axis across, the others down"),
  );
  const strips = along.map((strip, axis) =>
    shape[axis] > 1 &&
    html(
      "div",
      {},
      html("h3", {}, `Along axis ${axis}, of size ${number(shape[axis])}`),
      picture([strip], `Wrong elements along axis ${axis}`),
    ),
  );
  const axes = shape.length > 1 && html("div", { class: "along" }, ...strips);
  return html("div", { class: "mismatch bad" }, sampleTable(mismatch), shape.length > 0 && whole, axes);
}
