export interface SeenRoll {
  /** As typed, with any words after it. */
  formula: string;
  /** Such as `1d20` or `1d20+1d6`. Empty if none were thrown, as in taking 10. */
  dice: string;
  faces: number[];
  total: number;
}

export interface SeenMessage {
  id: string;
  /** Empty where the log does not say: in an emote, or in the GM's own whisper. */
  speaker: string;
  text: string;
  whispered: boolean;
  roll: SeenRoll | null;
  /** The heading of its roll template, which names the check and often the character. */
  check: string | null;
  /** The sheet's name, where the template sets it apart. */
  character: string | null;
}

declare global {
  var hotfootReadMessage: (element: Element) => SeenMessage;
}
