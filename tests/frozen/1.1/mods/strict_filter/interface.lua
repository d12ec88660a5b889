-- This filter runs after the base game's. An edit applies at once to the items that are already on the ground.

local ALWAYS_SHOWN = { map = true, ring = true, amulet = true }

ui.loot_filter(function(drop)
  local item = exile.get.item(drop.id)
  if item.unique then
    drop.name = "*** " .. drop.name .. " ***"
  elseif item.slot then
    drop.hidden = not ALWAYS_SHOWN[item.slot] and (drop.shown.roll or {}).rarity ~= "rare"
  end
end)
