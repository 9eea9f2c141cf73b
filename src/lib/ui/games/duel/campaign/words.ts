import type { ChapterId, OpponentId } from '$lib/bots/duel/campaign/campaign';
import { m } from '$lib/paraglide/messages';

type Words<Name extends string> = Record<Name, () => string>;

/** `title` is the player's, for finishing the chapter. */
export const CHAPTER_WORDS: Record<ChapterId, Words<'name' | 'title'>> = {
  valley: { name: m.chapter_valley, title: m.chapter_valley_title },
  road: { name: m.chapter_road, title: m.chapter_road_title },
  capital: { name: m.chapter_capital, title: m.chapter_capital_title },
  thrones: { name: m.chapter_thrones, title: m.chapter_thrones_title },
};

/** An opponent says the last three: before the duel, on losing it, and on winning it. */
export const OPPONENT_WORDS: Record<OpponentId, Words<'role' | 'plan' | 'greeting' | 'beaten' | 'winning'>> = {
  yard: {
    role: m.foe_yard,
    plan: m.foe_yard_plan,
    greeting: m.foe_yard_greeting,
    beaten: m.foe_yard_beaten,
    winning: m.foe_yard_winning,
  },
  shore: {
    role: m.foe_shore,
    plan: m.foe_shore_plan,
    greeting: m.foe_shore_greeting,
    beaten: m.foe_shore_beaten,
    winning: m.foe_shore_winning,
  },
  forge: {
    role: m.foe_forge,
    plan: m.foe_forge_plan,
    greeting: m.foe_forge_greeting,
    beaten: m.foe_forge_beaten,
    winning: m.foe_forge_winning,
  },
  woods: {
    role: m.foe_woods,
    plan: m.foe_woods_plan,
    greeting: m.foe_woods_greeting,
    beaten: m.foe_woods_beaten,
    winning: m.foe_woods_winning,
  },
  crypt: {
    role: m.foe_crypt,
    plan: m.foe_crypt_plan,
    greeting: m.foe_crypt_greeting,
    beaten: m.foe_crypt_beaten,
    winning: m.foe_crypt_winning,
  },
  summit: {
    role: m.foe_summit,
    plan: m.foe_summit_plan,
    greeting: m.foe_summit_greeting,
    beaten: m.foe_summit_beaten,
    winning: m.foe_summit_winning,
  },
  apiary: {
    role: m.foe_apiary,
    plan: m.foe_apiary_plan,
    greeting: m.foe_apiary_greeting,
    beaten: m.foe_apiary_beaten,
    winning: m.foe_apiary_winning,
  },
  cart: {
    role: m.foe_cart,
    plan: m.foe_cart_plan,
    greeting: m.foe_cart_greeting,
    beaten: m.foe_cart_beaten,
    winning: m.foe_cart_winning,
  },
  lamps: {
    role: m.foe_lamps,
    plan: m.foe_lamps_plan,
    greeting: m.foe_lamps_greeting,
    beaten: m.foe_lamps_beaten,
    winning: m.foe_lamps_winning,
  },
  pearls: {
    role: m.foe_pearls,
    plan: m.foe_pearls_plan,
    greeting: m.foe_pearls_greeting,
    beaten: m.foe_pearls_beaten,
    winning: m.foe_pearls_winning,
  },
  tower: {
    role: m.foe_tower,
    plan: m.foe_tower_plan,
    greeting: m.foe_tower_greeting,
    beaten: m.foe_tower_beaten,
    winning: m.foe_tower_winning,
  },
  kennels: {
    role: m.foe_kennels,
    plan: m.foe_kennels_plan,
    greeting: m.foe_kennels_greeting,
    beaten: m.foe_kennels_beaten,
    winning: m.foe_kennels_winning,
  },
  salle: {
    role: m.foe_salle,
    plan: m.foe_salle_plan,
    greeting: m.foe_salle_greeting,
    beaten: m.foe_salle_beaten,
    winning: m.foe_salle_winning,
  },
  alembic: {
    role: m.foe_alembic,
    plan: m.foe_alembic_plan,
    greeting: m.foe_alembic_greeting,
    beaten: m.foe_alembic_beaten,
    winning: m.foe_alembic_winning,
  },
  manor: {
    role: m.foe_manor,
    plan: m.foe_manor_plan,
    greeting: m.foe_manor_greeting,
    beaten: m.foe_manor_beaten,
    winning: m.foe_manor_winning,
  },
  fleet: {
    role: m.foe_fleet,
    plan: m.foe_fleet_plan,
    greeting: m.foe_fleet_greeting,
    beaten: m.foe_fleet_beaten,
    winning: m.foe_fleet_winning,
  },
  hive: {
    role: m.foe_hive,
    plan: m.foe_hive_plan,
    greeting: m.foe_hive_greeting,
    beaten: m.foe_hive_beaten,
    winning: m.foe_hive_winning,
  },
  caldera: {
    role: m.foe_caldera,
    plan: m.foe_caldera_plan,
    greeting: m.foe_caldera_greeting,
    beaten: m.foe_caldera_beaten,
    winning: m.foe_caldera_winning,
  },
  bastion: {
    role: m.foe_bastion,
    plan: m.foe_bastion_plan,
    greeting: m.foe_bastion_greeting,
    beaten: m.foe_bastion_beaten,
    winning: m.foe_bastion_winning,
  },
  trench: {
    role: m.foe_trench,
    plan: m.foe_trench_plan,
    greeting: m.foe_trench_greeting,
    beaten: m.foe_trench_beaten,
    winning: m.foe_trench_winning,
  },
  barrow: {
    role: m.foe_barrow,
    plan: m.foe_barrow_plan,
    greeting: m.foe_barrow_greeting,
    beaten: m.foe_barrow_beaten,
    winning: m.foe_barrow_winning,
  },
  eclipse: {
    role: m.foe_eclipse,
    plan: m.foe_eclipse_plan,
    greeting: m.foe_eclipse_greeting,
    beaten: m.foe_eclipse_beaten,
    winning: m.foe_eclipse_winning,
  },
};
