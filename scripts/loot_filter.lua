-- How items on the ground are labelled. An edit applies at once; a mod's filter runs after this one.

local known = require("lib.known")
local reading = require("gear.reading")
local style = require("interface.style")

-- From this level on, gear without affixes is not worth a label.
local HIDE_NORMAL_FROM_LEVEL = 6

---@param drop exile.GroundItem
return function(drop)
  local definition = known("item", drop.id)
  if not (definition and definition.slot) then
    return
  end
  local rarity = reading.rarity(definition, drop.shown.roll)
  local is_map = definition.slot == "map"
  drop.name = style.marked(drop.name, rarity)
  if not (is_map and rarity == "normal") then
    drop.color = style.RARITY[rarity]
  end
  drop.beam = is_map or reading.RANKS[rarity] >= reading.RANKS.rare
  drop.hidden = not is_map
    and rarity == "normal"
    and drop.level >= HIDE_NORMAL_FROM_LEVEL
    and not ui.recall("plain_loot")
end
