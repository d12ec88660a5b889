-- The damage of a hit: the attacker's weapon, bonuses and critical hits, then the target's armour and resistances.

local defs = require("lib.defs")
local mitigation = require("combat.mitigation")
local offence = require("combat.offence")

exile.declare.field("damage_type", "boost", {
  doc = "The stat that raises it, in percent.",
  holds = "id",
  of = "stat",
  optional = true,
})
exile.declare.field("damage_type", "resistance", {
  doc = "The stat that lessens it, in percent. Without one, armour lessens the hits of skills.",
  holds = "id",
  of = "stat",
  optional = true,
})

exile.define.stat("physical_damage", { name = "physical damage", unit = "%", group = "offence" })
exile.define.damage_type("physical", { name = "Physical", color = "#fff1d6", boost = "physical_damage" })
exile.define.damage_type("spirit", { name = "Spirit", color = "#8fdcff", visual = "hit_spirit" })

for _, element in ipairs({
  { id = "fire", name = "Fire", color = "#ff9a3c" },
  { id = "cold", name = "Cold", color = "#a8e0ff" },
  { id = "lightning", name = "Lightning", color = "#f4ec70" },
  { id = "poison", name = "Poison", color = "#7ee06a" },
}) do
  exile.define.damage_type(element.id, {
    name = element.name,
    color = element.color,
    visual = "hit_" .. element.id,
    boost = exile.define.stat(
      element.id .. "_damage",
      { name = element.id .. " damage", unit = "%", group = "offence" }
    ),
    resistance = exile.define.stat(element.id .. "_resistance", {
      name = element.id .. " resistance",
      label = element.name .. " resistance",
      unit = "%",
      group = "defence",
    }),
  })
end

exile.on("damaging", function(event)
  local source = event.source
  local damage_type = defs.find("damage_type", event.damage_type)
  local amount = event.amount
  if source and event.skill and (source.kind == "hero" or source.kind == "monster") then
    amount = amount * offence.multiplier(source, defs.find("skill", event.skill), damage_type)
    event.poise = event.poise * math.max(1 + source:stat("base:stagger") / 100, 0)
    if not event.critical then
      event.critical = exile.random("critical") * 100 < source:stat("base:critical_chance")
    end
    if event.critical then
      amount = amount * (1 + offence.critical_damage(source) / 100)
    end
  end
  amount = amount * (1 - mitigation.share(event.target, damage_type, event.skill ~= nil))
  event.amount = math.max(0, math.min(amount, 1e12))
end)

-- The most that one hit can leech, as a share of the attacker's life.
local MAX_LEECH_SHARE = 0.02
local THORNS_RANGE = 1.5

exile.on("damaged", function(event)
  local source = event.source
  local target = event.target
  if not (event.skill and source and source.alive) then
    return
  end
  local leech = source:stat("base:life_leech")
  local thorns = target:stat("base:thorns")
  if leech > 0 then
    source:heal(math.min(event.amount * leech / 100, source.max_life * MAX_LEECH_SHARE))
  end
  if thorns > 0 and source:distance_to(target) < THORNS_RANGE then
    source:hurt({ amount = thorns, source = target })
  end
end)

exile.on("monster_killed", function(event)
  local killer = event.killer
  if killer and killer.valid and killer.kind == "hero" then
    killer:heal(math.max(killer:stat("base:life_on_kill"), 0))
    killer:refill("base:mana", killer:stat("base:mana_on_kill"))
  end
end)
