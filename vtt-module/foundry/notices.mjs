/** Tells this user something, in Foundry's own notifications. These take HTML, and names are not HTML. */

/** @param {string} text */
export function inform(text) {
  ui.notifications.info(foundry.utils.escapeHTML(text), { console: false });
}

/** @param {unknown} problem Words, or an error. */
export function warn(problem) {
  ui.notifications.warn(foundry.utils.escapeHTML(reason(problem)), { console: false });
}

/** @param {unknown} problem */
export function reason(problem) {
  return problem instanceof Error ? problem.message : String(problem);
}
