// The tables of costly lines and of regions. Choosing a row picks out its calls, and goes to
// its longest call or region.

/** @param {Timeline} timeline */
function enableTables(timeline) {
  const {model} = timeline;
  /** @param {HTMLTableRowElement} [row] none shows all calls again */
  const choose = row => {
    document.querySelector("tr[aria-current]")?.removeAttribute("aria-current");
    row?.setAttribute("aria-current", "true");
    element("choice").hidden = !row;
    timeline.coloured = undefined;
    timeline.redraw();
    if (!row) return;

    const number = Number(row.dataset.origin), origin = model.origins[number], longest = longestOf(model, number);
    // The regions keep their colours for a line, to show where it is called.
    timeline.coloured = model.origins.map((other, i) =>
      origin.isRegion ? (other.path + PATH_SEPARATOR).startsWith(origin.path + PATH_SEPARATOR) : i === number || other.isRegion);
    element("chosen").textContent = `${titleOf(origin)} ${longest ? "is picked out" : "lies only among the events that were dropped"}.`;
    if (longest) return timeline.goTo(longest);
    timeline.select(undefined);
    element("choice").scrollIntoView({block: "nearest"});
  };
  element("unchoose").onclick = () => {
    choose();
    timeline.canvas.focus();
  };
  onKeys(window, {Escape: () => choose()});
  // The table of regions is also their legend.
  for (const row of document.querySelectorAll("#regions tbody tr")) {
    row.style.setProperty("--swatch", `var(--region-${Number(row.dataset.origin) % REGION_COLOURS})`);
  }
  for (const table of element("costs").querySelectorAll("table")) enableRows([...table.tBodies[0].rows], choose);
}

/**
 * Makes one stop for Tab of a table's rows, among which the arrows move.
 * @param {HTMLTableRowElement[]} rows
 * @param {(row: HTMLTableRowElement) => void} choose
 */
function enableRows(rows, choose) {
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
 * @param {number} origin
 * @returns {Place | undefined}
 */
function longestOf({tracks}, origin) {
  let longest, most = -1;
  for (const track of tracks) {
    for (let i = 0; i < track.end.length; i++) {
      const length = track.end[i] - track.start[i];
      if (length > most && track.origin[i] === origin) [longest, most] = [placeOf(track, i), length];
    }
  }
  return longest;
}
