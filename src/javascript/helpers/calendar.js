/**
 * The frame's date, with months counted from 0 and the seconds since midnight.
 * @param {Frame} frame
 */
function calendar(frame) {
  const clock = frame.started + frame.time + (frame.zone ?? 0);
  const date = new Date(1000 * clock);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth(), day: date.getUTCDate(), seconds: clock % 86400 };
}
