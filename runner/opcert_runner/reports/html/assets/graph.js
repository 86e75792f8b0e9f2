// Draws a graph as case_data.py packs it: a box for each input, constant, node and output, and an arrow for each operand.
const LETTER = 7.3; // The width of one in the drawing's font.
const LINE = 15;
const LONGEST_LABEL = 32;
const SMALLEST_SCALE = 0.7;

// The end of a model's long name says the most.
function shortened(text) {
  return text.length > LONGEST_LABEL ? `…${text.slice(1 - LONGEST_LABEL)}` : text;
}

// `ports` name the operands of a box that has several.
function makeBox(kind, lines, words, sources = [], ports = []) {
  const shown = lines.map(shortened);
  const letters = Math.max(...shown.map((line) => line.length), ports.length * (Math.max(0, ...ports.map((port) => port.length)) + 1) * 0.85);
  const height = (shown.length + (ports.length ? 0.7 : 0)) * LINE + 10;
  return { kind, lines: shown, words, sources, ports, width: letters * LETTER + 18, height };
}

// A constant is drawn anew beside each node that reads it, which saves long edges.
function boxesOf({ inputs, nodes, outputs }) {
  const boxes = [];
  const add = (box) => (boxes.push(box), box);
  const values = new Map();
  for (const { name, type, words, constant } of inputs) {
    const make = () => add(makeBox(constant ? "constant" : "input", [name, type], words));
    const box = !constant && make();
    values.set(name, constant ? make : () => box);
  }
  for (const { op, results, sources, words } of nodes) {
    const ports = sources.length > 1 ? sources.map(([operand]) => operand) : [];
    const read = sources.map(([, name]) => values.get(name)());
    const box = add(makeBox("step", results.length > 1 ? [op] : [op, results[0][1]], words, read, ports));
    for (const [name, type] of results) {
      const result = results.length > 1 ? add(makeBox("result", [name, type], name, [box])) : box;
      values.set(name, () => result);
    }
  }
  outputs.forEach(({ name, words, wrong }, at) => {
    const label = wrong ? `✕ output ${at} is wrong` : `output ${at}`;
    add(makeBox(wrong ? "output bad" : "output", [label], words, [values.get(name)()]));
  });
  return boxes;
}

// The ports go in the order in which their edges arrive, so that these do not cross.
function portsOf(box) {
  const ports = box.above.map((source, at) => ({ source, name: box.ports?.[at] })).sort((a, b) => a.source.x - b.source.x);
  return ports.map((port, at) => ({ ...port, x: box.x + box.width * ((at + 0.5) / ports.length - 0.5) }));
}

function edgesInto(box) {
  return portsOf(box).flatMap(({ source, x }) => {
    const [middle, end] = [(source.floor + box.y) / 2 - 2, box.kind ? box.y - 5 : box.y];
    const line = `M${source.x},${source.y + source.height} V${source.floor} C${source.x},${middle} ${x},${middle} ${x},${end}`;
    return [svg("path", { class: "edge", d: line }), box.kind && svg("path", { class: "head", d: `M${x},${box.y} l-3.5,-6 h7 z` })];
  });
}

function boxView(box) {
  const { x, y, width, height, kind, lines } = box;
  const text = (line, at) => svg("text", { x, y: y + height - 9 - (lines.length - 1 - at) * LINE, class: at ? "type" : "name" }, line);
  return svg(
    "g",
    { class: kind },
    svg("title", {}, box.words),
    svg("rect", { x: x - width / 2, y, width, height, rx: kind === "step" ? 3 : 13 }),
    ...portsOf(box).map((port) => port.name && svg("text", { x: port.x, y: y + 11, class: "port" }, port.name)),
    ...lines.map(text),
  );
}

function graphView(graph) {
  const boxes = boxesOf(graph);
  const { all, width, height } = layOut(boxes);
  const label = `A graph of ${graph.nodes.length} ${graph.nodes.length === 1 ? "node" : "nodes"}. It follows as text.`;
  const attributes = { width, height, viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label };
  const drawing = svg("svg", attributes, ...all.flatMap(edgesInto), ...boxes.map(boxView));
  drawing.style.minWidth = `${width * SMALLEST_SCALE}px`;
  const lines = [...graph.inputs, ...graph.nodes, ...graph.outputs].map(({ words }) => words);
  const summary = html("summary", {}, "As text, with names and attributes");
  return html(
    "div",
    { class: "graph" },
    html("div", { class: "drawing", tabindex: 0, role: "group", "aria-label": "The drawing" }, drawing),
    html("details", {}, summary, html("pre", {}, lines.join("\n"))),
  );
}
