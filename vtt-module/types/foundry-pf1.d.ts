/** The parts of a pf1 actor that the adapter reads. pf1 publishes no types, so every path may be missing. */

type Pf1Total = { total?: number | null };
type Pf1Skill = { name?: string; mod?: number; subSkills?: Record<string, Pf1Skill> };
type Pf1Roll = (
  id: string,
  options: { skipDialog: boolean; token?: TokenDocument; bonus?: string },
) => Promise<ChatMessage | undefined>;

interface Pf1Actor {
  type: string;
  statuses: Set<string>;
  items: { name: string; type: string; isActive: boolean; _stats?: { compendiumSource?: string | null } }[];
  system: {
    abilities?: Record<string, Pf1Total | undefined>;
    attributes?: {
      speed?: Record<string, Pf1Total | undefined>;
      savingThrows?: Record<string, Pf1Total | undefined>;
      hp?: { value?: number; nonlethal?: number };
      init?: Pf1Total;
      cmb?: Pf1Total;
      cmd?: Pf1Total;
      hd?: Pf1Total;
    };
    skills?: Record<string, Pf1Skill | undefined>;
    traits?: {
      size?: string | { base?: string };
      ci?: string[] | { total?: Set<string>; value?: string[] };
    };
  };
  rollSkill?: Pf1Roll;
  rollSavingThrow?: Pf1Roll;
  rollAbilityTest?: Pf1Roll;
}
