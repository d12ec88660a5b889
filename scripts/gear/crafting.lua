-- Gold, the three crafting currencies, and what the forge does with those.

local counters = require("gear.counters")
local defs = require("lib.defs")
local inventory = require("gear.inventory")
local item_info = require("gear.item_info")
local requests = require("rules.requests")
local rolling = require("gear.rolling")

exile.define.item("gold", {
  name = "Gold",
  about = "Pays for wares at the bazaar, and for refunding passives.",
  model = "loot_gold",
  color = "#f5c542",
  beam = false,
  stackable = true,
  magnetic = true,
  currency = true,
  weight = 0,
})

---@param id string
---@param fields exile.ItemTypeFields
local function currency(id, fields)
  fields.extends = "gold"
  fields.model = "loot_" .. id
  fields.beam = true
  exile.define.item(id, fields)
end

currency("bloodstone", {
  name = "Bloodstone",
  about = "At the forge, adds a random affix to an item.",
  color = "#ff6b7a",
  weight = 4,
  price = 220,
})
currency("bone_relic", {
  name = "Bone Relic",
  about = "At the forge, replaces all of an item's affixes with random ones.",
  color = "#f0e4c8",
  weight = 3,
  price = 160,
})
currency("dust", {
  name = "Dust",
  about = "Comes from salvaging items. At the forge, improves an item's weakest affix.",
  color = "#b8a8e8",
  weight = 3,
  price = 12,
})

exile.define.craft("augment", {
  name = "Augment",
  about = "Adds a random affix. A third affix makes the item rare.",
  currency = "bloodstone",
  needs = "room",
  apply = function(item, affixes)
    rolling.add_affix(item, affixes)
    return affixes
  end,
})

exile.define.craft("reforge", {
  name = "Reforge",
  about = "Replaces all affixes with random ones.",
  currency = "bone_relic",
  needs = "affix",
  apply = function(item, affixes)
    return rolling.affixes(item, #affixes)
  end,
})

exile.define.craft("temper", {
  name = "Temper",
  about = "Raises the weakest affix by a tier or, at its top tier, to its best value.",
  currency = "dust",
  cost = 15,
  needs = "flaw",
  apply = function(item, affixes)
    local weakest = affixes[item_info.weakest_affix(affixes, item.level)]
    if weakest.tier < item_info.max_tier(exile.get.affix(weakest.id), item.level) then
      weakest.tier = weakest.tier + 1
    else
      weakest.luck = 1
    end
    return affixes
  end,
})

exile.define.prop("anvil", {
  name = "Forge",
  model = "anvil",
  radius = 0.5,
  light = { color = "#ff8a1e50", radius = 2.2 },
  landmark = "#ff9a3c",
  prompt = "Craft",
  on_use = function(anvil, hero)
    counters.open(hero, anvil, "forge")
  end,
})

requests.on("base_craft", function(hero, data)
  local craft = defs.find("craft", data.craft)
  local item = inventory.find(hero, data.item) or inventory.find_worn(hero, data.item)
  if not (craft and item and counters.is_at(hero, "forge")) then
    return "To craft, use the forge in the hideout"
  end
  local refusal = item_info.craft_refusal(craft, item.definition, item.level, item.data.roll)
  if refusal then
    return refusal
  elseif item.data.locked and craft.needs == "affix" then
    return item_info.LOCKED
  elseif hero:count_of(craft.currency) < craft.cost then
    return "You need more " .. exile.get.item(craft.currency).name
  end
  local old_affixes = item.data.roll and item.data.roll.affixes or {}
  local affixes = craft.apply(item, { unpack(old_affixes) })
  if affixes then
    hero:take(craft.currency, craft.cost)
    rolling.set_affixes(item, affixes)
    hero.zone:play("forged", hero.data.counter.prop.at)
  end
  return nil
end)
