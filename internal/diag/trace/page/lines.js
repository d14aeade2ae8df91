// The table of costly lines. Choosing one picks out its calls, and goes to the longest.

/** @param {Timeline} timeline */
function enableLines(timeline) {
  const table = /** @type {HTMLTableElement} */ (element("lines")), rows = [...table.tBodies[0].rows];

  /** @param {HTMLTableRowElement} [row] none shows all calls again */
  const choose = row => {
    for (const other of rows) other.setAttribute("aria-current", String(other === row));
    element("choice").hidden = !row;
    timeline.chosen = row && callsOf(timeline.model, row.dataset);
    timeline.redraw();
    if (!row) return;
    const longest = longestCall(timeline.model, timeline.chosen);
    element("chosen").textContent = longest ? `Only the calls of ${row.dataset.title} are in colour.` : `All calls of ${row.dataset.title} were dropped.`;
    if (longest) return timeline.goTo(longest);
    timeline.select(undefined);
    element("choice").scrollIntoView({block: "nearest"});
  };
  element("unchoose").onclick = () => {
    choose();
    timeline.canvas.focus();
  };
  onKeys(window, {Escape: () => choose()});

  // Tab stops at one row, and the arrows move among them.
  /** @type {(index: number) => void} */
  const focus = index => rows[clamp(index, 0, rows.length - 1)].focus();
  rows.forEach((row, i) => {
    row.style.setProperty("--bar", 100 * Number(row.dataset.share) / Number(rows[0].dataset.share) + "%");
    row.tabIndex = i ? -1 : 0;
    row.onfocus = () => { for (const other of rows) other.tabIndex = other === row ? 0 : -1; };
    row.onclick = () => choose(row);
    onKeys(row, {
      Enter: () => choose(row), " ": () => choose(row),
      ArrowUp: () => focus(i - 1), ArrowDown: () => focus(i + 1), Home: () => focus(0), End: () => focus(Infinity),
    });
  });
}

/**
 * @param {Model} model
 * @param {DOMStringMap} line the data of a row of the table
 * @returns {(track: Track, index: number) => boolean} whether a call is that row's
 */
function callsOf({origins}, {name, line}) {
  const origin = origins.findIndex(other => other[0] === name && other[1] === line);
  return (track, index) => track.origin[index] === origin;
}

/**
 * @param {Model} model
 * @param {(track: Track, index: number) => boolean} counts
 * @returns {Place | undefined}
 */
function longestCall({rows}, counts) {
  let longest, most = -1;
  for (const {track} of rows) {
    for (let i = 0; i < track?.end.length; i++) {
      const length = track.end[i] - track.start[i];
      if (length > most && counts(track, i)) [longest, most] = [placeOf(track, i), length];
    }
  }
  return longest;
}
