-- Builds the tooltip cards of items, skills, effects and passives.

local curves = require("lib.curves")
local defs = require("lib.defs")
local extensions = require("interface.extensions")
local item_info = require("gear.item_info")
local scoring = require("gear.scoring")
local tables = require("lib.tables")
local theme = require("interface.theme")

local DIVIDER = { text = "" }
local MAP_MODIFIER_COLOR = "#d8a7ff"
local SLOT_NAMES = {
  weapon = "Weapon",
  helmet = "Helmet",
  body = "Body armour",
  gloves = "Gloves",
  boots = "Boots",
  belt = "Belt",
  amulet = "Amulet",
  ring = "Ring",
}
local RANK_NAMES = { notable = "Notable", keystone = "Keystone" }
-- The multiplier fields of an effect, each with the stat that does the same.
local MULTIPLIERS = {
  { "life", "base:life_percent" },
  { "poise", "base:poise" },
  { "speed", "base:speed" },
  { "action_speed", "base:haste" },
  { "damage", "base:total_damage" },
  { "damage_taken", "base:damage_taken" },
}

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

---@param item exile.Possession
---@return string
function cards.color(item)
  local definition = defs.find("item", item.id)
  local rarity = item_info.rarity(definition, item.shown.roll)
  return rarity == "normal" and item.color or theme.RARITY[rarity]
end

---What sort of thing an item is, and how strong.
---@param item exile.Possession
---@return string?
function cards.kind(item)
  local definition = defs.find("item", item.id)
  if not (definition and definition.slot) then
    return nil
  elseif definition.slot == "map" then
    return "For heroes of level " .. curves.hero_level(curves.level_of_tier(item.level))
  end
  local kind = definition.style and exile.get.style(definition.style).name .. " weapon"
    or SLOT_NAMES[definition.slot]
  return kind .. ", grade " .. item.level
end

---@param item exile.Possession
---@return base.Card
local function describe_item(item)
  ---@type exile.ItemType?
  local definition = defs.find("item", item.id)
  ---@type base.Roll?
  local roll = item.shown.roll
  if not definition then
    return {
      { text = item.id, literal = true },
      { text = "Its mod is switched off. The item is kept until the mod is back.", color = theme.DIM },
    }
  end
  local rarity = item_info.rarity(definition, roll)
  local is_map = definition.slot == "map"
  local card =
    { { text = theme.with_rarity_mark(item.name, rarity), literal = true, color = cards.color(item) } }
  card[2] = definition.slot and { text = cards.kind(item), color = theme.DIM, size = 12 } or nil
  if is_map then
    local zone = defs.find("zone", roll and roll.zone)
    card[3] = zone and { text = zone.name } or nil
  elseif definition.slot then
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

---@param item exile.Possession
---@return base.Card
function cards.item(item)
  local card = describe_item(item)
  if item.shown.base_locked then
    card[#card + 1] = { text = "[icon:base:icon_lock] Locked", rich = true, color = theme.DIM, size = 12 }
  end
  for _, add_lines in ipairs(extensions.tooltips) do
    exile.try(add_lines, item, card)
  end
  return card
end

---Whether a card has every word of a query, in the player's language.
---@param card base.Card
---@param query string
---@return boolean
function cards.matches(card, query)
  local lines = {}
  for index, line in ipairs(card) do
    lines[index] = line.literal and line.text or ui.translate(line.text)
  end
  return ui.matches(table.concat(lines, " "), query)
end

---Adds lines that say how a change of stats would alter the hero's damage and toughness.
---@param card base.Card
---@param sheet base.Sheet
---@param lost table<string, number>
---@param gained table<string, number>
function cards.add_comparison(card, sheet, lost, gained)
  local shares = { scoring.compare(sheet, lost, gained) }
  card[#card + 1] = DIVIDER
  for index, format in ipairs({ "About %+d%% damage", "About %+d%% toughness" }) do
    local percent = math.floor(shares[index] * 100 + 0.5)
    if percent ~= 0 then
      card[#card + 1] = {
        text = format:format(percent),
        color = percent > 0 and theme.GOOD or theme.BAD,
      }
    end
  end
  if card[#card] == DIVIDER then
    table.remove(card)
  end
end

---@param skill exile.Skill
---@param sheet base.Sheet?
---@return base.Card
function cards.skill(skill, sheet)
  local card =
    { { text = skill.name, color = skill.color }, skill.about ~= "" and { text = skill.about } or nil }
  local damage_type = exile.get.damage_type(skill.damage_type or defs.game().damage_type)
  local hit = sheet and sheet.hits[skill.id]
  card[#card + 1] = DIVIDER
  if skill.damage > 0 then
    local share = ("Deals [gold]%s%%[/] of weapon damage"):format(item_info.round(skill.damage * 10))
    card[#card + 1] = { text = share, rich = true }
    card[#card + 1] = {
      text = hit and ("%s: %d damage"):format(damage_type.name, hit + 0.5) or damage_type.name,
      color = damage_type.color,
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
  if card[#card] == DIVIDER then
    table.remove(card)
  end
  return card
end

---What an effect multiplies, in words.
---@param effect exile.Effect
---@param stacks integer
---@return string[]
function cards.effect_lines(effect, stacks)
  local lines = {}
  for _, multiplier in ipairs(MULTIPLIERS) do
    local percent = item_info.round(math.max((effect[multiplier[1]] - 1) * stacks, -1) * 100)
    lines[#lines + 1] = percent ~= 0
        and defs.find("stat", multiplier[2])
        and item_info.stat_line(multiplier[2], percent)
      or nil
  end
  return lines
end

---@param effect exile.Effect
---@param stacks integer
---@return base.Card
function cards.effect(effect, stacks)
  local card =
    { { text = effect.name, color = effect.mark }, effect.about and { text = effect.about } or nil }
  for _, line in ipairs(cards.effect_lines(effect, stacks)) do
    card[#card + 1] = { text = line }
  end
  add_stats(card, tables.add_numbers({}, effect.stats, stacks))
  return card
end

---@param passive exile.Passive
---@return base.Card
function cards.passive(passive)
  local card = { { text = passive.name, color = passive.color } }
  if passive.rank ~= "minor" then
    card[2] = { text = RANK_NAMES[passive.rank], color = theme.DIM, size = 12 }
  end
  add_stats(card, passive.stats)
  return card
end

return cards
