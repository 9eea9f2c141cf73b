import { KEYWORDS, type Keyword } from '$lib/games/duel/effects/effect';
import { extraDeckLimit, type DuelOptions } from '$lib/games/duel/options';
import { m } from '$lib/paraglide/messages';
import { chapter, type RulesText, type Chapter, type GlossaryEntry } from '$lib/ui/rules/rules-text';
import { KEYWORD_NAMES } from './card/keywords';

const KEYWORD_RULES: Record<Keyword, () => string> = {
  piercing: m.term_piercing,
  direct: m.term_attacks_directly,
  twice: m.term_twice,
  sturdy: m.term_sturdy,
  warded: m.term_warded,
};

const tributeRule = ({ tributes }: DuelOptions): string => (tributes ? m.rule_tributes() : m.rule_no_tributes());

function chaptersUnder(options: DuelOptions): Chapter[] {
  const { mostMidLevel, mostHighLevel, spellZones } = options;
  const spells = chapter(
    m.lesson_chains(),
    m.rule_spell_zones({ count: spellZones }),
    m.rule_spell(),
    m.rule_quick_spell(),
    m.rule_trap(),
    m.rule_respond(),
    m.rule_chain(),
  );
  const effects = chapter(
    m.rule_effects(),
    m.rule_effect_frame(),
    m.rule_activated(),
    m.rule_triggered(),
    m.rule_continuous(),
    m.rule_special_summon(),
  );
  const fusion = chapter(
    m.rule_fusion(),
    m.rule_extra_deck({ count: extraDeckLimit(options) }),
    m.rule_fusing(),
    m.rule_materials(),
    m.rule_fusion_returns(),
  );
  return [
    chapter(m.rule_goal(), m.rule_goal_duel({ life: options.life })),
    chapter(
      m.rule_turn(),
      m.rule_opening({ count: options.openingHand }),
      options.firstPlayerDraws ? m.rule_draw_always() : m.rule_draw_later(),
      options.mainAfterBattle ? m.rule_main_after() : m.rule_no_main_after(),
      m.rule_hand_limit({ count: options.handLimit }),
    ),
    chapter(
      m.deck_tab_monsters(),
      m.rule_lay({ count: options.monsterZones }),
      tributeRule(options),
      options.defenceFaceDown ? m.rule_face_down() : m.rule_face_up(),
      m.rule_turning(),
    ),
    chapter(
      m.rule_battle(),
      m.rule_attack(),
      m.rule_against_attack(),
      options.equalAttackDestroys ? m.rule_equal_destroys() : m.rule_equal_nothing(),
      m.rule_against_defence(),
      m.rule_direct(),
    ),
    ...(spellZones > 0 ? [spells] : []),
    ...(options.abilities ? [effects] : []),
    ...(extraDeckLimit(options) > 0 ? [fusion] : []),
    chapter(
      m.decks(),
      m.rule_deck({ least: options.smallestDeck, most: options.largestDeck }),
      mostMidLevel !== null && m.rule_most_mid({ count: mostMidLevel }),
      mostHighLevel !== null && m.rule_most_high({ count: mostHighLevel }),
      !options.abilities && m.rule_no_abilities(),
      spellZones === 0 && m.rule_no_spells(),
    ),
  ];
}

function termsUnder(options: DuelOptions): GlossaryEntry[] {
  const hasSpells = options.spellZones > 0;
  const mostFusions = extraDeckLimit(options);
  const entries: [name: string, meaning: string, applies?: boolean][] = [
    [m.term_life_name(), m.term_life({ life: options.life })],
    ['ATK', m.term_atk()],
    ['DEF', m.term_def()],
    [m.deck_level(), `${m.term_level()} ${tributeRule(options)}`],
    [m.term_summon_name(), m.term_summon()],
    [m.term_tribute_name(), m.term_tribute(), options.tributes || hasSpells],
    [m.duel_set(), m.term_set(), options.defenceFaceDown || hasSpells],
    [m.term_direct_name(), m.rule_direct()],
    [m.duel_graveyard(), m.term_graveyard()],
    [m.duel_effect(), m.term_effect(), options.abilities],
    [m.duel_special_summon(), m.rule_special_summon(), options.abilities],
    [m.rule_fusion(), m.rule_fusing(), mostFusions > 0],
    [m.duel_extra_deck(), m.rule_extra_deck({ count: mostFusions }), mostFusions > 0],
    [m.term_material_name(), m.rule_materials(), mostFusions > 0],
    [m.duel_spell(), m.rule_spell(), hasSpells],
    [m.duel_quick_spell(), m.rule_quick_spell(), hasSpells],
    [m.duel_trap(), m.rule_trap(), hasSpells],
    [m.duel_chain(), m.rule_chain(), hasSpells],
  ];
  if (options.abilities) for (const word of KEYWORDS) entries.push([KEYWORD_NAMES[word](), KEYWORD_RULES[word]()]);
  return entries.flatMap(([name, meaning, applies = true]) => (applies ? { name, meaning } : []));
}

export function writeRules(options: DuelOptions): RulesText {
  return { chapters: chaptersUnder(options), terms: termsUnder(options) };
}
