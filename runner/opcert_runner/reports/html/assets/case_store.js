// Reads what case_data.py packs. A case is known by its position in the run.
const TONES = ["bad", "known", "declined", "good"];

async function unpacked(block) {
  const binary = atob(block.textContent);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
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

  // Each of `wanted` is a column's name and a value. Every word of `text` must be in the id or the message.
  select({ text, order, ...wanted }) {
    let positions = [...this.ids.keys()];
    if (!positions.length) return positions;
    for (const [name, chosen] of Object.entries(wanted)) {
      if (chosen) positions = positions.filter(this.test(name, (value) => [value].flat().includes(chosen)));
    }
    for (const word of text.toLowerCase().match(/\S+/g) ?? []) {
      this.lowerIds ??= this.ids.map((id) => id.toLowerCase());
      const inMessage = this.test("message", (message) => message.toLowerCase().includes(word));
      positions = positions.filter((position) => inMessage(position) || this.lowerIds[position].includes(word));
    }
    return this.sorted(positions, order);
  }

  test(name, accepts) {
    const { values, codes } = this.columns[name];
    const accepted = values.map(accepts);
    return (position) => accepted[codes[position]];
  }

  sorted(positions, order) {
    if (order === "suite") return positions;
    if (order === "error") return positions.sort((a, b) => (this.ratios[b] ?? -1) - (this.ratios[a] ?? -1) || 0);
    return TONES.flatMap((tone) => positions.filter(this.test("tone", (value) => value === tone)));
  }
}
