-- Builds the tooltip cards of items, skills and passives.

local curves = require("lib.curves")
local judging = require("gear.judging")
local known = require("lib.known")
local reading = require("gear.reading")
local style = require("interface.style")

local DIVIDER = { text = "" }
local MAP_MODIFIER_COLOR = "#d8a7ff"

local cards = {}

---@param card base.Card
---@param stats table<string, number>
local function add_stats(card, stats)
  for id, value in exile.sorted_pairs(stats) do
    card[#card + 1] = {
      text = reading.line(id, value),
      color = exile.get.stat(id).about and style.RARITY.unique or style.TEXT,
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
  local definition = known("item", item.id)
  local rarity = reading.rarity(definition, item.shown.roll)
  return rarity == "normal" and item.color or style.RARITY[rarity]
end

---@param item exile.Possession
---@return base.Card
function cards.item(item)
  ---@type exile.ItemType?
  local definition = known("item", item.id)
  ---@type base.Roll?
  local roll = item.shown.roll
  if not definition then
    return {
      { text = item.id, size = 16 },
      { text = "Its mod is away. It waits here for its return.", color = style.DIM },
    }
  end
  local rarity = reading.rarity(definition, roll)
  local is_map = definition.slot == "map"
  local card = { { text = style.marked(item.name, rarity), size = 16, color = cards.color(item) } }
  if is_map then
    local zone = known("zone", roll and roll.zone)
    card[2] =
      { text = "For level " .. curves.hero_level(curves.level_of_tier(item.level)), color = style.DIM }
    if zone then
      card[3] = { text = zone.name }
    end
  elseif definition.slot then
    local kind = definition.style and exile.get.style(definition.style).name .. " weapon"
      or capitalised(definition.slot)
    card[2] = { text = kind .. ", grade " .. item.level, color = style.DIM, size = 12 }
    card[3] = DIVIDER
    add_stats(card, reading.own_stats(definition, item.level))
  end
  for index, rolled in ipairs(roll and roll.affixes or {}) do
    local affix, value = reading.affix(rolled)
    if index == 1 then
      card[#card + 1] = DIVIDER
    end
    local text = not is_map and affix and reading.line(affix.stat, value) or reading.curse(rolled)
    card[#card + 1] = {
      text = text,
      color = is_map and MAP_MODIFIER_COLOR or style.RARITY.magic,
      note = "T" .. rolled.tier,
    }
  end
  if reading.reward(roll) > 0 then
    card[#card + 1] = { text = "+" .. reading.reward(roll) .. "% loot", color = style.GOOD }
  end
  if definition.about ~= "" then
    card[#card + 1] = { text = definition.about, color = style.DIM, size = 12 }
  end
  return card
end

---Adds lines that say how a change of stats would alter the hero's damage and toughness.
---@param card base.Card
---@param sheet base.Sheet
---@param lost table<string, number>
---@param gained table<string, number>
function cards.add_verdict(card, sheet, lost, gained)
  local shares = { judging.change(sheet, lost, gained) }
  card[#card + 1] = DIVIDER
  for index, name in ipairs({ "damage", "toughness" }) do
    local percent = math.floor(shares[index] * 100 + 0.5)
    if percent ~= 0 then
      card[#card + 1] = {
        text = string.format("About %+d%% %s", percent, name),
        color = percent > 0 and style.GOOD or style.BAD,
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
  local damage_type =
    exile.get.damage_type(skill.damage_type or exile.get.game(exile.ids.game()[1]).damage_type)
  if skill.damage > 0 then
    card[#card + 1] = {
      text = reading.figure(skill.damage * 10) .. "% of weapon damage, as " .. damage_type.name:lower(),
      color = style.DIM,
    }
  end
  for pool, cost in exile.sorted_pairs(skill.costs) do
    if cost > 0 then
      card[#card + 1] = {
        text = "Costs " .. reading.figure(cost) .. " " .. exile.get.pool(pool).name,
        color = style.RARITY.magic,
      }
    end
  end
  if skill.cooldown > 0 then
    card[#card + 1] =
      { text = "Ready again after " .. reading.figure(skill.cooldown) .. " s", color = style.DIM }
  end
  return card
end

---@param passive exile.Passive
---@return base.Card
function cards.passive(passive)
  local card = { { text = passive.name, size = 16, color = passive.color } }
  if passive.rank ~= "minor" then
    card[2] = { text = capitalised(passive.rank), color = style.DIM, size = 12 }
  end
  add_stats(card, passive.stats)
  return card
end

return cards
