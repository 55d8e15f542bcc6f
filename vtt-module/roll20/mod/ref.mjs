/**
 * A short, safe stand-in for an id that may hold a name. Unlike an index, it means the same after a restart or an undo.
 * @param {unknown} value
 */
export function ref(value) {
  const text = JSON.stringify(value);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
