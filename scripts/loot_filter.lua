-- How items on the ground are labelled. An edit applies at once; a mod's filter runs after this one.

local defs = require("lib.defs")
local item_info = require("gear.item_info")
local loot_rules = require("interface.loot_rules")
local theme = require("interface.theme")

-- Each rarity differs in more than colour: the better it is, the larger its label and the stronger its frame.
local LOOKS = {
  normal = { size = 0.92, border = "#00000000" },
  magic = { size = 1 },
  rare = { size = 1.15, border = theme.RARITY.rare, background = "#241c04e8" },
  unique = { size = 1.5, border = "#ffe8c0", background = "#c8500cf4", text_color = "#ffffff", icon = true },
}
local MAP_LOOK = { size = 1.15, border = "#e0b0ff", background = "#28103ce8", icon = true }
-- Gold has no box at all.
local GOLD_LOOK =
  { size = 0.92, border = "#00000000", background = "#00000000", text_color = "#e8dfcc", icon = true }
local CURRENCY_LOOK = { icon = true }

---@param drop exile.GroundItem
---@param look table<string, any>
local function restyle(drop, look)
  for field, value in pairs(look) do
    drop[field] = value
  end
end

---@param drop exile.GroundItem
return function(drop)
  local definition = defs.find("item", drop.id)
  if drop.id == "base:gold" then
    restyle(drop, GOLD_LOOK)
    drop.hidden = ui.recall("no_gold_labels") == true
  elseif definition and definition.currency then
    restyle(drop, CURRENCY_LOOK)
  elseif definition and definition.slot then
    local rarity = item_info.rarity(definition, drop.shown.roll)
    local is_map = definition.slot == "map"
    restyle(drop, is_map and MAP_LOOK or LOOKS[rarity])
    drop.name = theme.with_rarity_mark(drop.name, rarity)
    if not (is_map and rarity == "normal") then
      drop.color = theme.RARITY[rarity]
    end
    drop.beam = is_map or item_info.RARITY_RANKS[rarity] >= item_info.RARITY_RANKS.rare
    drop.hidden = not loot_rules.is_shown(definition, rarity, drop.level)
  end
end
