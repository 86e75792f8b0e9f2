// One run's filters and its page of cases. A control changes only the address, and `show` then draws all from that.
// Besides the form's fields, the address can name one `case`, a `page`, and each case that is `open`.
const PAGE = 50;

class CaseList {
  static made = new Map();

  static of(section) {
    if (!this.made.has(section)) this.made.set(section, CaseStore.of(section).then((store) => new this(section, store)));
    return this.made.get(section);
  }

  constructor(section, store) {
    Object.assign(this, { section, store, form: section.querySelector("form"), list: section.querySelector(".list") });
    this.fields = new Map([...this.form.querySelectorAll("input, select")].map((field) => [field.name, field]));
    this.steps = section.querySelectorAll("[data-step]");
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("input", ({ target }) => this.edited(target));
    this.form.addEventListener("change", () => (this.isTyping = false));
    this.form.elements.clear.addEventListener("click", () => this.go(new URLSearchParams()));
    for (const button of this.steps) button.addEventListener("click", () => this.turn(button));
  }

  go(query, { replace = false } = {}) {
    record(linkTo(this.section.id, query), { replace });
    this.show(query);
  }

  // The keys typed into the search box make one step of the history between them.
  edited(field) {
    const query = without(this.query, "case", "page", "open");
    if (field.value) query.set(field.name, field.value);
    else query.delete(field.name);
    this.go(query, { replace: field.name === "text" && this.isTyping });
    this.isTyping = field.name === "text";
  }

  turn(button) {
    if (button.ariaDisabled === "true") return;
    const query = without(this.query, "page", "open");
    const page = this.page + Number(button.dataset.step);
    if (page > 1) query.set("page", page);
    this.go(query);
  }

  // Opening a case is no step of the history, but the address that is copied or reloaded has it.
  toggled() {
    if (this.query.has("case")) return;
    this.query.delete("open");
    for (const row of this.list.querySelectorAll(".case[open]")) this.query.append("open", row.dataset.id);
    record(linkTo(this.section.id, this.query), { replace: true });
  }

  // Resolves to the last open row, once the open rows are complete.
  async show(query) {
    this.query = new URLSearchParams([...query].filter(([, value]) => value));
    this.isTyping = false;
    this.setFields();
    const troubles = [...this.query].map((pair) => this.trouble(...pair)).filter(Boolean);
    const positions = troubles.length ? [] : this.store.select(Object.fromEntries(without(this.query, "page", "open")));
    const opened = [...this.query.getAll("case"), ...this.query.getAll("open")];
    const pages = Math.max(Math.ceil(positions.length / PAGE), 1);
    this.page = Number(this.query.get("page") ?? 1);
    if (!troubles.length && this.page > pages) troubles.push(this.notice("page", `This list has no page ${this.page}.`));
    const shown = positions.slice((this.page - 1) * PAGE, this.page * PAGE);
    const rows = shown.map((position) => this.row(position, opened.includes(this.store.ids[position])));
    this.list.replaceChildren(...troubles, ...rows);
    this.describe(shown.length, shown.length && positions.length);
    for (const button of this.steps) {
      const page = this.page + Number(button.dataset.step);
      button.ariaDisabled = !shown.length || page < 1 || page > pages;
    }
    await Promise.all(rows.map((row) => row.filled));
    return rows.findLast((row) => row.open);
  }

  // A value that the run lacks is shown too, so that the controls never say less than the address does.
  setFields() {
    for (const option of this.form.querySelectorAll(".unknown")) option.remove();
    for (const [name, field] of this.fields) {
      const value = this.query.get(name) ?? "";
      if (field.options && !this.option(name, value)) field.append(html("option", { class: "unknown", value }, `${value} (unknown)`));
      if (field.value !== value) field.value = value;
    }
  }

  option(name, value) {
    return [...this.fields.get(name).options].find((option) => option.value === value && !option.matches(".unknown"));
  }

  title(name) {
    return this.fields.get(name).closest("label").firstChild.textContent.trim();
  }

  trouble(name, value) {
    const unless = (isFine, words) => !isFine && this.notice(name, words);
    if (name !== "open" && value !== this.query.get(name)) return this.notice(name, `The link gives “${name}” twice.`);
    if (name === "case" || name === "open") return unless(this.store.ids.includes(value), `This run has no case “${value}”.`);
    if (name === "page") return unless(/^[1-9]\d*$/.test(value), `This list has no page “${value}”.`);
    if (!this.fields.has(name)) return this.notice(name, `This list has no filter “${name}”.`);
    return unless(name === "text" || this.option(name, value), `This run has no “${value}” under ${this.title(name)}.`);
  }

  notice(name, words) {
    const link = html("a", { href: linkTo(this.section.id, without(this.query, name)) }, "Show the cases without it");
    return html("p", { class: "notice known", role: "alert" }, words, " ", link);
  }

  describe(shown, count) {
    const first = (this.page - 1) * PAGE;
    const range = count > PAGE ? `${number(first + 1)} to ${number(first + shown)} of ` : "";
    const total = `${range}${number(count)} ${count === 1 ? "case" : "cases"}`;
    this.section.querySelector("[role=status]").textContent = count ? total : "No case matches.";
    this.section.querySelector(".alone").hidden = !(count && this.query.has("case"));
    const chosen = [...this.fields].filter(([, field]) => field.value);
    const words = chosen.map(([name, field]) => `${this.title(name)}: ${field.selectedOptions?.[0].text ?? field.value}`);
    const rest = count > shown ? `The other ${number(count - shown)} cases of this list are left out. ` : "";
    this.section.querySelector(".left-out").textContent = `${words.length ? `${words.join("; ")}. ` : ""}${rest}`;
  }

  row(position, isOpen) {
    const row = caseRow(this, position);
    const fill = () => (row.filled ??= detailsView(this, position).then((view) => row.append(view)));
    if (isOpen) fill();
    row.open = isOpen;
    // The event also comes for a row that was made open, and for one that has left the list since.
    row.addEventListener("toggle", () => {
      if (row.open === isOpen || !row.isConnected) return;
      isOpen = row.open;
      fill();
      this.toggled();
    });
    return row;
  }
}

function without(query, ...names) {
  return new URLSearchParams([...query].filter(([name]) => !names.includes(name)));
}
