-- Builds the tooltip cards of items, skills, effects and passives.

local craft_info = require("gear.craft_info")
local curves = require("lib.curves")
local defs = require("lib.defs")
local extensions = require("interface.extensions")
local item_info = require("gear.item_info")
local modifiers = require("lib.modifiers")
local tables = require("lib.tables")
local tags = require("combat.tags")
local theme = require("interface.theme")

local DIVIDER = { text = "" }
local MAP_MODIFIER_COLOR = "#d8a7ff"
local SET_COLOR = "#88e0b0"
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

---Adds a line for each modifier of a definition.
---@param card base.Card
---@param grants base.Grants
function cards.add_grants(card, grants)
  for _, modifier in ipairs(modifiers.append({}, grants)) do
    local line = modifiers.line(modifier)
    card[#card + 1] = line
      and { text = line, color = exile.get.stat(modifier.stat).about and theme.RARITY.unique or theme.TEXT }
  end
end

---What a definition is about and gives, as one translated paragraph.
---@param grants { about: string?, name: string?, stats: table<string, number>?, modifiers: exile.Modifier[]? }
---@return string
function cards.summary(grants)
  local sentences = { grants.about and grants.about ~= "" and ui.translate(grants.about) or nil }
  for _, modifier in ipairs(modifiers.append({}, grants)) do
    local line = modifiers.line(modifier)
    sentences[#sentences + 1] = line and ui.translate(line):gsub("%.$", "") .. "."
  end
  return table.concat(sentences, " ")
end

---@param list string[]
---@param separator string
---@return string
local function tag_names(list, separator)
  local names = {}
  for index, tag in ipairs(list) do
    names[index] = ui.translate(tags.name(tag))
  end
  return table.concat(names, separator)
end

---@param card base.Card
---@param set exile.Set
local function add_set(card, set)
  card[#card + 1] = DIVIDER
  card[#card + 1] = { text = set.name, color = SET_COLOR }
  for _, bonus in ipairs(set.bonuses) do
    local pieces = ui.translate(("With %d pieces"):format(bonus.pieces))
    card[#card + 1] =
      { text = pieces .. ": " .. cards.summary(bonus), literal = true, color = SET_COLOR, size = 12 }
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
  local kind = definition.slot == "weapon"
      and definition.style
      and exile.get.style(definition.style).name .. " weapon"
    or exile.get.slot(definition.slot).name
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
    cards.add_grants(
      card,
      { stats = item_info.base_stats(definition, item.level), modifiers = definition.modifiers }
    )
    for stat, value in exile.sorted_pairs(item_info.rolled_stats(definition, roll)) do
      local range = definition.rolls[stat]
      local line = ui.translate(modifiers.line({ stat = stat, value = value }) or "")
      local text = ("%s [dim](%.10g-%.10g)[/]"):format(line, range.min, range.max)
      card[#card + 1] = { text = text, literal = true, rich = true, color = theme.RARITY.magic }
    end
  end
  for index, rolled in ipairs(roll and roll.affixes or {}) do
    local modifier = item_info.affix_modifier(rolled)
    if index == 1 then
      card[#card + 1] = DIVIDER
    end
    local text = not is_map and modifier and modifiers.line(modifier) or item_info.modifier_line(rolled)
    card[#card + 1] = {
      text = text,
      color = is_map and MAP_MODIFIER_COLOR or theme.RARITY.magic,
      note = "T" .. rolled.tier,
    }
  end
  if definition.set then
    add_set(card, exile.get.set(definition.set))
  end
  if roll and roll.is_sealed then
    card[#card + 1] = { text = "Sealed", color = theme.BAD, size = 12 }
  elseif definition.slot and not (is_map or definition.unique) then
    local potential = craft_info.potential(definition, roll)
    card[#card + 1] = { text = ("Potential for crafts: %d"):format(potential), color = theme.DIM, size = 12 }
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

---Adds lines that say how wearing an item would alter the hero's damage and toughness.
---@param card base.Card
---@param gain base.Gain
function cards.add_comparison(card, gain)
  local shares = { gain.damage, gain.toughness }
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
---@param numbers base.Numbers? Without them, it shows the skill as it is defined.
---@param supports string[]?
---@return base.Card
function cards.skill(skill, numbers, supports)
  local card = { { text = skill.name, color = skill.color } }
  local damage_type = exile.get.damage_type(skill.damage_type or defs.game().damage_type)
  local own = numbers and numbers.skills[skill.id] or { costs = skill.costs, cooldown = skill.cooldown }
  card[2] = skill.tags[1]
    and { text = tag_names(skill.tags, ", "), literal = true, color = theme.DIM, size = 12 }
  card[#card + 1] = skill.about ~= "" and { text = skill.about } or nil
  card[#card + 1] = DIVIDER
  if skill.damage > 0 then
    local share = ("Deals [gold]%s%%[/] of weapon damage"):format(modifiers.round(skill.damage * 10))
    card[#card + 1] = { text = share, rich = true }
    card[#card + 1] = {
      text = own.hit and ("%s: %d damage"):format(damage_type.name, own.hit + 0.5) or damage_type.name,
      color = damage_type.color,
    }
  end
  if (own.projectiles or 1) > 1 then
    card[#card + 1] = { text = ("Projectiles: %d"):format(own.projectiles) }
  end
  for pool, cost in exile.sorted_pairs(own.costs) do
    if cost > 0 then
      card[#card + 1] = {
        text = "Costs " .. math.floor(cost * 10 + 0.5) / 10 .. " " .. exile.get.pool(pool).name,
        color = theme.RARITY.magic,
      }
    end
  end
  if own.cooldown > 0 then
    card[#card + 1] =
      { text = "Ready again after " .. modifiers.round(own.cooldown) .. " s", color = theme.DIM }
  end
  for _, id in ipairs(supports or {}) do
    local support = defs.find("support", id)
    card[#card + 1] = support
      and { text = ("Support: %s"):format(support.name), color = support.color, size = 12 }
  end
  if card[#card] == DIVIDER then
    table.remove(card)
  end
  return card
end

---@param support exile.Support
---@return base.Card
function cards.support(support)
  local card = { { text = support.name, color = support.color } }
  local needs = { tag_names(support.needs, ", "), tag_names(support.needs_one, " / ") }
  local fits = needs[1] .. (needs[1] ~= "" and needs[2] ~= "" and ", " or "") .. needs[2]
  card[2] = fits ~= "" and { text = fits, literal = true, color = theme.DIM, size = 12 } or nil
  card[#card + 1] = support.about ~= "" and { text = support.about } or nil
  cards.add_grants(card, support)
  return card
end

---What an effect multiplies, in words.
---@param effect exile.Effect
---@param stacks integer
---@return string[]
function cards.effect_lines(effect, stacks)
  local lines = {}
  for _, multiplier in ipairs(MULTIPLIERS) do
    local percent = modifiers.round(math.max((effect[multiplier[1]] - 1) * stacks, -1) * 100)
    lines[#lines + 1] = percent ~= 0 and modifiers.line({ stat = multiplier[2], value = percent }) or nil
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
  cards.add_grants(
    card,
    { stats = tables.add_numbers({}, effect.stats, stacks), modifiers = effect.modifiers }
  )
  return card
end

---@param passive exile.Passive
---@return base.Card
function cards.passive(passive)
  local card = { { text = passive.name, color = passive.color } }
  if passive.style then
    card[2] = {
      text = ("Where a %s begins"):format(exile.get.style(passive.style).name),
      color = theme.DIM,
      size = 12,
    }
  elseif passive.rank ~= "minor" then
    card[2] = { text = RANK_NAMES[passive.rank], color = theme.DIM, size = 12 }
  end
  cards.add_grants(card, passive)
  return card
end

return cards
