// The trace, as the other scripts see it. Times are nanoseconds from the job's start.

/**
 * @typedef {{host: string, began: number, until: number, gap: number[], state: string}} Rank
 *
 * @typedef {object} Track Calls of one rank that follow one another, in columns.
 * @property {number} rank
 * @property {boolean} background
 * @property {boolean} unfinished whether its last call is
 * @property {number} row where the timeline has it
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
 * @typedef {{sent: Float64Array, received: Float64Array, from: Int32Array, to: Int32Array}} Flows between rows, by when they were sent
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
    rows, flows: flowsOf(data.flows.map(column => column ?? []), tracks), traffic: data.traffic,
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
 * @param {number[][]} columns
 * @param {Track[]} tracks
 * @returns {Flows}
 */
function flowsOf([sendTrack, sendCall, receiveTrack, receiveCall], tracks) {
  const n = sendTrack.length;
  const flows = {sent: new Float64Array(n), received: new Float64Array(n), from: new Int32Array(n), to: new Int32Array(n)};
  for (let i = 0; i < n; i++) {
    const sender = tracks[sendTrack[i]], receiver = tracks[receiveTrack[i]];
    flows.sent[i] = sender.start[sendCall[i]];
    flows.received[i] = receiver.end[receiveCall[i]];
    flows.from[i] = sender.row;
    flows.to[i] = receiver.row;
  }
  return flows;
}

/**
 * @param {Float64Array} sorted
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
