-- How things on the ground are marked. Save a change, and it applies at once; a mod's filter runs after this one.

local known = require("lib.known")
local reading = require("gear.reading")
local style = require("interface.style")

-- From this level on, gear without affixes is not worth a label.
local PLAIN_IS_JUNK = 6

---@param drop exile.GroundItem
return function(drop)
  local definition = known("item", drop.id)
  if not (definition and definition.slot) then
    return
  end
  local rarity, is_map = reading.rarity(definition, drop.shown.roll), definition.slot == "map"
  drop.name = style.marked(drop.name, rarity)
  drop.color = is_map and rarity == "normal" and drop.color or style.RARITY[rarity]
  drop.beam = is_map or reading.RANKS[rarity] >= reading.RANKS.rare
  drop.hidden = not is_map
    and rarity == "normal"
    and drop.level >= PLAIN_IS_JUNK
    and not ui.recall("plain_loot")
end
