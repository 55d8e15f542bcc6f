/** Turns one message of Roll20's chat log into plain JSON. A content script cannot be a module, hence the global. */

/** @import { SeenMessage, SeenRoll } from "./message" */

(() => {
  const INLINE = ".inlinerollresult";

  /** @param {string | null | undefined} text */
  const tidy = (text) => (text ?? "").replace(/\s+/g, " ").trim();

  /**
   * @param {Element} element
   * @returns {Text[]}
   */
  function textsOf(element) {
    return [...element.childNodes].flatMap((node) => {
      if (node instanceof Element) return node.matches(".by, .tstamp, .avatar, .flyout") ? [] : textsOf(node);
      return node instanceof Text ? [node] : [];
    });
  }

  /** @param {Text[]} texts */
  const joined = (texts) => tidy(texts.map(({ data }) => data).join(" "));

  /**
   * Roll20 names the speaker only on the first message of a run.
   * @param {Element} element
   */
  function bylineOf(element) {
    for (let each = /** @type {Element | null} */ (element); each; each = each.previousElementSibling) {
      const by = each.querySelector(".by");
      if (by) return tidy(by.textContent).replace(/:$/, "");
      if (each.matches(".emote, .desc")) break;
    }
    return "";
  }

  /**
   * @param {string} written Such as `Rolling 1d20 + 2[DEX]`.
   * @param {number[]} faces
   * @param {Element | null} result
   * @returns {SeenRoll | null}
   */
  function roll(written, faces, result) {
    const formula = written.replace(/^.*?rolling /i, "");
    // The Community sheet adds a fraction to break ties.
    const total = Math.floor(Number.parseFloat(tidy(result?.textContent)));
    const thrown = formula.replace(/\[[^[\]]*\]/g, "").matchAll(/(?<![\p{L}\d])(\d*)d([1-9]\d*)/giu);
    const dice = [...thrown].map(([, number, sides]) => `${number || 1}d${sides}`).filter((each) => each[0] !== "0");
    return Number.isFinite(total) ? { formula, dice: faces.length ? dice.join("+") : "", faces, total } : null;
  }

  /** @param {Element} element */
  function typedRoll(element) {
    const faces = [...element.querySelectorAll(".didroll")].map((die) => Number(die.textContent));
    return roll(tidy(element.querySelector(".formula")?.textContent), faces, element.querySelector(".rolled"));
  }

  /**
   * The tooltip is markup that a player had a hand in, so it is searched and never parsed.
   * @param {Element} result
   */
  function inlineRoll(result) {
    const tip = result.getAttribute("original-title") || result.getAttribute("title") || "";
    const faces = [...tip.matchAll(/basicdiceroll[^>]*>\s*(\d+)/g)].map(([, face]) => Number(face));
    return roll(tip.replace(/ = (?!.* = ).*$/s, ""), faces, result);
  }

  /**
   * What a template says above its result, since the notes below it can mention other checks. The translation keys
   * are in English whatever the GM's language.
   * @param {Element} template
   * @param {Element} result
   */
  function headingOf(template, result) {
    /** @param {Node} node */
    const above = (node) => node.compareDocumentPosition(result) === Node.DOCUMENT_POSITION_FOLLOWING;
    const keys = [...template.querySelectorAll("[data-i18n]")].filter(above);
    return tidy(
      [joined(textsOf(template).filter(above)), ...keys.map((key) => key.getAttribute("data-i18n"))].join(" "),
    );
  }

  /**
   * @param {Element} element
   * @returns {SeenMessage}
   */
  globalThis.hotfootReadMessage = (element) => {
    const byline = bylineOf(element);
    const [, direction, other] = byline.match(/^\((From|To) (.*)\)$/) ?? [];
    const template = element.querySelector('[class*="sheet-rolltemplate-"]');
    const results = [...element.querySelectorAll(INLINE)];
    const result = results.find((each) => inlineRoll(each)?.faces.length) ?? results[0];
    return {
      id: element.getAttribute("data-messageid") ?? "",
      speaker: direction === "To" ? "" : (other ?? byline).replace(/ \(GM\)$/, ""),
      text: joined(textsOf(element)),
      whispered: element.matches(".private, .whisper, .gmrollresult"),
      roll: element.querySelector(".rolled") ? typedRoll(element) : result ? inlineRoll(result) : null,
      check: template && result ? headingOf(template, result) : null,
      character: tidy(template?.querySelector('a[href*="/character/"]')?.textContent) || null,
    };
  };
})();
