// Draws the ranks' calls over time. A picture visits only the calls in view, and
// a pixel that covers several calls shows the share of its time that each class takes.

const GUTTER = 84, AXIS = 24, NARROW = 2, MOST_ARROWS = 1500, SHORTEST_VIEW = 100;
const NONE = -1, ANY = -2, SEVERAL = -3;

class Timeline {
  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.canvas = /** @type {HTMLCanvasElement} */ (element("timeline"));
    this.scroller = element("rows");
    this.kinds = [...document.querySelectorAll("[data-kind]")].map(item => item.getAttribute("data-kind"));
    this.pitch = Math.max(15, Math.min(44, Math.floor(440 / model.rows.length)));
    // A failed job leaves room for the words at its end.
    this.extent = model.length * (model.failed ? 1.35 : 1);
    this.from = 0;
    this.to = this.extent;
    this.chosen = -1; // the origin that stands out
    this.due = false;
    element("height").style.height = AXIS + model.rows.length * this.pitch + "px";
  }

  get width() { return Math.max(this.scroller.clientWidth - GUTTER, 1); }

  /** @type {(x: number) => number} */
  timeAt = x => this.from + (x - GUTTER) / this.width * (this.to - this.from);

  /**
   * @param {number} from
   * @param {number} length
   */
  show(from, length) {
    length = Math.min(Math.max(length, SHORTEST_VIEW), this.extent);
    this.from = Math.min(Math.max(from, 0), this.extent - length);
    this.to = this.from + length;
    this.redraw();
  }

  /**
   * @param {number} factor
   * @param {number} [fixed] the time that stays in its place
   */
  zoom(factor, fixed = (this.from + this.to) / 2) {
    const before = this.to - this.from, after = Math.max(before / factor, SHORTEST_VIEW);
    this.show(fixed - (fixed - this.from) * after / before, after);
  }

  /** @param {number} pixels */
  move(pixels) { this.show(this.timeAt(GUTTER + pixels), this.to - this.from); }

  redraw() {
    if (this.due) return;
    this.due = true;
    requestAnimationFrame(() => this.draw());
  }

  draw() {
    this.due = false;
    const {model, pitch, from} = this, {clientHeight: height, scrollTop} = this.scroller, width = this.width;
    const scale = width / (this.to - from), pen = blank(this.canvas, GUTTER + width, height);
    /** @type {Sheet} */
    const sheet = {
      pen, width, height, scale, colours: this.kinds.map(colour),
      ink: Object.fromEntries(["ink", "faint", "rule", "card", "computing", "bad"].map(name => [name, colour(name)])),
      x: time => GUTTER + (time - from) * scale,
      y: row => AXIS + row * pitch - scrollTop,
    };
    const first = Math.floor(scrollTop / pitch), rows = model.rows.slice(first, Math.ceil((scrollTop + height) / pitch));
    this.drawAxis(sheet);
    pen.beginPath();
    pen.rect(0, AXIS, GUTTER + width, height);
    pen.clip();
    rows.forEach((row, i) => this.drawLabel(sheet, row, sheet.y(first + i)));
    pen.beginPath();
    pen.rect(GUTTER, AXIS, width, height);
    pen.clip();
    let calls = 0;
    rows.forEach((row, i) => { calls += this.drawRow(sheet, row, sheet.y(first + i)); });
    const messages = this.drawArrows(sheet, first, first + rows.length);
    if (model.failed) rows.forEach((row, i) => row.first && this.drawState(sheet, model.ranks[row.rank], sheet.y(first + i)));
    element("status").textContent = `${duration(this.to - from)} in view, with ${counted(calls, "call")} and ${counted(messages, "message")}` +
      (messages > MOST_ARROWS ? ". Zoom in to see their arrows." : ".");
  }

  /**
   * @typedef {object} Sheet What one picture is drawn with.
   * @property {CanvasRenderingContext2D} pen
   * @property {number} width
   * @property {number} height
   * @property {number} scale pixels in a nanosecond
   * @property {string[]} colours by kind
   * @property {Record<string, string>} ink
   * @property {(time: number) => number} x
   * @property {(row: number) => number} y
   */

  /** @param {Sheet} sheet */
  drawAxis({pen, width, height, scale, ink, x}) {
    const least = Math.max(120 / scale, 1), power = 10 ** Math.floor(Math.log10(least));
    const step = power * [1, 2, 5, 10].find(factor => factor * power >= least);
    for (let time = Math.ceil(this.from / step) * step; time < Math.min(this.to, this.model.length); time += step) {
      pen.fillStyle = ink.rule;
      pen.fillRect(Math.round(x(time)), 4, 1, height);
      pen.fillStyle = ink.faint;
      const label = time ? duration(time, step) : "0";
      if (x(time) + 5 + pen.measureText(label).width < GUTTER + width) pen.fillText(label, x(time) + 5, 11);
    }
  }

  /**
   * @param {Sheet} sheet
   * @param {Row} row
   * @param {number} top
   */
  drawLabel({pen, ink}, row, top) {
    pen.save();
    if (row.first && String(row.rank) === this.scroller.dataset.culprit) pen.font = "bold " + pen.font;
    pen.fillStyle = row.first ? ink.ink : ink.faint;
    pen.textAlign = "right";
    pen.fillText(row.first ? "rank " + row.rank : row.track.background ? "background" : "also", GUTTER - 8, top + this.pitch / 2);
    pen.restore();
  }

  /**
   * @param {Sheet} sheet
   * @param {Row} row
   * @param {number} top
   * @returns {number} the calls in view
   */
  drawRow(sheet, row, top) {
    const {pen, ink, x} = sheet, rank = this.model.ranks[row.rank];
    const margin = Math.ceil(this.pitch / 6), height = this.pitch - 2 * margin;
    /** @type {Band} */
    const band = (from, to, fill, text, textFill) => {
      const left = Math.max(x(from), GUTTER), width = Math.min(x(to), GUTTER + sheet.width) - left;
      if (width <= 0) return;
      pen.fillStyle = fill;
      pen.fillRect(left, top + margin, width - (width > 6 ? 1 : 0), height);
      if (text && height > 11 && width > 24 && pen.measureText(text).width + 10 < width) {
        pen.fillStyle = textFill;
        pen.fillText(text, left + 5, top + this.pitch / 2);
      }
    };
    if (row.first) band(rank.began, rank.until, ink.computing);
    band(rank.gap[0], rank.gap[1], hatching(pen, ink), "calls dropped", ink.ink);
    return row.track ? this.drawCalls(sheet, row.track, band, top + margin, height) : 0;
  }

  /**
   * @typedef {(from: number, to: number, fill: string | CanvasPattern, text?: string, textFill?: string) => void} Band
   *
   * @param {Sheet} sheet
   * @param {Track} track
   * @param {Band} band
   * @param {number} top
   * @param {number} height
   * @returns {number} the calls in view
   */
  drawCalls({pen, width, scale, colours, ink}, track, band, top, height) {
    const {from, chosen} = this, {start, end, kind, origin} = track, muted = colours.length, fills = [...colours, ink.faint + "40"];
    const shares = new Float32Array(fills.length * (width + NARROW + 1));
    const first = search(end, from), last = search(start, this.to);
    for (let i = first; i < last; i++) {
      const fill = chosen < 0 || origin[i] === chosen ? kind[i] : muted;
      const left = Math.max((start[i] - from) * scale, 0), right = (end[i] - from) * scale;
      if (right - left > NARROW) {
        band(start[i], end[i], fills[fill], this.model.origins[origin[i]][0], fill === muted ? ink.faint : "#fff");
        continue;
      }
      for (let pixel = Math.floor(left); pixel < right; pixel++) {
        shares[pixel * fills.length + fill] += Math.min(right, pixel + 1) - Math.max(left, pixel);
      }
    }
    // Where calls are few, each is a line; where they crowd, a pixel stacks their shares.
    const crowded = last - first > width / 2, bottoms = new Float32Array(width).fill(top + height);
    fills.forEach((style, fill) => {
      pen.beginPath();
      for (let pixel = 0; pixel < width; pixel++) {
        const share = shares[pixel * fills.length + fill];
        if (share === 0) continue;
        const tall = crowded ? Math.min(Math.max(share * height, 0.5), bottoms[pixel] - top) : height;
        pen.rect(GUTTER + pixel, bottoms[pixel] - tall, 1, tall);
        if (crowded) bottoms[pixel] -= tall;
      }
      pen.fillStyle = style;
      pen.fill();
    });
    return Math.max(last - first, 0);
  }

  /**
   * @param {Sheet} sheet
   * @param {number} firstRow
   * @param {number} endRow
   * @returns {number} the messages in view
   */
  drawArrows({pen, ink, x, y}, firstRow, endRow) {
    const {sent, received, from, to} = this.model.flows, shown = [];
    let count = 0;
    for (let i = 0, last = search(sent, this.to); i < last; i++) {
      if (received[i] < this.from || Math.max(from[i], to[i]) < firstRow || Math.min(from[i], to[i]) >= endRow) continue;
      if (++count <= MOST_ARROWS) shown.push(i);
    }
    if (count > MOST_ARROWS || !(/** @type {HTMLInputElement} */ (element("arrows")).checked)) return count;
    pen.save();
    pen.strokeStyle = pen.fillStyle = ink.ink;
    pen.globalAlpha = count > 300 ? 0.3 : 0.7;
    for (const i of shown) {
      const edge = Math.sign(to[i] - from[i]) * this.pitch / 5;
      arrow(pen, x(sent[i]), y(from[i] + 0.5) + edge, x(received[i]), y(to[i] + 0.5) - edge);
    }
    pen.restore();
    return count;
  }

  /**
   * @param {Sheet} sheet
   * @param {Rank} rank
   * @param {number} top
   */
  drawState({pen, ink, x}, rank, top) {
    const at = x(rank.until), middle = top + this.pitch / 2;
    pen.fillStyle = rank.state === "returned" ? ink.faint : ink.bad;
    pen.fillRect(at - 1, top + 1, 2, this.pitch - 2);
    pen.beginPath();
    for (const [right, down] of [[2, 0], [9, -5], [9, 5]]) pen.lineTo(at + right, middle + down);
    pen.fill();
    pen.fillText(rank.state.slice(0, 200), at + 14, middle);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {{row?: Row, call: number}} the call at a point or close to it, or -1
   */
  find(x, y) {
    const row = y < AXIS ? undefined : this.model.rows[Math.floor((y - AXIS + this.scroller.scrollTop) / this.pitch)];
    if (!row?.track || x < GUTTER) return {row, call: -1};
    const {start, end} = row.track, time = this.timeAt(x), next = search(end, time);
    const before = next > 0 ? time - end[next - 1] : Infinity, after = next < end.length ? start[next] - time : Infinity;
    return {row, call: Math.min(before, after) > this.timeAt(x + 3) - time ? -1 : before < after ? next - 1 : next};
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {string}
   */
  describe(x, y) {
    const {row, call} = this.find(x, y);
    if (!row) return "";
    const {track} = row, rank = this.model.ranks[row.rank], who = `rank ${row.rank} on ${rank.host}`;
    if (call < 0) {
      if (this.model.failed && (x < GUTTER || this.timeAt(x) > rank.until)) return `${who}\n${rank.state}`;
      return x < GUTTER ? who : "";
    }
    /** @type {(label: string, noun: string, n: number) => string} */
    const party = (label, noun, n) => n === NONE ? "" : label + (n === ANY ? "any " + noun : n === SEVERAL ? `several ${noun}s` : `${noun} ${n}`);
    const [name, line] = this.model.origins[track.origin[call]], unfinished = track.unfinished && call === track.end.length - 1;
    return [
      line ? `${name} at ${line}` : name,
      `${duration(track.end[call] - track.start[call])}${unfinished ? " and unfinished" : ""}, from ${duration(track.start[call], (this.to - this.from) / 1000)}`,
      [
        track.bytes[call] ? bytes(track.bytes[call]) : "", party("to ", "rank", track.to[call]), party("from ", "rank", track.from[call]),
        party("root at ", "rank", track.root[call]), party("", "tag", track.tag[call]),
      ].filter(Boolean).join(", "),
      who,
    ].filter(Boolean).join("\n");
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x0
 * @param {number} y0
 * @param {number} x1
 * @param {number} y1
 */
function arrow(pen, x0, y0, x1, y1) {
  const angle = Math.atan2(y1 - y0, x1 - x0);
  pen.beginPath();
  pen.moveTo(x0, y0);
  pen.lineTo(x1, y1);
  pen.stroke();
  pen.beginPath();
  pen.moveTo(x1, y1);
  for (const turn of [-0.4, 0.4]) pen.lineTo(x1 - 7 * Math.cos(angle + turn), y1 - 7 * Math.sin(angle + turn));
  pen.fill();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Record<string, string>} ink
 * @returns {CanvasPattern}
 */
function hatching(pen, ink) {
  const tile = new OffscreenCanvas(8, 8), brush = tile.getContext("2d");
  brush.fillStyle = ink.card;
  brush.fillRect(0, 0, 8, 8);
  brush.strokeStyle = ink.faint + "70";
  brush.moveTo(0, 8);
  brush.lineTo(8, 0);
  brush.stroke();
  return pen.createPattern(tile, "repeat");
}
