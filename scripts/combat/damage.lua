-- The damage of a hit: the attacker's weapon, bonuses and critical hits, then the target's armour and resistances.

local curves = require("lib.curves")
local defs = require("lib.defs")
local mitigation = require("combat.mitigation")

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

-- A hero's skill deals exactly its `damage` with a weapon of this much damage.
local REFERENCE_WEAPON_DAMAGE = 10

exile.define.stat("physical_damage", { name = "physical damage", unit = "%" })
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
    boost = exile.define.stat(element.id .. "_damage", { name = element.id .. " damage", unit = "%" }),
    resistance = exile.define.stat(
      element.id .. "_resistance",
      { name = element.id .. " resistance", unit = "%" }
    ),
  })
end

---@param source exile.Entity
---@param skill exile.Skill?
---@param damage_type exile.DamageType?
---@return number
local function damage_multiplier(source, skill, damage_type)
  if source.kind ~= "hero" then
    local master = source.data.master
    local minion_percent = master and master.valid and master:stat("base:minion_damage") or 0
    return 1 + minion_percent / 100
  end
  local percent = source:stat("base:damage")
  if skill and skill.style then
    percent = percent + source:stat(exile.get.style(skill.style).boost)
  end
  if damage_type and damage_type.boost then
    percent = percent + source:stat(damage_type.boost)
  end
  local weapon_damage = math.max(source:stat("base:weapon_damage"), curves.UNARMED_DAMAGE)
  return weapon_damage / REFERENCE_WEAPON_DAMAGE * math.max(1 + percent / 100, 0)
end

exile.on("damaging", function(event)
  local source = event.source
  local damage_type = defs.find("damage_type", event.damage_type)
  local amount = event.amount
  if source and event.skill and (source.kind == "hero" or source.kind == "monster") then
    amount = amount * damage_multiplier(source, defs.find("skill", event.skill), damage_type)
    event.poise = event.poise * math.max(1 + source:stat("base:stagger") / 100, 0)
    if not event.critical then
      event.critical = exile.random("critical") * 100 < source:stat("base:critical_chance")
    end
    if event.critical then
      amount = amount * (1 + (curves.CRITICAL_DAMAGE + source:stat("base:critical_damage")) / 100)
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
