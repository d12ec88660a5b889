-- Which attachments show each item on the hero. The three first weapons have none, since the stances show them.

---@type table<string, table<string, string>>
local ATTACHMENTS = {
  war_axe = { weapon = "hero_war_axe" },
  bone_maul = { weapon = "hero_bone_maul" },
  sabre = { weapon = "hero_sabre" },
  runeblade = { weapon = "hero_runeblade" },
  gravewind = { weapon = "hero_gravewind" },

  round_shield = { shield = "hero_shield" },
  rare_round_shield = { shield = "hero_buckler" },
  kite_shield = { shield = "hero_kite_shield" },
  tower_shield = { shield = "hero_tower_shield" },
  hide_quiver = { quiver = "hero_quiver" },
  bone_fetish = { focus = "hero_fetish" },
  crystal_orb = { focus = "hero_orb" },
  grimoire = { focus = "hero_grimoire" },

  hunting_bow = { weapon = "hero_hunting_bow" },
  longbow = { weapon = "hero_longbow" },
  recurve_bow = { weapon = "hero_recurve_bow" },
  thorn_bow = { weapon = "hero_thorn_bow" },
  widows_hair = { weapon = "hero_widows_hair" },

  bone_crook = { weapon = "hero_bone_crook" },
  great_staff = { weapon = "hero_great_staff" },
  storm_rod = { weapon = "hero_storm_rod" },
  oracle_staff = { weapon = "hero_oracle_staff" },
  second_word = { weapon = "hero_second_word" },

  hood = { head = "hero_hood" },
  iron_helm = { head = "hero_iron_helm" },
  seers_cowl = { head = "hero_seers_cowl" },
  great_helm = { head = "hero_great_helm" },
  last_breath = { head = "hero_last_breath" },

  jerkin = { body = "hero_jerkin" },
  cuirass = { body = "hero_cuirass" },
  warded_coat = { body = "hero_warded_coat" },
  full_plate = { body = "hero_full_plate" },
  stormcage = { body = "hero_stormcage" },

  leather_gloves = { gloves = "hero_leather_gloves" },
  gauntlets = { gloves = "hero_gauntlets" },
  rare_gauntlets = { gloves = "hero_gilded_gauntlets" },
  spiked_gloves = { gloves = "hero_spiked_gloves" },
  butchers_grip = { gloves = "hero_butchers_grip" },

  trail_boots = { boots = "hero_trail_boots" },
  greaves = { boots = "hero_greaves" },
  rare_greaves = { boots = "hero_gilded_greaves" },
  strider_boots = { boots = "hero_strider_boots" },
  emberstep = { boots = "hero_emberstep" },
}

for place, items in pairs(require("gear.item_finishes")) do
  for id, refinish in pairs(items) do
    ATTACHMENTS[id] = refinish[1] and { [place] = "hero_" .. id } or ATTACHMENTS[id]
  end
end

local item_looks = {
  ---For each look of a body armour, the one that is cut for a woman.
  ---@type table<string, string>
  for_women = {},
}

---Defines the effect that shows an item, if it has attachments.
---@param id string The item's id, after `rare_` for its rare look.
---@param name string?
---@return string? effect
function item_looks.define(id, name)
  local attachments = ATTACHMENTS[id]
  if not attachments then
    return nil
  end
  local look = exile.define.effect(id .. "_look", { name = name, attachments = attachments })
  if attachments.body then
    local recut = { body = attachments.body .. "_woman" }
    item_looks.for_women[look] =
      exile.define.effect(id .. "_woman_look", { name = name, attachments = recut })
  end
  return look
end

return item_looks
