// Draws who sent how much to whom.

const HEAT_LEFT = 52, HEAT_TOP = 38, HEAT_SIDE = 304;

class HeatMap {
  /** @param {Model} model */
  constructor(model) {
    this.traffic = model.traffic;
    this.ranks = model.ranks.length;
    this.bins = model.traffic.messages.length;
    this.cell = HEAT_SIDE / this.bins;
    this.canvas = /** @type {HTMLCanvasElement} */ (element("heat"));
    this.choice = /** @type {HTMLSelectElement} */ (element("traffic"));
    this.choice.onchange = () => this.draw();
    explain(this.canvas, (x, y) => this.describe(x, y));
  }

  draw() {
    const {bins, cell} = this, {messages, collectives, ranksPerBin} = this.traffic, which = this.choice.value;
    const rows = messages.map((row, from) => row.map((sent, to) =>
      (which === "collectives" ? 0 : sent) + (which === "messages" ? 0 : collectives[from][to])));
    const most = Math.max(...rows.map(row => Math.max(...row)));
    const pen = blank(this.canvas, HEAT_LEFT + HEAT_SIDE + 4, HEAT_TOP + HEAT_SIDE + 38);
    const [heat, cold, faint, ink, card] = ["heat", "computing", "faint", "ink", "card"].map(colour);
    // The square root lets small amounts show beside large ones.
    /** @type {(share: number) => number} */
    const strength = share => share ? 0.1 + 0.9 * Math.sqrt(share) : 0;
    /** @type {(share: number, x: number, y: number, width: number, height: number) => void} */
    const patch = (share, ...box) => {
      pen.fillStyle = `color-mix(in srgb, ${heat} ${(100 * strength(share)).toFixed(1)}%, ${cold})`;
      pen.fillRect(...box);
    };
    /** @type {(bin: number) => number} */
    const edge = bin => Math.round(bin * cell);

    pen.textAlign = "center";
    const gap = cell > 8 ? 1 : 0;
    rows.forEach((row, from) => row.forEach((sent, to) => {
      patch(sent / (most || 1), HEAT_LEFT + edge(to), HEAT_TOP + edge(from), edge(to + 1) - edge(to) - gap, edge(from + 1) - edge(from) - gap);
      if (sent && cell > 60) {
        pen.fillStyle = strength(sent / most) > 0.6 ? card : ink;
        pen.fillText(bytes(sent), HEAT_LEFT + (to + 0.5) * cell, HEAT_TOP + (from + 0.5) * cell);
      }
    }));
    const scaleTop = HEAT_TOP + HEAT_SIDE + 10;
    for (let x = 0; most && x < HEAT_SIDE; x++) patch((x + 1) / HEAT_SIDE, HEAT_LEFT + x, scaleTop, 1, 8);

    pen.fillStyle = faint;
    pen.fillText("to rank", HEAT_LEFT + HEAT_SIDE / 2, 8);
    for (let bin = 0, every = 2 ** Math.ceil(Math.log2(bins / (this.ranks > 1000 ? 4 : 8))); bin < bins; bin += Math.max(every, 1)) {
      pen.textAlign = "center";
      pen.fillText(String(bin * ranksPerBin), HEAT_LEFT + (bin + 0.5) * cell, HEAT_TOP - 9);
      pen.textAlign = "right";
      pen.fillText(String(bin * ranksPerBin), HEAT_LEFT - 6, HEAT_TOP + (bin + 0.5) * cell);
    }
    pen.fillText(most ? bytes(most) : "No bytes were sent.", HEAT_LEFT + HEAT_SIDE, scaleTop + 19);
    pen.textAlign = "left";
    if (most) pen.fillText("0", HEAT_LEFT, scaleTop + 19);
    pen.textAlign = "center";
    pen.rotate(-Math.PI / 2);
    pen.fillText("from rank", -HEAT_TOP - HEAT_SIDE / 2, 8);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {string}
   */
  describe(x, y) {
    const {messages, collectives, ranksPerBin} = this.traffic;
    const from = Math.floor((y - HEAT_TOP) / this.cell), to = Math.floor((x - HEAT_LEFT) / this.cell);
    if (messages[from]?.[to] === undefined) return "";
    /** @type {(bin: number) => string} */
    const name = bin => ranksPerBin === 1 ? "rank " + bin : `ranks ${bin * ranksPerBin}-${Math.min((bin + 1) * ranksPerBin, this.ranks) - 1}`;
    return `${name(from)} to ${name(to)}\n${bytes(messages[from][to])} in messages\n${bytes(collectives[from][to])} in collectives`;
  }
}
