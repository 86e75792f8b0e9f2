// Places the boxes of a graph in rows, with every edge running down, by Sugiyama's method.
const GAP = { across: 14, down: 26 };
const SWEEPS = 8;
const INWARD = 0.93; // Each move ends a little nearer the middle, or else a long graph would drift sideways.

// Each of `boxes` has a `width`, a `height`, and the earlier boxes that it reads, as `sources`. It gets the `x` of its
// middle and the `y` of its top. What is `above` it then has, for each source, that box or the last bend on the way.
function layOut(boxes) {
  const rows = rowsOf(boxes);
  const all = rows.flat();
  for (const box of all) box.below = [];
  for (const box of all) for (const source of box.above) source.below.push(box);
  untangle(rows);
  for (let sweep = 0; sweep <= 2 * SWEEPS; sweep++) {
    for (const row of sweep % 2 ? rows : rows.toReversed()) align(row, (box) => [...box.above, ...box.below]);
  }
  const left = Math.min(...all.map((box) => box.x - box.width / 2));
  let y = GAP.across;
  for (const row of rows) {
    const depth = Math.max(...row.map((box) => box.height));
    for (const box of row) Object.assign(box, { x: box.x - left + GAP.across, y, floor: y + depth });
    y += depth + GAP.down;
  }
  const width = Math.max(...all.map((box) => box.x + box.width / 2)) + GAP.across;
  return { all, width: Math.ceil(width), height: y - GAP.down + GAP.across };
}

// A box lies just above its first reader, but one of a node's several results stays beneath the node.
// An edge that passes a row has a bend there, which one source's edges share.
function rowsOf(boxes) {
  for (const box of boxes) box.rank = Math.max(-1, ...box.sources.map((source) => source.rank)) + 1;
  for (const box of boxes.toReversed()) {
    if (box.kind !== "result") box.rank = box.lowest ?? box.rank;
    for (const source of box.sources) source.lowest = Math.min(source.lowest ?? Infinity, box.rank - 1);
  }
  const rows = [];
  const add = (box) => ((rows[box.rank] ??= []).push(box), box);
  for (const box of boxes) {
    add(box).above = box.sources.map((source) => {
      let last = source;
      while (last.rank < box.rank - 1) last = last.bend ??= add({ rank: last.rank + 1, width: 0, height: 0, above: [last] });
      return last;
    });
  }
  return rows;
}

// Bends weigh much, which keeps long edges straight. Inputs and constants give way.
function weightOf(box) {
  return box.width === 0 ? 3 : box.above.length ? 1 : 0.15;
}

function mean(boxes, valueOf) {
  const sum = (termOf) => boxes.reduce((total, box) => total + termOf(box), 0);
  return sum((box) => weightOf(box) * valueOf(box)) / sum(weightOf);
}

function middleOf(box, neighbours) {
  return neighbours.length ? mean(neighbours, (other) => other.x) : (box.x ?? 0);
}

// Sorts each row by where its boxes' neighbours are, up and down in turn, and keeps the order with the fewest crossings.
function untangle(rows) {
  let best = { count: Infinity };
  for (const row of rows) align(row, () => []);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const side = sweep % 2 ? "above" : "below";
    for (const row of sweep % 2 ? rows : rows.toReversed()) {
      const place = (box) => (box[side].length ? box[side].reduce((sum, other) => sum + other.x, 0) / box[side].length : box.x);
      row.sort((a, b) => place(a) - place(b));
      align(row, (box) => box[side]);
    }
    const count = rows.reduce((sum, row) => sum + crossings(row), 0);
    if (count < best.count) best = { count, rows: rows.map((row) => [...row]) };
  }
  rows.splice(0, rows.length, ...best.rows);
}

function crossings(row) {
  const edges = row.flatMap((box) => box.above.map((source) => [source.x, box.x]));
  return edges.reduce((sum, [from, to]) => sum + edges.filter((other) => other[0] < from && other[1] > to).length, 0);
}

// Each box goes to the middle of its neighbours. Boxes that would overlap form a block, which moves as one.
function align(row, neighboursOf) {
  const blocks = [];
  let edge = 0;
  for (const box of row) {
    box.offset = edge + box.width / 2;
    edge += box.width + GAP.across;
    box.shift = INWARD * middleOf(box, neighboursOf(box)) - box.offset;
    blocks.push({ boxes: [box], shift: box.shift });
    while (blocks.length > 1 && blocks.at(-2).shift > blocks.at(-1).shift) {
      const boxes = blocks.splice(-2).flatMap((block) => block.boxes);
      blocks.push({ boxes, shift: mean(boxes, (one) => one.shift) });
    }
  }
  for (const { boxes, shift } of blocks) for (const box of boxes) box.x = box.offset + shift;
}
