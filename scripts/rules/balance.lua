-- The numbers that shape the whole game. Zones have levels from 1; the campaign ends at 9, and maps of tier 16 have 24.

---@param doc string
---@param default number
---@return exile.FieldSpec
local function number_field(doc, default)
  return { doc = doc, holds = "number", min = 0, max = 1e6, default = default }
end

exile.declare.kind("balance", {
  doc = "The curves of the game. The rules read `base:usual`.",
  fields = {
    monster_life = number_field(
      "A monster's life is its own times (1 + this for each zone level after the first) squared.",
      0.65
    ),
    rare_life_growth = number_field(
      "What each zone level after the first adds to a rare monster's life, as a share.",
      0.5
    ),
    boss_life_growth = number_field(
      "What each zone level after the first adds to a boss's life, as a share.",
      0.3
    ),
    min_rare_life = number_field("A rare monster whose own life is less counts as having this much.", 200),
    map_boss_life = number_field(
      "The boss of an atlas map counts as having this much life of its own.",
      6000
    ),
    next_tier_chance = {
      doc = "The chance in percent that a map which drops in a map is one tier higher.",
      holds = "number",
      min = 0,
      max = 100,
      default = 25,
    },
    elite_damage_growth = number_field(
      "What each zone level after the first adds to the damage of rares and bosses, as a share.",
      0.07
    ),
    monster_damage = number_field(
      "A monster's damage is its own times (1 + this for each zone level after the first) squared.",
      0.23
    ),
    blow_growth = number_field(
      "The blows of rares, bosses and hazards grow with the zone's level to this power, in place of `monster_damage`.",
      0.72
    ),
    monster_poise = number_field("What each zone level adds to a monster's poise, as a share.", 0.08),
    party_life = number_field(
      "What each further hero in a zone adds to its monsters' life, as a share.",
      0.7
    ),
    revive_seconds = number_field("For how long a hero must stand by a fallen one to raise it.", 3),
    item_growth = number_field("What each of an item's levels adds to its `scaled` stats, as a share.", 0.3),
    item_potential = {
      doc = "How much crafting a piece of gear can take.",
      holds = "integer",
      min = 0,
      default = 14,
    },
    armour_halves = number_field("The armour that halves physical hits, for each level of the zone.", 110),
    max_resisted = number_field("The most that armour or a resistance takes off, in percent.", 75),
    max_block = number_field("The highest chance to block, in percent.", 50),
    opening = {
      doc = "Whether a new story begins with a fight, and a hideout that fills as the campaign goes on.",
      holds = "boolean",
      default = true,
    },
    mastery_level = {
      doc = "The level at which a hero chooses a mastery.",
      holds = "integer",
      min = 1,
      default = 12,
    },
    boon_levels = {
      doc = "The levels at which a hero chooses a boon of its mastery.",
      holds = "list",
      each = { holds = "integer", min = 1 },
      default = { 26, 38, 44, 50 },
    },
    experience = number_field("Multiplies experience.", 1),
    max_level = { doc = "The highest level of a hero.", holds = "integer", min = 1, max = 1000, default = 50 },
    each_level = {
      doc = "The stats that a hero gains with each level.",
      holds = "map",
      of = "stat",
      each = { holds = "number" },
    },
    bag_size = {
      doc = "How many things fit in the bag.",
      holds = "integer",
      min = 1,
      max = 400,
      default = 40,
    },
    stash_size = {
      doc = "How many things fit in the stash.",
      holds = "integer",
      min = 1,
      max = 2000,
      default = 160,
    },
    shared_tab_size = {
      doc = "How many things fit in each tab of the stash that heroes share.",
      holds = "integer",
      min = 1,
      max = 800,
      default = 80,
    },
    death_cost = {
      doc = "Takes what a death costs, and returns the words for it.",
      holds = "function",
      signature = "fun(hero: exile.Entity): string",
      returns = { holds = "text" },
    },
  },
})

local GOLD_LOST_SHARE = 0.1

exile.define.balance("usual", {
  each_level = { life = 9, mana = 2, mana_regen = 0.25 },
  death_cost = function(hero)
    local lost = math.floor(hero:count_of("gold") * GOLD_LOST_SHARE)
    hero:take("gold", lost)
    return lost > 0 and "You have lost " .. lost .. " gold." or "You have lost no gold."
  end,
})
