-- The powers of keystones.

local ailments = require("combat.ailments")
local powers = require("combat.powers")
local riders = require("combat.riders")
local tags = require("combat.tags")

local ELEMENTS = { "base:burning", "base:chilled", "base:shocked" }

exile.define.effect(
  "bloodlust",
  { name = "Bloodlust", max_stacks = 8, damage = 1.04, action_speed = 1.04, mark = "#e03a3a" }
)

powers.define("point_blank", {
  about = "Projectiles deal up to 50% more damage up close, and up to 20% less from afar.",
  damage = 10,
  hitting = function(hero, hit)
    if tags.of(hit.skill).projectile then
      hit.amount = hit.amount * math.max(1.5 - hero:distance_to(hit.target) * 0.12, 0.8)
    end
  end,
})

powers.define("long_sight", {
  about = "Your hits deal up to 55% more damage from afar, and up to 25% less up close.",
  damage = 10,
  hitting = function(hero, hit)
    hit.amount = hit.amount * math.min(0.75 + hero:distance_to(hit.target) * 0.16, 1.55)
  end,
})

powers.define("mana_shield", {
  about = "Mana absorbs a third of the damage that you take, at 1 mana for 2 damage.",
  toughness = 25,
  being_hurt = function(hero, hit)
    local absorbed = math.min(hit.amount / 3, hero:pool("base:mana") * 2)
    hero:refill("base:mana", -absorbed / 2)
    hit.amount = hit.amount - absorbed
  end,
})

powers.define("bloodlust", {
  about = "Each kill gives 4% more damage and attack and cast speed for 6 seconds. Stacks up to 8 times.",
  damage = 35,
  on_kill = function(hero)
    hero:add_effect("bloodlust", { seconds = 6 })
  end,
})

powers.define("blood_pact", {
  about = "Skills refund their mana cost and take life instead. That cost grows with your life.",
  damage = 10,
  toughness = -15,
  on_use = function(hero, use)
    local cost = riders.is_by_hand(use) and hero:costs(use.skill)["base:mana"]
    if cost then
      hero:refill("base:mana", cost)
      riders.bleed_for(hero, cost)
    end
  end,
})

powers.define("vengeance", {
  about = "Once a second, being hit sets off the skill in your first slot.",
  damage = 12,
  on_hurt = function(hero, hit)
    riders.retaliate(hero, hit.source, "vengeance", 1)
  end,
})

powers.define("prism", {
  about = "Your hits cause burning, chill and shock in turn.",
  damage = 30,
  on_hit = function(hero, hit)
    if hit.target.life > 0 then
      hero.data.prism = (hero.data.prism or 0) % #ELEMENTS + 1
      ailments.inflict(hit.target, ELEMENTS[hero.data.prism], hit.source, hit.amount)
    end
  end,
})

powers.define("hasty_hours", {
  about = "Each critical hit takes a quarter of a second off your cooldowns, at most four times a second.",
  damage = 10,
  on_hit = function(hero, hit)
    if hit.critical and riders.is_due(hero, "hasty_hours", 0.25) then
      riders.hasten_cooldowns(hero, 0.25)
    end
  end,
})
