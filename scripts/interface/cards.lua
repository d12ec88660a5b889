-- What tooltips say of items, skills and passives.

local curves = require("lib.curves")
local judging = require("gear.judging")
local known = require("lib.known")
local reading = require("gear.reading")
local style = require("interface.style")

local RULE = { text = "" }
local PURPLE = "#d8a7ff"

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
  ---@type exile.ItemType?, base.Roll?
  local definition, roll = known("item", item.id), item.shown.roll
  if not definition then
    return {
      { text = item.id, size = 16 },
      { text = "Its mod is away. It waits here for its return.", color = style.DIM },
    }
  end
  local rarity, is_map = reading.rarity(definition, roll), definition.slot == "map"
  local card = { { text = style.marked(item.name, rarity), size = 16, color = cards.color(item) } }
  if is_map then
    local land = known("zone", roll and roll.zone)
    card[2] =
      { text = "For level " .. curves.hero_level(curves.level_of_tier(item.level)), color = style.DIM }
    card[3] = land and { text = land.name }
  elseif definition.slot then
    local kind = definition.style and exile.get.style(definition.style).name .. " weapon"
      or capitalised(definition.slot)
    card[2] = { text = kind .. ", grade " .. item.level, color = style.DIM, size = 12 }
    card[3] = RULE
    add_stats(card, reading.own_stats(definition, item.level))
  end
  for index, rolled in ipairs(roll and roll.affixes or {}) do
    local affix, value = reading.affix(rolled)
    card[#card + 1] = index == 1 and RULE or nil
    card[#card + 1] = {
      text = not is_map and affix and reading.line(affix.stat, value) or reading.curse(rolled),
      color = is_map and PURPLE or style.RARITY.magic,
      note = "T" .. rolled.tier,
    }
  end
  card[#card + 1] = reading.reward(roll) > 0
      and { text = "+" .. reading.reward(roll) .. "% loot", color = style.GOOD }
    or nil
  card[#card + 1] = definition.about ~= "" and { text = definition.about, color = style.DIM, size = 12 }
    or nil
  return card
end

---Adds what a change of stats would do for the hero.
---@param card base.Card
---@param sheet base.Sheet
---@param lost table<string, number>
---@param gained table<string, number>
function cards.add_verdict(card, sheet, lost, gained)
  local shares = { judging.change(sheet, lost, gained) }
  card[#card + 1] = RULE
  for index, name in ipairs({ "damage", "toughness" }) do
    local percent = math.floor(shares[index] * 100 + 0.5)
    card[#card + 1] = percent ~= 0
        and {
          text = string.format("About %+d%% %s", percent, name),
          color = percent > 0 and style.GOOD or style.BAD,
        }
      or nil
  end
  card[#card] = card[#card] ~= RULE and card[#card] or nil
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
  card[#card + 1] = skill.damage > 0
      and {
        text = reading.figure(skill.damage * 10) .. "% of weapon damage, as " .. damage_type.name:lower(),
        color = style.DIM,
      }
    or nil
  for pool, cost in exile.sorted_pairs(skill.costs) do
    card[#card + 1] = cost > 0
        and {
          text = "Costs " .. reading.figure(cost) .. " " .. exile.get.pool(pool).name,
          color = style.RARITY.magic,
        }
      or nil
  end
  card[#card + 1] = skill.cooldown > 0
      and { text = "Ready again after " .. reading.figure(skill.cooldown) .. " s", color = style.DIM }
    or nil
  return card
end

---@param passive exile.Passive
---@return base.Card
function cards.passive(passive)
  local card = { { text = passive.name, size = 16, color = passive.color } }
  card[2] = passive.rank ~= "minor" and { text = capitalised(passive.rank), color = style.DIM, size = 12 }
    or nil
  add_stats(card, passive.stats)
  return card
end

return cards
