-- How levels, map tiers and experience relate. The rules and the interface both use this module.

local HERO_LEVELS_PER_ZONE = 3
local CAMPAIGN_ZONES = 9
local HERO_LEVELS_PER_MAP_LEVEL = 1.4
-- These multiply the experience for a level after the first land, and after the last.
local CAMPAIGN_PACE = 5
local ENDGAME_PACE = 18

local curves = {
  CAMPAIGN_ZONES = CAMPAIGN_ZONES,
  -- The atlas ends here. Maps of higher tiers are its depths.
  ATLAS_TIERS = 16,
  CHALLENGE_TIER = 8,
  -- Bare hands count as a weapon of this much damage.
  UNARMED_DAMAGE = 5,
  -- The percent that any critical hit adds.
  CRITICAL_DAMAGE = 60,
  -- Giving back a boon, or changing a mastery, costs as much as refunding this many passives.
  BOON_PRICE_IN_POINTS = 3,
  MASTERY_PRICE_IN_POINTS = 10,
}

---@return exile.Balance
function curves.balance()
  return exile.get.balance("base:usual")
end

---The level with which a hero is meant to enter a zone.
---@param zone_level integer
---@return integer
function curves.hero_level(zone_level)
  local beyond = math.max(zone_level - CAMPAIGN_ZONES, 0)
  return math.floor(1 + HERO_LEVELS_PER_ZONE * (zone_level - beyond - 1) + HERO_LEVELS_PER_MAP_LEVEL * beyond)
end

---The level of the zones that a hero is meant for.
---@param hero_level integer
---@return integer
function curves.zone_level(hero_level)
  local beyond = math.max(hero_level - curves.hero_level(CAMPAIGN_ZONES), 0)
  return math.floor(1 + (hero_level - beyond - 1) / HERO_LEVELS_PER_ZONE + beyond / HERO_LEVELS_PER_MAP_LEVEL)
end

---@param tier integer
---@return integer
function curves.level_of_tier(tier)
  return math.floor(1.5 * tier + 0.5)
end

---The highest tier of map that is no harder than a zone.
---@param zone_level integer
---@return integer
function curves.tier_of_level(zone_level)
  return math.max(1, math.floor((zone_level + 0.25) / 1.5))
end

---@param level integer
---@return integer
function curves.experience_needed(level)
  local pace = level <= HERO_LEVELS_PER_ZONE and 1
    or level <= HERO_LEVELS_PER_ZONE * CAMPAIGN_ZONES and CAMPAIGN_PACE
    or ENDGAME_PACE
  return math.floor((70 + 38 * level) * pace)
end

---The share of a physical hit that armour takes off.
---@param armour number
---@param zone_level integer
---@return number
function curves.armour_share(armour, zone_level)
  local balance = curves.balance()
  local points = math.max(armour, 0)
  return math.min(
    points / math.max(points + balance.armour_halves * zone_level, 1),
    balance.max_resisted / 100
  )
end

---@param level integer
---@return integer
function curves.refund_price(level)
  return 6 * level
end

return curves
