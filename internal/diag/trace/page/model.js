// The trace, as the other scripts see it. Times are nanoseconds from the job's start.

/**
 * @typedef {{host: string, began: number, until: number, gap: number[], state: string}} Rank
 *
 * @typedef {object} Track Calls of one rank that follow one another, in columns.
 * @property {number} rank
 * @property {boolean} background
 * @property {boolean} unfinished whether its last call is
 * @property {number} row its index among the Model's rows
 * @property {Float64Array} start
 * @property {Float64Array} end
 * @property {number[]} kind
 * @property {number[]} origin
 * @property {number[]} bytes
 * @property {number[]} to
 * @property {number[]} from
 * @property {number[]} root
 * @property {number[]} tag
 *
 * @typedef {{rank: number, first: boolean, track?: Track}} Row
 *
 * @typedef {object} Place A call, or a moment of a row that is in no call.
 * @property {number} row
 * @property {number} index among the calls of the row's track, or -1
 * @property {number} time
 *
 * @typedef {{row: Int32Array, index: Int32Array, time: Float64Array}} Ends One end of each message, as columns of Places.
 * @typedef {{send: Ends, receive: Ends, bytes: number[], tag: number[]}} Flows The messages, by when they were sent.
 * @typedef {{ranksPerBin: number, messages: number[][], collectives: number[][]}} Traffic
 *
 * @typedef {object} Model
 * @property {number} length
 * @property {boolean} failed
 * @property {string[][]} origins each a call's name and its line
 * @property {Rank[]} ranks
 * @property {Row[]} rows
 * @property {Flows} flows
 * @property {Traffic} traffic
 */

// These take the place of a rank, a tag or a size.
const NONE = -1, ANY = -2, SEVERAL = -3;

/**
 * @param {string} packed JSON, in gzip, in base64
 * @returns {Promise<Model>}
 */
async function unpack(packed) {
  const letters = atob(packed), bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  const data = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();

  /** @type {Track[]} */
  const tracks = (data.tracks ?? []).map(({pause, length, ...track}) => {
    const start = new Float64Array(pause?.length ?? 0), end = new Float64Array(start.length);
    for (let i = 0, at = 0; i < start.length; i++) {
      start[i] = at += pause[i];
      end[i] = at += length[i];
    }
    return {...track, start, end, row: 0};
  });
  const rows = rowsOf(data.ranks.length, tracks);
  return {
    length: Math.max(data.length, 1), failed: data.failed, origins: data.origins ?? [], ranks: data.ranks,
    rows, traffic: data.traffic,
    flows: {...data.flows, send: endsOf(data.flows.send, tracks, "start"), receive: endsOf(data.flows.receive, tracks, "end")},
  };
}

/**
 * Gives a row to each track, and one to each rank that made no call.
 * @param {number} ranks
 * @param {Track[]} tracks
 * @returns {Row[]}
 */
function rowsOf(ranks, tracks) {
  const rows = [];
  for (let rank = 0, next = 0; rank < ranks; rank++) {
    if (tracks[next]?.rank !== rank) rows.push({rank, first: true});
    for (let first = true; tracks[next]?.rank === rank; next++, first = false) {
      tracks[next].row = rows.length;
      rows.push({rank, first, track: tracks[next]});
    }
  }
  return rows;
}

/**
 * @param {{track: number[], call: number[]}} columns
 * @param {Track[]} tracks
 * @param {"start" | "end"} edge the moment of its call at which a message is shown
 * @returns {Ends}
 */
function endsOf({track, call}, tracks, edge) {
  const index = new Int32Array(call ?? []), row = new Int32Array(index.length), time = new Float64Array(index.length);
  for (let i = 0; i < index.length; i++) {
    row[i] = tracks[track[i]].row;
    time[i] = tracks[track[i]][edge][index[i]];
  }
  return {row, index, time};
}

/**
 * Finds the messages that have an end in a call.
 * @param {Ends} ends
 * @param {Place} place
 * @returns {number[]}
 */
function flowsAt(ends, {row, index}) {
  const found = [];
  for (let i = -1; (i = ends.index.indexOf(index, i + 1)) >= 0;) if (ends.row[i] === row) found.push(i);
  return found;
}

/**
 * @param {Track} track
 * @param {number} index
 * @returns {Place}
 */
function placeOf(track, index) {
  return {row: track.row, index, time: (track.start[index] + track.end[index]) / 2};
}

/**
 * @param {Row[]} rows
 * @param {number} row
 * @param {number} time
 * @param {number} reach how far from that time the call may be
 * @returns {Place} the row's nearest call
 */
function placeNear(rows, row, time, reach) {
  const {start = [], end = []} = rows[row].track ?? {}, next = search(end, time);
  const before = next > 0 ? time - end[next - 1] : Infinity, after = next < end.length ? start[next] - time : Infinity;
  return {row, time, index: Math.min(before, after) >= reach ? -1 : before < after ? next - 1 : next};
}

/**
 * @param {ArrayLike<number>} sorted
 * @param {number} value
 * @returns {number} the first index whose element is not below value
 */
function search(sorted, value) {
  let lo = 0, hi = sorted.length;
  while (lo < hi) {
    const middle = (lo + hi) >>> 1;
    if (sorted[middle] < value) lo = middle + 1; else hi = middle;
  }
  return lo;
}
