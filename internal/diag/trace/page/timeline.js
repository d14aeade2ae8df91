// What the timeline has in view, and what is selected in it. Picture draws that.

const AXIS = 32, SHORTEST_VIEW = 100;

class Timeline {
  /** @type {Place | undefined} */
  selected;
  /** @type {boolean[] | undefined} which origins are in colour, unless all are */
  coloured;
  /** Whether a picture has been asked for. */
  due = false;

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.canvas = /** @type {HTMLCanvasElement} */ (element("timeline"));
    this.scroller = element("rows");
    this.culprit = Number(this.scroller.dataset.culprit);
    // A failed job leaves room for the words at its end.
    this.extent = model.length * (model.failed ? 1.4 : 1);
    this.from = 0;
    this.to = this.extent;

    const pen = blank(this.canvas, 0, 0);
    pen.font = "bold " + FONT;
    this.gutter = 10 + Math.ceil(model.rows.reduce((widest, row) => Math.max(widest, pen.measureText(labelOf(row)).width), 0));
    const least = matchMedia("(pointer: coarse)").matches ? 24 : 17, thin = model.rows.filter(holdsRegions).length;
    const pitch = clamp(Math.floor((440 - thin * least) / (model.rows.length - thin)), least, thin ? 32 : 44);
    /** The top of each row, and the bottom of the last. */
    this.tops = [0];
    for (const row of model.rows) this.tops.push(this.tops.at(-1) + (holdsRegions(row) ? least : pitch));
    element("height").style.height = AXIS + this.tops.at(-1) + "px";
  }

  get width() { return Math.max(this.scroller.clientWidth - this.gutter, 1); }

  /** The time that a pixel covers. */
  get grain() { return (this.to - this.from) / this.width; }

  /** @type {(x: number) => number} */
  timeAt = x => this.from + (x - this.gutter) * this.grain;

  /** @type {(y: number) => number} */
  rowAt = y => search(this.tops, Math.floor(y - AXIS + this.scroller.scrollTop) + 1) - 1;

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} reach how many pixels away a call may be
   * @returns {Place | undefined}
   */
  find(x, y, reach) {
    const row = this.rowAt(y), {rows} = this.model;
    if (y < AXIS || !rows[row]) return undefined;
    return x < this.gutter ? {row, index: -1, time: this.from} : placeNear(rows, row, this.timeAt(x), reach * this.grain);
  }

  /**
   * @param {number} from
   * @param {number} length
   */
  show(from, length) {
    length = Math.min(Math.max(length, SHORTEST_VIEW), this.extent);
    this.from = clamp(from, 0, this.extent - length);
    this.to = this.from + length;
    this.redraw();
  }

  /**
   * @param {number} factor
   * @param {number} [fixed] the time that stays in its place; without it, the selected one if that is in view
   */
  zoom(factor, fixed) {
    const time = this.selected && clamp(this.selected.time, ...this.spanOf(this.selected)), before = this.to - this.from, after = Math.max(before / factor, SHORTEST_VIEW);
    fixed ??= this.from < time && time < this.to ? time : (this.from + this.to) / 2;
    this.show(fixed - (fixed - this.from) * after / before, after);
  }

  /** @param {number} pixels */
  move(pixels) { this.show(this.from + pixels * this.grain, this.to - this.from); }

  /**
   * @param {Place} place
   * @returns {[number, number]} when it starts and ends
   */
  spanOf({row, index, time}) {
    const {track} = this.model.rows[row];
    return index < 0 ? [time, time] : [track.start[index], track.end[index]];
  }

  /**
   * Gives a call the middle third of the view.
   * @param {Place} place
   */
  fit(place) {
    const [start, end] = this.spanOf(place);
    this.showAround(place, Math.max(3 * (end - start), SHORTEST_VIEW));
  }

  /**
   * @param {Place} place
   * @param {number} [length]
   */
  showAround(place, length = this.to - this.from) {
    const [start, end] = this.spanOf(place);
    this.show((start + end - length) / 2, length);
  }

  /**
   * Selects a place, and brings it into view at the same scale.
   * @param {Place | undefined} place
   */
  select(place) {
    this.selected = place;
    showDetails(this);
    this.redraw();
    if (!place) return;
    const [start, end] = this.spanOf(place);
    if (end < this.from || start > this.to) this.showAround(place);
    const {scroller, tops} = this;
    scroller.scrollTop = clamp(scroller.scrollTop, AXIS + tops[place.row + 1] - scroller.clientHeight, tops[place.row]);
  }

  /**
   * Takes the reader to a place from elsewhere on the page. It zooms only if the call
   * would be too narrow to see, or too wide.
   * @param {Place} place
   */
  goTo(place) {
    const [start, end] = this.spanOf(place), pixels = (end - start) / this.grain;
    if (place.index >= 0 && (pixels < 4 || pixels > this.width)) this.fit(place);
    else if (start < this.from || end > this.to) this.showAround(place);
    this.centre(place.row);
    this.select(place);
    this.canvas.focus({preventScroll: true});
    element("time").scrollIntoView({block: "nearest"});
  }

  /** @param {number} row */
  centre(row) { this.scroller.scrollTop = (this.tops[row] + this.tops[row + 1] + AXIS - this.scroller.clientHeight) / 2; }

  /** @type {(rank: number) => number} */
  rowOf = rank => this.model.rows.findIndex(row => row.rank === rank && row.first);

  redraw() {
    if (this.due) return;
    this.due = true;
    requestAnimationFrame(() => this.draw());
  }

  draw() {
    this.due = false;
    element("status").textContent = new Picture(this).draw();
  }
}

/** @type {(row: Row) => boolean} */
const holdsRegions = ({track}) => Boolean(track && !track.calls);

/** @type {(row: Row) => string} */
const labelOf = row => row.first ? "rank " + row.rank : holdsRegions(row) ? "" : row.track.background ? "backgr." : "also";
