const counted = (first, names) => Object.fromEntries(names.split(" ").map((name, index) => [name, first + index]));

export const CONST = {
  USER_ROLES: counted(0, "NONE PLAYER TRUSTED ASSISTANT GAMEMASTER"),
  DOCUMENT_OWNERSHIP_LEVELS: counted(-1, "INHERIT NONE LIMITED OBSERVER OWNER"),
  GRID_TYPES: counted(0, "GRIDLESS SQUARE HEXODDR HEXEVENR HEXODDQ HEXEVENQ"),
  GRID_SNAPPING_MODES: { CENTER: 0x1, VERTEX: 0xf0, TOP_LEFT_VERTEX: 0x10, CORNER: 0xf00, TOP_LEFT_CORNER: 0x100 },
  TOKEN_DISPOSITIONS: counted(-2, "SECRET HOSTILE NEUTRAL FRIENDLY"),
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  DRAWING_FILL_TYPES: counted(0, "NONE SOLID PATTERN"),
  CHAT_MESSAGE_STYLES: counted(0, "OTHER OOC IC EMOTE"),
  JOURNAL_ENTRY_PAGE_FORMATS: counted(1, "HTML MARKDOWN"),
  MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
  DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
};

export const CONFIG = { queries: {}, time: { roundTime: 6 }, sounds: { dice: "sounds/dice.wav" }, Dice: {} };
