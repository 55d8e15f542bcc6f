/** Types lines into Roll20's chat box, and leaves what the GM was typing as it was. */

(() => {
  const RETRY_MS = 250;
  /** @type {string[]} */
  const waiting = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /**
   * The box in which a character is being composed, as for an accent. Changing its text would cancel that.
   * @type {EventTarget | null}
   */
  let composing = null;

  addEventListener("compositionstart", ({ target }) => (composing = target), true);
  addEventListener("compositionend", () => (composing = null), true);

  function flush() {
    clearTimeout(timer);
    // Roll20 replaces these after loading, so they are looked up each time.
    const box = document.querySelector("#textchat-input textarea");
    const send = document.querySelector("#chatSendBtn") ?? document.querySelector("#textchat-input button");
    if (!(box instanceof HTMLTextAreaElement && send instanceof HTMLElement) || box === composing) {
      timer = setTimeout(flush, RETRY_MS);
      return;
    }
    const { value, selectionStart, selectionEnd, selectionDirection, scrollTop } = box;
    const focused = document.activeElement;
    // All in one task, so that no keystroke can fall between the line and the draft's return.
    for (const line of waiting.splice(0)) {
      box.value = line;
      send.click();
    }
    Object.assign(box, { value, scrollTop });
    box.setSelectionRange(selectionStart, selectionEnd, selectionDirection);
    if (document.activeElement === focused) return;
    box.blur();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }

  globalThis.hotfootType = (text) => {
    waiting.push(text);
    flush();
  };
})();
