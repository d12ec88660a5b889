-- Builds the tooltip cards of items, skills and passives.

local curves = require("lib.curves")
local defs = require("lib.defs")
local item_info = require("gear.item_info")
local scoring = require("gear.scoring")
local theme = require("interface.theme")

local DIVIDER = { text = "" }
local MAP_MODIFIER_COLOR = "#d8a7ff"

local cards = {}

---@param card base.Card
---@param stats table<string, number>
local function add_stats(card, stats)
  for id, value in exile.sorted_pairs(stats) do
    card[#card + 1] = {
      text = item_info.stat_line(id, value),
      color = exile.get.stat(id).about and theme.RARITY.unique or theme.TEXT,
    }
  end
end

---@param word string
---@return string
local function capitalised(word)
  return word:sub(1, 1):upper() .. word:sub(2)
end

---@param item exile.Possession
---@return string
function cards.color(item)
  local definition = defs.find("item", item.id)
  local rarity = item_info.rarity(definition, item.shown.roll)
  return rarity == "normal" and item.color or theme.RARITY[rarity]
end

---@param item exile.Possession
---@return base.Card
function cards.item(item)
  ---@type exile.ItemType?
  local definition = defs.find("item", item.id)
  ---@type base.Roll?
  local roll = item.shown.roll
  if not definition then
    return {
      { text = item.id, size = 16 },
      { text = "Its mod is away. It waits here for its return.", color = theme.DIM },
    }
  end
  local rarity = item_info.rarity(definition, roll)
  local is_map = definition.slot == "map"
  local card = { { text = theme.with_rarity_mark(item.name, rarity), size = 16, color = cards.color(item) } }
  if is_map then
    local zone = defs.find("zone", roll and roll.zone)
    card[2] =
      { text = "For level " .. curves.hero_level(curves.level_of_tier(item.level)), color = theme.DIM }
    if zone then
      card[3] = { text = zone.name }
    end
  elseif definition.slot then
    local kind = definition.style and exile.get.style(definition.style).name .. " weapon"
      or capitalised(definition.slot)
    card[2] = { text = kind .. ", grade " .. item.level, color = theme.DIM, size = 12 }
    card[3] = DIVIDER
    add_stats(card, item_info.base_stats(definition, item.level))
  end
  for index, rolled in ipairs(roll and roll.affixes or {}) do
    local affix, value = item_info.affix(rolled)
    if index == 1 then
      card[#card + 1] = DIVIDER
    end
    local text = not is_map and affix and item_info.stat_line(affix.stat, value)
      or item_info.modifier_line(rolled)
    card[#card + 1] = {
      text = text,
      color = is_map and MAP_MODIFIER_COLOR or theme.RARITY.magic,
      note = "T" .. rolled.tier,
    }
  end
  if item_info.loot_bonus(roll) > 0 then
    card[#card + 1] = { text = "+" .. item_info.loot_bonus(roll) .. "% loot", color = theme.GOOD }
  end
  if definition.about ~= "" then
    card[#card + 1] = { text = definition.about, color = theme.DIM, size = 12 }
  end
  return card
end

---Adds lines that say how a change of stats would alter the hero's damage and toughness.
---@param card base.Card
---@param sheet base.Sheet
---@param lost table<string, number>
---@param gained table<string, number>
function cards.add_comparison(card, sheet, lost, gained)
  local shares = { scoring.compare(sheet, lost, gained) }
  card[#card + 1] = DIVIDER
  for index, name in ipairs({ "damage", "toughness" }) do
    local percent = math.floor(shares[index] * 100 + 0.5)
    if percent ~= 0 then
      card[#card + 1] = {
        text = string.format("About %+d%% %s", percent, name),
        color = percent > 0 and theme.GOOD or theme.BAD,
      }
    end
  end
  if card[#card] == DIVIDER then
    table.remove(card)
  end
end

---@param skill exile.Skill
---@return base.Card
function cards.skill(skill)
  local card = {
    { text = skill.name, size = 16, color = skill.color },
    { text = skill.about ~= "" and skill.about or " " },
  }
  local damage_type = exile.get.damage_type(skill.damage_type or defs.game().damage_type)
  if skill.damage > 0 then
    card[#card + 1] = {
      text = item_info.round(skill.damage * 10) .. "% of weapon damage, as " .. damage_type.name:lower(),
      color = theme.DIM,
    }
  end
  for pool, cost in exile.sorted_pairs(skill.costs) do
    if cost > 0 then
      card[#card + 1] = {
        text = "Costs " .. item_info.round(cost) .. " " .. exile.get.pool(pool).name,
        color = theme.RARITY.magic,
      }
    end
  end
  if skill.cooldown > 0 then
    card[#card + 1] =
      { text = "Ready again after " .. item_info.round(skill.cooldown) .. " s", color = theme.DIM }
  end
  return card
end

---@param passive exile.Passive
---@return base.Card
function cards.passive(passive)
  local card = { { text = passive.name, size = 16, color = passive.color } }
  if passive.rank ~= "minor" then
    card[2] = { text = capitalised(passive.rank), color = theme.DIM, size = 12 }
  end
  add_stats(card, passive.stats)
  return card
end

return cards
