-- Monsters grow with the level of their zone.

local curves = require("lib.curves")
local profile = require("combat.profile")
local zones = require("rules.zones")

exile.define.stat("menace_life", { name = "life from the zone", raises = "life" })
exile.define.stat("menace_damage", { name = "damage from the zone", raises = "damage" })

-- What each level after the campaign adds to blows, as a share. Gear brings more life from there on.
local MAP_BLOW_GROWTH = 0.04

local monster_level = {}

---What the damage of blows is multiplied by at a level. It follows heroes' life, and past the atlas outgrows it.
---@param level number
---@return number
function monster_level.blow_damage(level)
  local depth = math.max(level / curves.level_of_tier(curves.ATLAS_TIERS), 1)
  local in_maps = 1 + MAP_BLOW_GROWTH * math.max(level - curves.CAMPAIGN_ZONES, 0)
  return level ^ curves.balance().blow_growth * in_maps * depth
end

---Makes a monster as strong as it would be in a zone of that level.
---@param monster exile.Entity
---@param level number
function monster_level.set(monster, level)
  assert(monster.kind == "monster", "give a monster")
  local balance = curves.balance()
  local levels_above_first = level - 1
  monster.data.level = level
  local definition = monster.definition
  local is_boss = definition and definition.notable
  local is_rare = monster.data.rank == "rare"
  local elite_levels = (is_boss or is_rare) and levels_above_first or 0
  local life = (1 + balance.monster_life * levels_above_first) ^ 2
    * (1 + (is_boss and balance.boss_life_growth or balance.rare_life_growth) * elite_levels)
    * (is_rare and definition and math.max(balance.min_rare_life / definition.life, 1) or 1)
  local damage = (1 + balance.monster_damage * levels_above_first) ^ 2
    * (1 + balance.elite_damage_growth * elite_levels)
  monster:set_bonus("menace", {
    ["base:menace_life"] = 100 * life - 100,
    ["base:menace_damage"] = 100 * damage - 100,
    ["base:poise"] = 100 * balance.monster_poise * levels_above_first,
    ["base:elite"] = (is_boss or is_rare) and 1 or nil --[[@as number]],
  })
  if is_boss or is_rare then
    local more = 100 * monster_level.blow_damage(level) / damage - 100
    monster:set_modifiers(
      "blows",
      { { stat = "base:menace_damage", form = "more", value = more, tags = { "blow" } } }
    )
  end
end

exile.on("spawning", function(event)
  -- A hero's minions follow their master instead.
  if event.entity.kind == "monster" and not profile.hero_behind(event.entity) then
    monster_level.set(event.entity, event.entity.data.level or zones.level(exile.world))
  end
end)

exile.on("scripts_reloaded", function(event)
  for _, monster in ipairs(event.zone:entities({ kind = "monster" })) do
    if not profile.hero_behind(monster) then
      monster_level.set(monster, monster.data.level or zones.level(event.zone))
    end
  end
end)

return monster_level
