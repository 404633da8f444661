// Small things that the browser remembers. One that forbids storage only forgets them.

/** @param {() => Storage} storage */
function remembering(storage) {
  /** @type {Map<string, string | null>} */
  const own = new Map();
  return {
    /** @param {string} key */
    get(key) {
      try {
        return own.has(key) ? (own.get(key) ?? null) : storage().getItem(`chess-tutor ${key}`);
      } catch {
        return null;
      }
    },
    /**
     * @param {string} key
     * @param {string | null} value
     */
    set(key, value) {
      own.set(key, value);
      try {
        if (value === null) storage().removeItem(`chess-tutor ${key}`);
        else storage().setItem(`chess-tutor ${key}`, value);
      } catch {
        // It is still known until the page is left.
      }
    },
  };
}

export const onDevice = remembering(() => localStorage);
export const inTab = remembering(() => sessionStorage);
