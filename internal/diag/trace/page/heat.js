// Shows who sent how much to whom, as a heat map and as a list of the busiest pairs.

const HEAT_LEFT = 52, HEAT_TOP = 38, BUSIEST = 5;

/** @typedef {{from: number, to: number}} Cell A bin of senders and one of receivers. */

class HeatMap {
  /** @type {Cell} */
  selected;

  /** @param {Model} model */
  constructor(model) {
    this.traffic = model.traffic;
    this.ranks = model.ranks.length;
    this.bins = model.traffic.messages.length;
    this.canvas = /** @type {HTMLCanvasElement} */ (element("heat"));
    this.choice = /** @type {HTMLSelectElement} */ (element("traffic"));
    this.senders = /** @type {HTMLSelectElement} */ (element("sender"));
    this.receivers = /** @type {HTMLSelectElement} */ (element("receiver"));
    this.choice.onchange = () => this.count();

    // A cell can be smaller than a finger, so two menus reach it too.
    for (const menu of [this.senders, this.receivers]) {
      for (let bin = 0; bin < this.bins; bin++) menu.add(new Option(this.nameOf(bin)));
      menu.onchange = () => this.select({from: this.senders.selectedIndex, to: this.receivers.selectedIndex});
    }
    /** @type {(down: number, right: number) => () => void} */
    const step = (down, right) => () => this.select({
      from: clamp(this.selected.from + down, 0, this.bins - 1), to: clamp(this.selected.to + right, 0, this.bins - 1),
    });
    onKeys(this.canvas, {
      ArrowUp: step(-1, 0), ArrowDown: step(1, 0), ArrowLeft: step(0, -1), ArrowRight: step(0, 1),
      PageUp: step(-16, 0), PageDown: step(16, 0), Home: step(0, -Infinity), End: step(0, Infinity),
    });
    this.canvas.onclick = event => this.select(this.find(event.offsetX, event.offsetY) ?? this.selected);
    explain(this.canvas, (x, y) => {
      const cell = this.find(x, y);
      return cell ? [this.pairOf(cell), ...this.amountsOf(cell)].join("\n") : "";
    });
    this.count();
    new ResizeObserver(() => requestAnimationFrame(() => this.draw())).observe(this.canvas.parentElement);
  }

  get side() { return clamp(this.canvas.parentElement.clientWidth - HEAT_LEFT - 4, 100, 304); }

  /** Adds up the bytes of the kind that is chosen, and lists the busiest pairs. */
  count() {
    const {messages, collectives} = this.traffic, which = this.choice.value;
    this.cells = messages.flatMap((row, from) => row.map((sent, to) =>
      ({from, to, sent: (which === "collectives" ? 0 : sent) + (which === "messages" ? 0 : collectives[from][to])})));
    const busy = this.cells.filter(cell => cell.sent).sort((a, b) => b.sent - a.sent);
    this.most = busy[0]?.sent ?? 0;
    element("busiest").hidden = !busy.length;
    element("pairs").replaceChildren(...busy.slice(0, BUSIEST).map(cell => listItem(`${this.pairOf(cell)}: ${bytes(cell.sent)}`, () => this.select(cell))));
    // Without this, the first pairs of a uniform exchange would seem to stand out.
    const ties = busy.slice(BUSIEST).filter(cell => cell.sent === busy[BUSIEST - 1].sent).length;
    if (ties) element("pairs").append(listItem(`and ${counted(ties, "more pair")} with ${bytes(busy[BUSIEST].sent)}`));
    this.select(busy[0] ?? {from: 0, to: 0});
  }

  /** @param {Cell} cell */
  select(cell) {
    this.selected = cell;
    this.senders.selectedIndex = cell.from;
    this.receivers.selectedIndex = cell.to;
    element("pair").textContent = this.pairOf(cell) + ": ";
    element("amounts").textContent = this.amountsOf(cell).join(", ");
    this.draw();
  }

