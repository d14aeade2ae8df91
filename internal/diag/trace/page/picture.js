// Draws the ranks' calls and regions over time. A picture visits only the calls in view, and
// a pixel that covers several calls shows the share of its time that each class takes.

const NARROW = 2, MOST_ARROWS = 1500, REGION_COLOURS = 6;

class Picture {
  /** @param {Timeline} timeline */
  constructor(timeline) {
    const {from, grain, gutter, tops, scroller: {scrollTop, clientHeight}} = timeline;
    this.timeline = timeline;
    this.model = timeline.model;
    this.width = timeline.width;
    this.height = clientHeight;
    this.pen = blank(timeline.canvas, gutter + this.width, this.height);
    this.colours = [...document.querySelectorAll("[data-kind]")].map(item => colour(item.getAttribute("data-kind")));
    this.regionColours = Array.from({length: REGION_COLOURS}, (_, i) => colour("region-" + i));
    this.ink = Object.fromEntries(["ink", "faint", "rule", "card", "computing", "bad", "tint", "blame"].map(name => [name, colour(name)]));
    this.firstRow = Math.max(timeline.rowAt(AXIS), 0);
    this.lastRow = Math.min(timeline.rowAt(this.height - 1), this.model.rows.length - 1);
    /** @type {(time: number) => number} */
    this.x = time => gutter + (time - from) / grain;
    /** @type {(row: number) => {top: number, middle: number, height: number}} where a row has its bars */
    this.lane = row => {
      const pitch = tops[row + 1] - tops[row], top = AXIS + tops[row] - scrollTop;
      const margin = holdsRegions(this.model.rows[row]) ? 1 : Math.floor(pitch / 6);
      return {top: top + margin, middle: top + pitch / 2, height: pitch - 2 * margin};
    };
  }

  /** @returns {string} what is in view, in words */
  draw() {
    const {model, timeline, firstRow, lastRow} = this, rows = Array.from({length: lastRow - firstRow + 1}, (_, i) => firstRow + i);
    drawAxis(this);
    this.clip(0);
    for (const row of rows) this.drawLabel(row);
    this.clip(timeline.gutter);
    const calls = rows.reduce((sum, row) => sum + this.drawRow(row), 0), messages = this.drawArrows();
    if (model.failed) for (const row of rows) this.drawState(row);
    if (timeline.selected) this.drawSelection(timeline.selected);
    const ranks = rows.length < model.rows.length ? ` and ranks ${model.rows[firstRow].rank}-${model.rows[lastRow].rank} of ${model.ranks.length}` : "";
    return `${duration(timeline.to - timeline.from)}${ranks} in view, with ${counted(calls, "call")} and ${counted(messages, "message")}` +
      (messages > MOST_ARROWS ? ". Zoom in to see their arrows." : ".");
  }

  /** @param {number} left */
  clip(left) {
    this.pen.beginPath();
    this.pen.rect(left, AXIS, this.timeline.gutter + this.width, this.height);
    this.pen.clip();
  }

  /** @param {number} index */
  drawLabel(index) {
    const {pen, ink, timeline} = this, row = this.model.rows[index], {top, middle, height} = this.lane(index);
    const blamed = row.first && row.rank === timeline.culprit;
    pen.save();
    if (holdsRegions(row) && this.model.rows[index - 1]?.rank !== row.rank) {
      pen.fillStyle = ink.rule; // a line shows whose regions these are
      pen.fillRect(0, top - 2, timeline.gutter + this.width, 1);
    }
    if (blamed || index === timeline.selected?.row) {
      pen.fillStyle = blamed ? ink.blame : ink.tint;
      pen.fillRect(0, top - 1, timeline.gutter - 2, height + 2);
    }
    if (blamed) pen.font = "bold " + FONT;
    pen.fillStyle = row.first ? ink.ink : ink.faint;
    pen.textAlign = "right";
    pen.fillText(labelOf(row), timeline.gutter - 6, middle);
    pen.restore();
  }

  /**
   * @param {number} row
   * @returns {number} the calls in view
   */
  drawRow(row) {
    const {pen, ink} = this, {rank, first, track} = this.model.rows[row], {began, until, gap} = this.model.ranks[rank];
    if (first) this.drawBar(row, began, until, ink.computing);
    if (gap[1]) this.drawBar(row, gap[0], gap[1], hatching(pen, ink), first ? "calls dropped" : "", ink.ink);
    return track ? this.drawTrack(track) : 0;
  }

  /**
   * @param {number} row
   * @param {number} from
   * @param {number} to
   * @param {string | CanvasPattern} fill
   * @param {string} [text] shown if all of it fits
   * @param {string} [textFill]
   */
  drawBar(row, from, to, fill, text, textFill) {
    const {pen, x, timeline: {gutter}} = this, {top, middle, height} = this.lane(row);
    const left = Math.max(x(from), gutter), width = Math.min(x(to), gutter + this.width) - left;
    if (width <= 0) return;
    pen.fillStyle = fill;
    pen.fillRect(left, top, width - (width > 6 ? 1 : 0), height);
    if (text && width > 24 && pen.measureText(text).width + 10 < width) {
      pen.fillStyle = textFill;
      pen.fillText(text, left + 5, middle);
    }
  }

