/** Reads a file that the GM picked. */

import { t } from "../text.mjs";

/** @param {File} file */
export async function readText(file) {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(t("library.notUtf8", { file: file.name }));
  }
}
