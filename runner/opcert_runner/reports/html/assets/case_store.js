// Reads what case_data.py packs. A case is known by its position in the run.
const TONES = ["bad", "known", "declined", "good"];
const SEARCHED = ["message", "reason", "tensors"];

async function unpacked(block) {
  const binary = atob(block.textContent);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

// A shape is one word, whether it is typed as [2, 3] or as [2,3].
function searchable(text) {
  return text.toLowerCase().replace(/(?<=[\d?],) +(?=[\d?])/g, "");
}

function wordsOf(text) {
  return searchable(text).match(/\S+/g) ?? [];
}

class CaseStore {
  static async of(section) {
    return new CaseStore(await unpacked(section.querySelector(".index")), section.querySelectorAll(".chunk"));
  }

  constructor(index, blocks) {
    Object.assign(this, index, { blocks, chunks: [] });
    this.ratios = index.ratios.map((ratio) => (ratio === null ? null : Number(ratio)));
  }

  value(name, position) {
    const { values, codes } = this.columns[name];
    return values[codes[position]];
  }

  async details(position) {
    const chunk = Math.floor(position / this.chunk);
    this.chunks[chunk] ??= unpacked(this.blocks[chunk]);
    return (await this.chunks[chunk])[position % this.chunk];
  }

  // Each of `wanted` is a column's name and a value. Every word of `text` must be in the id or a searched column.
  select({ text = "", order, case: id, ...wanted }) {
    let positions = [...this.ids.keys()].filter((position) => id === undefined || this.ids[position] === id);
    if (!positions.length) return positions;
    for (const [name, chosen] of Object.entries(wanted)) {
      positions = positions.filter(this.test(name, (value) => [value].flat().includes(chosen)));
    }
    for (const word of wordsOf(text)) {
      const { ids, columns } = this.texts();
      const tests = SEARCHED.map((name) => this.test(name, (_, code) => columns[name][code].includes(word)));
      positions = positions.filter((position) => ids[position].includes(word) || tests.some((test) => test(position)));
    }
    return this.sorted(positions, order);
  }

  texts() {
    const of = (name) => [name, this.columns[name].values.map((value) => searchable([value].flat(2).join(" ")))];
    return (this.searchable ??= { ids: this.ids.map(searchable), columns: Object.fromEntries(SEARCHED.map(of)) });
  }

  test(name, accepts) {
    const { values, codes } = this.columns[name];
    const accepted = values.map(accepts);
    return (position) => accepted[codes[position]];
  }

  sorted(positions, order) {
    if (order === "suite") return positions;
    if (order === "error") return positions.sort((a, b) => (this.ratios[b] ?? -1) - (this.ratios[a] ?? -1) || 0);
    const by = (name, values, some) => values.flatMap((wanted) => some.filter(this.test(name, (value) => value === wanted)));
    return by("tone", TONES, by("harm", this.harms, positions));
  }
}
