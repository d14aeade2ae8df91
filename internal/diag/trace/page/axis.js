// The axis of time. Its ticks are whole numbers of a few digits, so that a narrow screen has
// room for several at any scale. A caption gives their unit, and the time that they count from.

/** @param {Picture} picture */
function drawAxis({pen, ink, timeline: {from, to, gutter}, width, height, x}) {
  pen.save();
  pen.font = FONT.replace("12", "11");
  const room = Math.max(pen.measureText("0000").width + 3, Math.min(width / 10, 100));
  const least = Math.max(room * (to - from) / width, 1), power = 10 ** Math.floor(Math.log10(least));
  const step = power * [1, 2, 5, 10].find(factor => factor * power >= least);
  const unit = TIME_UNITS.findLastIndex((_, i) => 1000 ** i <= step), size = 1000 ** unit;
  const base = from - from % (1000 * size);

  pen.fillStyle = ink.faint;
  pen.fillText(TIME_UNITS[unit] + " after " + (base ? duration(base, 1000 * size) : "the start"), gutter, 7);
  pen.textAlign = "center";
  for (let time = Math.ceil(from / step) * step; time <= to; time += step) {
    pen.fillStyle = ink.rule;
    pen.fillRect(Math.round(x(time)), AXIS - 5, 1, height);
    pen.fillStyle = ink.faint;
    const label = String(Math.round((time - base) / size));
    if (x(time) + pen.measureText(label).width / 2 <= gutter + width) pen.fillText(label, x(time), AXIS - 11);
  }
  pen.restore();
}
