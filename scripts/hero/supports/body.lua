-- The supports that heal, protect or sharpen their user.

local kit = require("hero.supports.kit")
local modifiers = require("lib.modifiers")
local riders = require("combat.riders")

local support = kit.definer("#e8d890")
local EXECUTION_SHARE = 0.15

support("siphon", 5, {
  name = "Siphon",
  about = "The first hit of each strike gives back 2% of your mana.",
  needs_one = kit.DAMAGING,
  stats = { life_leech = 3 },
  more = 35,
  worth = 10,
  toughness = 8,
  on_hit = function(hero, hit)
    if riders.is_first(hit.cast, "siphon") then
      hero:refill("mana", hero:stat("mana") * 0.02)
      hero.zone:play("siphoned", hit.target.at)
    end
  end,
})

exile.define.effect(
  "fortified",
  { name = "Fortified", damage_taken = 0.75, poise = 2, mark = "#d0c8a0", glow = "#e8d89080" }
)
support("fortify", 7, {
  name = "Fortify",
  more = 25,
  about = "For 3 seconds after you use it, you take 25% less damage and have double poise.",
  toughness = 25,
  on_use = function(hero)
    hero:add_effect("fortified", { seconds = 3 })
  end,
})

support("second_wind", 10, {
  name = "Second Wind",
  about = "Using it heals 2% of your maximum life for each second of its cooldown.",
  needs = { "cooldown" },
  modifiers = { modifiers.more("recovery", 65) },
  toughness = 12,
  on_use = function(hero, use)
    if riders.is_by_hand(use) then
      hero:heal(hero.max_life * 0.02 * exile.get.skill(use.skill).cooldown)
      hero.zone:play("mended", hero.at)
    end
  end,
})

exile.define.effect("keen", { name = "Keen", stats = { critical_chance = 22 }, mark = "#ff9a8a" })
support("keen_edge", 12, {
  name = "Keen Edge",
  about = "For 4 seconds after you use it, you have +22% critical chance.",
  stats = { critical_damage = 110 },
  worth = 22,
  on_use = function(hero)
    hero:add_effect("keen", { seconds = 4 })
  end,
})

support("blood_price", 16, {
  name = "Blood Price",
  about = "It takes life in place of mana. That cost grows with your life.",
  needs = { "mana" },
  modifiers = { modifiers.more("mana_cost", -100) },
  more = 45,
  toughness = -8,
  on_use = function(hero, use)
    if riders.is_by_hand(use) then
      riders.bleed_for(hero, exile.get.skill(use.skill).costs["base:mana"])
    end
  end,
})

support("execution", 25, {
  name = "Execution",
  more = 22,
  about = "Its hits kill enemies that they leave below 15% life.",
  needs_one = kit.DAMAGING,
  modifiers = { modifiers.more("damage", 50, "target_low_life") },
  worth = 14,
  on_hit = function(_, hit)
    riders.execute(hit, EXECUTION_SHARE)
  end,
})
