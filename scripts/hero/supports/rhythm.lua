-- The supports that change when and how often a skill strikes.

local defs = require("lib.defs")
local estimate = require("hero.estimate")
local kit = require("hero.supports.kit")
local modifiers = require("lib.modifiers")
local riders = require("combat.riders")
local skill_bar = require("hero.skill_bar")

local support = kit.definer("#88b0ff")
local HIT, CHANNELLED = { "hit" }, { "channelled" }
local MAX_SEALS, SEAL_SECONDS = 3, 0.9

support("quickening", 1, {
  name = "Quickening",
  cost = -15,
  modifiers = { modifiers.more("haste", 50), modifiers.more("recovery", 50) },
})

support("third_blow", 3, {
  name = "Third Blow",
  about = "Every third use deals 160% more damage, with a wider radius and two more projectiles.",
  needs = HIT,
  excludes = CHANNELLED,
  worth = 58,
  casting = function(hero, cast)
    if riders.is_by_hand(cast) then
      hero.data.blows = (hero.data.blows or 0) % 3 + 1
      if hero.data.blows == 3 then
        cast.power, cast.area = cast.power * 2.6, math.min(cast.area * 1.35, 4)
        cast.projectiles = cast.projectiles + 2
        hero.zone:play("empowered", hero.at)
      end
    end
  end,
})

support(
  "lingering",
  6,
  { name = "Lingering", more = 15, needs = { "duration" }, modifiers = { modifiers.more("duration", 70) } }
)

support("echo", 18, {
  name = "Echo",
  about = "It strikes again a moment later, with 65% of its damage.",
  needs = HIT,
  excludes = CHANNELLED,
  worth = 62,
  cost = 40,
  on_use = function(_, use)
    if riders.is_by_hand(use) then
      riders.trigger_later(use.cast, use.aim, 0.22, 0.65)
    end
  end,
})

exile.define.effect("crescendo", { name = "Crescendo", max_stacks = 10, mark = "#88b0ff" })
exile.define.condition(
  "per_crescendo",
  { name = "for each Crescendo", effects = { "crescendo" }, per = 1, average = 6 }
)
support("crescendo", 30, {
  name = "Crescendo",
  worth = 10,
  about = "Each strike gives Crescendo for 1.5 seconds, up to ten times.",
  needs = HIT,
  modifiers = { modifiers.more("damage", 6.5, "per_crescendo"), modifiers.more("area", 2, "per_crescendo") },
  on_use = function(hero, use)
    if riders.is_by_hand(use) then
      hero:add_effect("crescendo", { seconds = 1.5 })
    end
  end,
})

support("patience", 35, {
  name = "Patience",
  more = 20,
  about = "For each 0.9 seconds that it has rested, it strikes once more with 50% of its damage, up to three times.",
  needs = HIT,
  excludes = CHANNELLED,
  worth = 20,
  on_use = function(hero, use)
    if riders.is_by_hand(use) then
      local used_at = hero.data.used_at or {}
      local rest = math.abs(exile.time - (used_at[use.skill] or math.huge))
      used_at[use.skill], hero.data.used_at = exile.time, used_at
      for seal = 1, math.min(rest / SEAL_SECONDS, MAX_SEALS) do
        riders.trigger_later(use.cast, use.aim, 0.12 * seal, 0.5)
      end
    end
  end,
})

---The skill that deals damage in the slot after this one's, going round. It is the same one if there is no other.
---@param hero exile.Entity
---@param skill string
---@return string
local function next_attack(hero, skill)
  local bar, own_slot = skill_bar.skills(hero), 0
  for slot, id in ipairs(bar) do
    own_slot = id == skill and slot or own_slot
  end
  for step = 1, #bar do
    local other = defs.find("skill", bar[(own_slot + step - 1) % #bar + 1])
    if estimate.deals_damage(other) then
      return other.id
    end
  end
  return skill
end

support("cascade", 41, {
  name = "Cascade",
  more = 15,
  about = "Once a second, a critical hit sets off the attack in your next slot, at no cost.",
  needs = HIT,
  stats = { critical_chance = 20 },
  worth = 20,
  on_hit = function(hero, hit)
    if hit.critical and riders.is_by_hand(hit) and riders.is_due(hero, "cascade", 1) then
      hero:trigger(next_attack(hero, hit.cast.skill), hit.target.at)
    end
  end,
})

support("unbroken", 16, {
  name = "Unbroken",
  about = "Every fifth strike of a channel also blasts the ground around you, with 200% of its damage.",
  needs = { "hit", "channelled" },
  more = 15,
  worth = 30,
  on_use = function(hero, use)
    if use.cast and use.cast.strikes % 5 == 0 then
      hero:unleash("shock_wave", hero.at, { power = riders.power(use, 2) })
    end
  end,
})