  draw() {
    const {bins, side, most, selected} = this, size = side / bins;
    const pen = blank(this.canvas, HEAT_LEFT + side + 4, HEAT_TOP + side + 38);
    const [heat, cold, faint, ink, card] = ["heat", "computing", "faint", "ink", "card"].map(colour);
    // The square root lets small amounts show beside large ones.
    /** @type {(share: number) => number} */
    const strength = share => share ? 0.1 + 0.9 * Math.sqrt(share) : 0;
    /** @type {(share: number, x: number, y: number, width: number, height: number) => void} */
    const patch = (share, ...box) => {
      pen.fillStyle = cold;
      pen.fillRect(...box);
      pen.fillStyle = heat;
      pen.globalAlpha = strength(share);
      pen.fillRect(...box);
      pen.globalAlpha = 1;
    };
    /** @type {(bin: number) => number} */
    const edge = bin => Math.round(bin * size);
    /** @type {(cell: Cell, margin: number) => [number, number, number, number]} */
    const box = ({from, to}, margin) =>
      [HEAT_LEFT + edge(to), HEAT_TOP + edge(from), edge(to + 1) - edge(to) - margin, edge(from + 1) - edge(from) - margin];

    pen.textAlign = "center";
    for (const cell of this.cells) {
      patch(cell.sent / (most || 1), ...box(cell, size > 8 ? 1 : 0));
      if (cell.sent && size > 60) {
        pen.fillStyle = strength(cell.sent / most) > 0.6 ? card : ink;
        pen.fillText(bytes(cell.sent), HEAT_LEFT + (cell.to + 0.5) * size, HEAT_TOP + (cell.from + 0.5) * size);
      }
    }
    const [left, top, width, height] = box(selected, 0);
    pen.strokeStyle = ink;
    pen.lineWidth = 2;
    pen.strokeRect(left - 1, top - 1, width + 1, height + 1);
    const scaleTop = HEAT_TOP + side + 10;
    for (let x = 0; most && x < side; x++) patch((x + 1) / side, HEAT_LEFT + x, scaleTop, 1, 8);

    pen.fillStyle = faint;
    pen.fillText("to rank", HEAT_LEFT + side / 2, 8);
    for (let bin = 0, every = 2 ** Math.ceil(Math.log2(bins / (this.ranks > 1000 ? 4 : 8))); bin < bins; bin += Math.max(every, 1)) {
      const label = String(bin * this.traffic.ranksPerBin), middle = (bin + 0.5) * size;
      pen.textAlign = "center";
      if (middle + pen.measureText(label).width / 2 <= side + 4) pen.fillText(label, HEAT_LEFT + middle, HEAT_TOP - 9);
      pen.textAlign = "right";
      pen.fillText(label, HEAT_LEFT - 6, HEAT_TOP + middle);
    }
    pen.fillText(most ? bytes(most) : "No bytes were sent.", HEAT_LEFT + side, scaleTop + 19);
    pen.textAlign = "left";
    if (most) pen.fillText("0", HEAT_LEFT, scaleTop + 19);
    pen.textAlign = "center";
    pen.rotate(-Math.PI / 2);
    pen.fillText("from rank", -HEAT_TOP - side / 2, 8);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {Cell | undefined}
   */
  find(x, y) {
    const [from, to] = [y - HEAT_TOP, x - HEAT_LEFT].map(offset => Math.floor(offset / this.side * this.bins));
    return this.traffic.messages[from]?.[to] === undefined ? undefined : {from, to};
  }

  /** @type {(bin: number) => string} */
  nameOf = bin => {
    const {ranksPerBin} = this.traffic, first = bin * ranksPerBin, last = Math.min(first + ranksPerBin, this.ranks) - 1;
    return first === last ? "rank " + first : `ranks ${first}-${last}`;
  };

  /** @type {(cell: Cell) => string} */
  pairOf = ({from, to}) => `${this.nameOf(from)} to ${this.nameOf(to)}`;

  /** @type {(cell: Cell) => string[]} */
  amountsOf = ({from, to}) => [`${bytes(this.traffic.messages[from][to])} in messages`, `${bytes(this.traffic.collectives[from][to])} in collectives`];
}
