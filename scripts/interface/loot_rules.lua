-- The loot filter as the player has set it: for each group of gear, the least rarity that gets a label.

local item_info = require("gear.item_info")
local styles = require("hero.styles")

-- From this level on, "automatic" leaves gear without affixes unlabelled.
local HIDE_NORMAL_FROM_LEVEL = 6
local GROUP_OF_SLOT = { ring = "jewels", amulet = "jewels", map = "maps" }

local loot_rules = {
  ---@type { id: string, name: string }[]
  THRESHOLDS = {
    { id = "automatic", name = "Automatic" },
    { id = "normal", name = "Everything" },
    { id = "magic", name = "Magic and better" },
    { id = "rare", name = "Rare and better" },
    { id = "unique", name = "Uniques only" },
  },
}

---@param style exile.Style
---@return string
local function group_of_style(style)
  return "weapons-" .. style.id:gsub(":", "-"):sub(-48)
end

---Each style's weapons are a group, so that a player can leave out those of the others.
---@return { id: string, name: string }[]
function loot_rules.groups()
  local groups = {}
  for _, style in ipairs(styles.all()) do
    groups[#groups + 1] = { id = group_of_style(style), name = style.name .. " weapons" }
  end
  groups[#groups + 1] = { id = "armour", name = "Armour" }
  groups[#groups + 1] = { id = "jewels", name = "Rings and amulets" }
  return groups
end

---@param group string
---@return string
function loot_rules.threshold(group)
  return ui.recall("loot_" .. group) or ui.recall("plain_loot") and "normal" or "automatic"
end

---@param group string
---@param threshold string
function loot_rules.set_threshold(group, threshold)
  ui.remember("loot_" .. group, threshold)
end

---Maps and uniques always show.
---@param definition exile.ItemType
---@param rarity base.Rarity
---@param level integer
---@return boolean
function loot_rules.is_shown(definition, rarity, level)
  local group = definition.style and group_of_style(exile.get.style(definition.style))
    or GROUP_OF_SLOT[definition.slot]
    or "armour"
  local least = item_info.RARITY_RANKS[loot_rules.threshold(group)]
    or (level >= HIDE_NORMAL_FROM_LEVEL and 2 or 1)
  return group == "maps" or item_info.RARITY_RANKS[rarity] >= least
end

return loot_rules
