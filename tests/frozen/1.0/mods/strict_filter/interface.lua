-- It runs after the base game's filter. Save a change, and it applies to what already lies there.

local ALWAYS = { map = true, ring = true, amulet = true }

ui.loot_filter(function(drop)
  local item = exile.get.item(drop.id)
  if item.unique then
    drop.name = "*** " .. drop.name .. " ***"
  elseif item.slot then
    drop.hidden = not ALWAYS[item.slot] and (drop.shown.roll or {}).rarity ~= "rare"
  end
end)
