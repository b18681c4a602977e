// What this browser remembers. Storage may be blocked, full or wiped, so nothing that matters is kept only here.

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function recall(key, fallback) {
  try {
    const value = JSON.parse(localStorage[`kortbord.${key}`]);
    return value?.constructor === fallback?.constructor ? value : fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage[`kortbord.${key}`] = JSON.stringify(value);
  } catch {
    // The value lasts until the page is closed.
  }
}