  /**
   * @param {Track} track
   * @returns {number} the calls in view
   */
  drawTrack(track) {
    const {pen, width, ink} = this, {from, to, grain, gutter, coloured} = this.timeline, {top, height} = this.lane(track.row);
    const {start, end, origin, calls} = track, [colours, textFill] = calls ? [this.colours, "#fff"] : [this.regionColours, ink.ink];
    const muted = colours.length, fills = [...colours, ink.faint + "40"], shares = new Float32Array(fills.length * (width + NARROW + 1));
    const first = search(end, from), last = search(start, to);
    let count = 0;
    for (let i = first; i < last; i++) {
      const fill = coloured && !coloured[origin[i]] ? muted : calls ? calls.kind[i] : origin[i] % REGION_COLOURS;
      if (calls) count += 1 + calls.repeats[i];
      const left = Math.max((start[i] - from) / grain, 0), right = (end[i] - from) / grain;
      if (right - left > NARROW) {
        this.drawBar(track.row, start[i], end[i], fills[fill], this.model.origins[origin[i]].name, fill === muted ? ink.faint : textFill);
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
        pen.rect(gutter + pixel, bottoms[pixel] - tall, 1, tall);
        if (crowded) bottoms[pixel] -= tall;
      }
      pen.fillStyle = style;
      pen.fill();
    });
    return count;
  }

  /** @returns {number} the messages in view */
  drawArrows() {
    const {firstRow, lastRow, model: {tracks}, timeline: {from, to}} = this, shown = [];
    let count = 0;
    for (const track of tracks.filter(track => track.calls)) {
      const {call, role, otherTrack, otherCall} = track.calls.messages;
      for (let i = 0, last = search(call, search(track.start, to)); i < last; i++) {
        if (role[i] !== SENT || otherTrack[i] === NONE) continue;
        const {row, end} = tracks[otherTrack[i]];
        if (end[otherCall[i]] < from || Math.max(track.row, row) < firstRow || Math.min(track.row, row) > lastRow) continue;
        if (++count <= MOST_ARROWS) shown.push({track, i});
      }
    }
    // The more arrows for the width, the fainter, so that the calls show through.
    if (count <= MOST_ARROWS) this.drawMessages(shown, count > this.width / 4 ? 0.25 : 0.6, 1);
    return count;
  }

  /**
   * @param {{track: Track, i: number}[]} messages each of which a call of the track has sent or received
   * @param {number} opacity
   * @param {number} thickness
   */
  drawMessages(messages, opacity, thickness) {
    if (!(/** @type {HTMLInputElement} */ (element("arrows")).checked)) return;
    const {pen, x} = this;
    pen.save();
    pen.strokeStyle = pen.fillStyle = this.ink.ink;
    pen.globalAlpha = opacity;
    pen.lineWidth = thickness;
    for (const {track, i} of messages) {
      const {call, role, otherTrack, otherCall} = track.calls.messages;
      const ends = [{...track, call: call[i]}, {...this.model.tracks[otherTrack[i]], call: otherCall[i]}];
      const [send, receive] = role[i] === SENT ? ends : ends.reverse();
      const from = this.lane(send.row), to = this.lane(receive.row), edge = Math.sign(to.top - from.top) * from.height * 0.3;
      arrow(pen, x(send.start[send.call]), from.middle + edge, x(receive.end[receive.call]), to.middle - edge);
    }
    pen.restore();
  }

  /**
   * Marks where a rank of a failed job stood, with as many parts of its state as fit.
   * @param {number} row
   */
  drawState(row) {
    const {pen, ink} = this, {rank, first} = this.model.rows[row], {state, until} = this.model.ranks[rank];
    if (!first || until < this.timeline.from || until > this.timeline.to) return;
    const at = this.x(until), {top, middle, height} = this.lane(row), room = this.timeline.gutter + this.width - at - 12;
    pen.fillStyle = state === "returned" ? ink.faint : ink.bad;
    pen.fillRect(at - 1, top - 1, 2, height + 2);
    pen.beginPath();
    for (const [right, down] of [[2, 0], [9, -5], [9, 5]]) pen.lineTo(at + right, middle + down);
    pen.fill();
    const texts = [...state.slice(0, 300).matchAll(/ (?:at|to|from|in|after|before) |[:;] /g)].map(joint => state.slice(0, joint.index));
    const fitting = [...texts, state].findLast(text => pen.measureText(text).width <= room);
    if (fitting) pen.fillText(fitting, at + 12, middle);
  }

  /** @param {Place} place */
  drawSelection(place) {
    if (place.index < 0) return;
    const {pen, width} = this, {top, height} = this.lane(place.row);
    const [left, right] = this.timeline.spanOf(place).map(time => clamp(this.x(time), -width, 3 * width));
    const {track} = this.model.rows[place.row], messages = track.calls?.messages;
    if (messages) {
      const moved = messagesAt(messages, place.index).filter(i => messages.role[i] <= RECEIVED && messages.otherTrack[i] !== NONE);
      this.drawMessages(moved.slice(0, MOST_ARROWS).map(i => ({track, i})), 1, 1.5);
    }
    pen.strokeStyle = this.ink.ink;
    pen.lineWidth = 2;
    pen.strokeRect(left - 2, top - 1, right - left + 4, height + 2);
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
