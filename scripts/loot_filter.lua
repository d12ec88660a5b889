-- How items on the ground are labelled. An edit applies at once; a mod's filter runs after this one.

local defs = require("lib.defs")
local item_info = require("gear.item_info")
local theme = require("interface.theme")

-- From this level on, gear without affixes is not worth a label.
local HIDE_NORMAL_FROM_LEVEL = 6

---@param drop exile.GroundItem
return function(drop)
  local definition = defs.find("item", drop.id)
  if not (definition and definition.slot) then
    return
  end
  local rarity = item_info.rarity(definition, drop.shown.roll)
  local is_map = definition.slot == "map"
  drop.name = theme.with_rarity_mark(drop.name, rarity)
  if not (is_map and rarity == "normal") then
    drop.color = theme.RARITY[rarity]
  end
  drop.beam = is_map or item_info.RARITY_RANKS[rarity] >= item_info.RARITY_RANKS.rare
  drop.hidden = not is_map
    and rarity == "normal"
    and drop.level >= HIDE_NORMAL_FROM_LEVEL
    and not ui.recall("plain_loot")
end
