// The trace, as the other scripts see it. Times are nanoseconds from the job's start.

/**
 * @typedef {{host: string, began: number, until: number, gap: number[], state: string}} Rank
 *
 * @typedef {{name: string, line: string, path: string, isRegion: boolean}} Origin Of calls, or of the regions of one path.
 *
 * @typedef {object} Track Calls of one rank that follow one another, or regions that do, in columns.
 * @property {number} rank
 * @property {boolean} background
 * @property {boolean} unfinished whether the last of them is
 * @property {number} row its index among the Model's rows
 * @property {Float64Array} start
 * @property {Float64Array} end
 * @property {number[]} origin
 * @property {Calls} [calls] absent for regions
 *
 * @typedef {object} Calls
 * @property {number[]} kind
 * @property {number[]} bytes
 * @property {number[]} to
 * @property {number[]} from
 * @property {number[]} root
 * @property {number[]} tag
 * @property {number[]} repeats how many more calls it stands for, in a loop that polls in vain
 * @property {Messages} messages
 *
 * @typedef {object} Messages The parts that a track's calls have in messages, sorted by call.
 * @property {number[]} call
 * @property {number[]} role
 * @property {number[]} peer
 * @property {number[]} tag
 * @property {number[]} bytes
 * @property {number[]} otherTrack that of the peer's call, or NONE
 * @property {number[]} otherCall
 *
 * @typedef {{rank: number, first: boolean, track?: Track}} Row A rank's first is that of its first calls.
 *
 * @typedef {object} Place A call, a region, or a moment of a row that is in neither.
 * @property {number} row
 * @property {number} index in the row's track, or -1
 * @property {number} time
 *
 * @typedef {{ranksPerBin: number, messages: number[][], collectives: number[][]}} Traffic
 *
 * @typedef {object} Model
 * @property {number} length
 * @property {boolean} failed
 * @property {Origin[]} origins
 * @property {Rank[]} ranks
 * @property {Track[]} tracks
 * @property {Row[]} rows
 * @property {Traffic} traffic
 */

// These take the place of a rank, a tag or a size.
const NONE = -1, ANY = -2, SEVERAL = -3;
// What a call did with a message.
const SENT = 0, RECEIVED = 1, COMPLETED = 2, PROBED = 3;
const PATH_SEPARATOR = " > ";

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
    for (const column of track.calls ? ["call", "otherCall"] : []) {
      const numbers = track.calls.messages[column] ??= [];
      for (let i = 1; i < numbers.length; i++) numbers[i] += numbers[i - 1];
    }
    return {...track, start, end, row: 0};
  });
  return {...data, length: Math.max(data.length, 1), origins: data.origins ?? [], tracks, rows: rowsOf(data.ranks, tracks)};
}

/**
 * Gives a row to each track, with a rank's regions above its calls, and one to each rank that made no call.
 * @param {Rank[]} ranks
 * @param {Track[]} tracks
 * @returns {Row[]}
 */
function rowsOf(ranks, tracks) {
  const byRank = ranks.map(() => ({regions: [], calls: []}));
  for (const track of tracks) byRank[track.rank][track.calls ? "calls" : "regions"].push(track);
  const rows = byRank.flatMap(({regions, calls: [first, ...more]}, rank) =>
    [...regions, first, ...more].map(track => ({rank, first: track === first, track})));
  rows.forEach(({track}, row) => { if (track) track.row = row; });
  return rows;
}

/**
 * @param {Messages} messages
 * @param {number} index a call's
 * @returns {number[]} the indices of its messages
 */
function messagesAt({call}, index) {
  const first = search(call, index);
  return Array.from({length: search(call, index + 1) - first}, (_, i) => first + i);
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
 * @returns {Place} the row's nearest call or region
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
